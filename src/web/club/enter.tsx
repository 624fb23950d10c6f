import type { ReactNode } from "react";
import { useLoaded } from "../ui/hooks.ts";
import { Pending } from "../ui/page.tsx";
import { clubApi } from "./api.ts";

/** Where the host's link and members' links lead. Replacing the address keeps Back from showing the token. */
export function Enter(): ReactNode {
  const { error } = useLoaded(location.hash.slice(1), async (token) => {
    await clubApi.enter(token);
    location.replace("/");
  });
  return <Pending error={error} />;
}
