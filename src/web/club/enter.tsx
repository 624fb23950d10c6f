import type { ReactNode } from "react";
import { useLocationProperty } from "wouter/use-browser-location";
import { useLoaded } from "../ui/hooks.ts";
import { Pending } from "../ui/page.tsx";
import { clubApi } from "./api.ts";

/** Where the host's link and members' links lead. Replacing the address keeps Back from showing the token. */
export function Enter(): ReactNode {
  const hash = useLocationProperty(() => location.hash);
  const { error } = useLoaded(hash.slice(1), async (token) => {
    await clubApi.enter(token);
    location.replace("/");
  });
  return <Pending error={error} />;
}
