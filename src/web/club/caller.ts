import { use } from "react";
import type { Caller } from "../../server/protocol.ts";
import { call } from "../api.ts";

let asked: Promise<Caller> | undefined;

/** Who the server takes this browser for. It is asked once: signing in or out loads the app afresh. */
export function useCaller(): Caller {
  asked ??= call("GET", "session");
  return use(asked);
}

export function useIsHost(): boolean {
  return useCaller().role === "host";
}
