/** Who is calling, and which routes are theirs. */
import type { FastifyRequest } from "fastify";
import type { Caller } from "../protocol.ts";
import { Refusal } from "../refusal.ts";

export type Access = "host" | "member" | "anyone";

declare module "fastify" {
  interface FastifyContextConfig {
    access?: Access;
  }
  interface FastifyRequest {
    /** Known before any handler runs, a socket's too. */
    caller: Caller;
  }
}

/** Options that open an /api route to more than the host. */
export const FOR_MEMBERS = { config: { access: "member" } } as const;
export const FOR_ANYONE = { config: { access: "anyone" } } as const;

/** What to store beside a thing that the caller makes: a member's id, or null for the host. */
export function ownerOf(caller: Caller): string | null {
  return caller.role === "member" ? caller.id : null;
}

/** The host may change anything, and a member what is their own. */
export function mayChange(caller: Caller, owner: string | null): boolean {
  return caller.role === "host" || (caller.role === "member" && caller.id === owner);
}

/** Goes by the route that was matched, since an address can be spelt in many ways. */
export function admit({ routeOptions: { url, config }, caller }: FastifyRequest): void {
  const access = config.access ?? (url?.startsWith("/api") ? "host" : "anyone");
  if (access === "anyone" || caller.role === "host") return;
  if (access === "host") throw new Refusal(403, "That is for the host, and takes the host's link.");
  if (caller.role === "visitor") {
    throw new Refusal(403, "That is for members. Ask the host for a member's link.");
  }
}
