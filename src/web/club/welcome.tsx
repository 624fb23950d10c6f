import type { ReactNode } from "react";
import { useCaller } from "./caller.ts";

/** Tells whoever has come to the home page what they can do here. */
export function Welcome(): ReactNode {
  const caller = useCaller();
  if (caller.role === "visitor") {
    return (
      <p className="card">
        To play here, open the link that the host sent you. If you are the host, open the link that the server
        printed when it started.
      </p>
    );
  }
  if (caller.role === "host") return null;
  return (
    <p>
      Welcome, <strong>{caller.name}</strong>. Bring your figures and forces here. The host starts the games.
    </p>
  );
}
