/** Where the server listens, and where players find it. */
import { networkInterfaces } from "node:os";
import type { Reach } from "./guard.ts";

export function listeningAddress(host: string, port: number): string {
  const name = isEveryAddress(host) ? "localhost" : host;
  return `http://${name.includes(":") ? `[${name}]` : name}:${port}`;
}

/** The host's browser makes links from its own address, so that must be one which others can use. */
export function playersAddress({ host, url }: Reach, port: number): string {
  return url?.origin ?? listeningAddress((isEveryAddress(host) && networkAddress()) || host, port);
}

export function whyNotListening(
  { code, message }: NodeJS.ErrnoException,
  host: string,
  port: number,
): string {
  if (code === "EADDRINUSE") return `Port ${port} is already in use. Choose another with --port.`;
  if (code === "EACCES") return `You are not allowed to use port ${port}. Choose another with --port.`;
  if (code === "EADDRNOTAVAIL" || code === "ENOTFOUND" || code === "EAI_AGAIN") {
    return `"${host}" is not an address of this machine. Choose another with --host.`;
  }
  return `Houserules cannot listen on ${host}, port ${port}: ${message}`;
}

function isEveryAddress(host: string): boolean {
  return host === "0.0.0.0" || host === "::";
}

/** A home network's range comes first, since containers and tunnels use the others. */
function networkAddress(): string | undefined {
  const addresses = Object.values(networkInterfaces())
    .flat()
    .flatMap((each) => (each?.family === "IPv4" && !each.internal ? each.address : []));
  return addresses.find((address) => address.startsWith("192.168.")) ?? addresses[0];
}
