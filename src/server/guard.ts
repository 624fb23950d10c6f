import type { FastifyRequest } from "fastify";
import { Refusal } from "./refusal.ts";

export function isLoopback(host: string): boolean {
  return /^((.+\.)?localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}

/** Keeps other web pages, open in a player's browser, from using the server. */
export function refuseStrangers({ method, headers, hostname }: FastifyRequest, onLoopback: boolean): void {
  // A page can point its own name at this machine, and would then count as the same origin.
  if (onLoopback && !isLoopback(hostname)) {
    throw new Refusal(
      403,
      "This server answers only to localhost. Start it with --host to use another name.",
    );
  }
  const { origin, host } = headers;
  if (method === "GET" || method === "HEAD" || origin === undefined) return;
  if (!URL.canParse(origin) || new URL(origin).host !== host?.toLowerCase()) {
    throw new Refusal(403, "Games can be changed only from this server's own pages.");
  }
}
