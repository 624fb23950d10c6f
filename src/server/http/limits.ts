/** How much one caller may ask of a server that others can reach. The host is not held back. */
import rateLimit from "@fastify/rate-limit";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import type { WebSocket } from "ws";
import { Refusal } from "../refusal.ts";

/** A whole club may share one address, so these are well above what one player needs. */
export interface Limits {
  /** From one member, or from the visitors at one address. */
  requestsAMinute: number;
  socketsAnAddress: number;
  messagesASecond: number;
}

export const STANDARD_LIMITS: Limits = { requestsAMinute: 1200, socketsAnAddress: 200, messagesASecond: 50 };

type Check = (request: FastifyRequest, reply: FastifyReply) => Promise<void>;

/** Gives the check to make of each request, once its caller is known. */
export async function addLimits(app: FastifyInstance, limits: Limits): Promise<Check> {
  await app.register(rateLimit, { global: false });
  const countRequest = app.createRateLimit({
    max: limits.requestsAMinute,
    timeWindow: 60_000,
    keyGenerator: ({ caller, ip }) => (caller.role === "member" ? caller.id : ip),
  });
  const countSocket = socketCounter(limits.socketsAnAddress);
  app.websocketServer.on("connection", (socket) => throttle(socket, limits.messagesASecond));

  return async (request, reply) => {
    if (request.caller.role === "host") return;
    if (request.ws) countSocket(request);
    else if (!request.routeOptions.url?.startsWith("/api")) return;
    const count = await countRequest(request);
    if (count.isAllowed || !count.isExceeded) return;
    reply.header("retry-after", count.ttlInSeconds);
    throw new Refusal(429, `That is too many requests. Try again in ${count.ttlInSeconds} seconds.`);
  };
}

function socketCounter(most: number): (request: FastifyRequest) => void {
  const open = new Map<string, number>();
  function add(address: string, change: number): void {
    const count = (open.get(address) ?? 0) + change;
    if (count > 0) open.set(address, count);
    else open.delete(address);
  }
  return ({ ip, socket }) => {
    if ((open.get(ip) ?? 0) >= most) throw new Refusal(429, "Too many games are open from your address.");
    if (socket.destroyed) return;
    add(ip, 1);
    socket.once("close", () => add(ip, -1));
  };
}

/** A socket that talks too fast is not read for a while, so none of its messages is lost. */
function throttle(socket: WebSocket, messagesASecond: number): void {
  /** When all that it has sent would have been sent at the permitted pace. It may be a second ahead. */
  let paidUntil = 0;
  let resuming: NodeJS.Timeout | undefined;
  socket.on("message", () => {
    const now = performance.now();
    paidUntil = Math.max(paidUntil, now) + 1000 / messagesASecond;
    const waitMs = paidUntil - now - 1000;
    if (waitMs <= 0) return;
    socket.pause();
    clearTimeout(resuming);
    resuming = setTimeout(() => socket.resume(), waitMs).unref();
  });
}
