/** How a token travels: in a cookie that scripts cannot read, or from a program, as a bearer token. */
import type { FastifyReply, FastifyRequest } from "fastify";

/** The most that browsers allow. */
const LIFE_SECONDS = 400 * 24 * 60 * 60;

export function tokenIn(request: FastifyRequest): string | undefined {
  const { authorization = "", cookie = "" } = request.headers;
  const bearer = /^Bearer (\S+)$/i.exec(authorization);
  return (bearer ?? new RegExp(`(?:^|; *)${cookieName(request)}=([\\w-]+)`).exec(cookie))?.[1];
}

/** Without a token, signs the browser out. */
export function remember(reply: FastifyReply, token = ""): void {
  const { request } = reply;
  const secure = request.headers.origin?.startsWith("https:") ? "; Secure" : "";
  const terms = `Max-Age=${token ? LIFE_SECONDS : 0}; Path=/api; HttpOnly; SameSite=Strict${secure}`;
  reply.header("set-cookie", `${cookieName(request)}=${token}; ${terms}`);
}

/** Browsers share cookies between ports, so two servers on one machine would sign each other out. */
function cookieName({ port }: FastifyRequest): string {
  return `houserules${port ?? ""}`;
}
