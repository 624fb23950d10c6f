/** Which requests are heard at all, by where they came from and the name that they used. */
import { isIP } from "node:net";
import { hostname as machineName } from "node:os";
import type { FastifyRequest } from "fastify";
import { Refusal } from "../refusal.ts";

/** How the server was told that it can be reached. */
export interface Reach {
  /** The address that it listens on. */
  host: string;
  /** The address that players use, if a proxy or a router stands between. */
  url?: URL;
}

const PROXY_HEADER = /^(forwarded|via|x-real-ip|x-forwarded-.*)$/;

function isLoopback(host: string): boolean {
  return /^((.+\.)?localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}

/** Only this computer can reach it, so whoever does is the host. */
export function isPrivate({ host, url }: Reach): boolean {
  return isLoopback(host) && !url;
}

export function refuseStrangers(request: FastifyRequest, reach: Reach): void {
  if (isPrivate(reach) && cameByProxy(request)) {
    throw new Refusal(
      403,
      "This request came through a proxy. Start the server with --url and the address that players use.",
    );
  }
  // A page can point its own name at this machine, and would then count as the same origin.
  if (!isOurName(request.headers.host?.toLowerCase().replace(/:\d*$/, "") ?? "", reach)) {
    throw new Refusal(403, "This server does not answer to that name. Its host can allow one with --url.");
  }
  if (isFromAnotherSite(request, reach)) {
    throw new Refusal(403, "This server can be used only from its own pages.");
  }
}

/** A proxy's visitors all arrive from loopback. One that adds no header, as nginx may not, speaks HTTP/1.0. */
function cameByProxy({ headers, raw }: FastifyRequest): boolean {
  return raw.httpVersion === "1.0" || Object.keys(headers).some((name) => PROXY_HEADER.test(name));
}

function isOurName(name: string, reach: Reach): boolean {
  if (isLoopback(name) || name === reach.url?.hostname) return true;
  if (isLoopback(reach.host)) return false;
  const machine = machineName().toLowerCase();
  const names = [reach.host.toLowerCase(), machine, `${machine}.local`];
  return isIP(name.replace(/^\[|\]$/g, "")) !== 0 || names.includes(name);
}

/** Browsers keep another site from reading a reply, but not from writing, or from opening a socket. */
function isFromAnotherSite({ method, headers, ws }: FastifyRequest, { url }: Reach): boolean {
  const { origin, host } = headers;
  const onlyReads = (method === "GET" || method === "HEAD") && !ws;
  if (onlyReads || origin === undefined || origin === url?.origin) return false;
  return !URL.canParse(origin) || new URL(origin).host !== host?.toLowerCase();
}
