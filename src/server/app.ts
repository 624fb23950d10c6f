import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import helmet from "@fastify/helmet";
import serveStatic from "@fastify/static";
import websocket from "@fastify/websocket";
import Fastify, { type FastifyInstance, type FastifyReply } from "fastify";
import type { Libraries } from "../formats/libraries.ts";
import type { Content } from "../store/content.ts";
import type { TableStore } from "../store/table-store.ts";
import { addAdviceRoutes } from "./advice/routes.ts";
import type { Campaigns } from "./campaigns/campaigns.ts";
import { addCampaignRoutes } from "./campaigns/routes.ts";
import type { Club } from "./club/club.ts";
import { addClubRoutes } from "./club/routes.ts";
import { tokenIn } from "./club/session.ts";
import { addContentRoutes } from "./content/routes.ts";
import { addGameRoutes } from "./game-routes.ts";
import { addHealthRoute } from "./health.ts";
import { admit } from "./http/access.ts";
import { isPrivate, type Reach, refuseStrangers } from "./http/guard.ts";
import { addLimits, type Limits } from "./http/limits.ts";
import { addLabRoutes } from "./lab/routes.ts";
import type { Studies } from "./lab/studies.ts";
import type { ApiError } from "./protocol.ts";
import { Refusal, refusalFor } from "./refusal.ts";
import { addReplayRoutes } from "./replays.ts";
import { addTableRoutes } from "./tables/routes.ts";
import type { Tables } from "./tables/tables.ts";
import type { BotPool } from "./threads/bot-pool.ts";
import { addWebhookRoutes } from "./webhook/routes.ts";
import type { Webhook } from "./webhook/webhook.ts";

export interface AppParts {
  libraries: Libraries;
  /** Without users' content. */
  shipped: Libraries;
  store: TableStore;
  tables: Tables;
  bots: BotPool;
  campaigns: Campaigns;
  studies: Studies;
  content: Content;
  club: Club;
  webhook: Webhook;
  limits: Limits;
  /** The built web app. */
  webFolder: string;
  reach: Reach;
}

const MOST_MESSAGE_BYTES = 64 * 1024;

const LONGEST_UPLOAD_MS = 5 * 60_000;

const CONTENT_SECURITY = {
  "default-src": ["'self'"],
  "img-src": ["'self'", "data:"],
  "font-src": ["'self'", "data:"],
  // The accessible components add style elements of their own.
  "style-src": ["'self'", "'unsafe-inline'"],
  "object-src": ["'none'"],
  "base-uri": ["'none'"],
  "form-action": ["'self'"],
  "frame-ancestors": ["'none'"],
};

export async function buildApp({ webFolder, reach, ...parts }: AppParts): Promise<FastifyInstance> {
  const app = Fastify({
    forceCloseConnections: true,
    requestTimeout: LONGEST_UPLOAD_MS,
    // Only to tell one visitor's address from another's, for the limits.
    trustProxy: reach.url ? ["loopback", "uniquelocal"] : false,
    frameworkErrors: (error, _request, reply) => sendError(reply, error),
  });
  // Clubs serve over plain http, where the headers that are turned off here break a page or warn.
  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: CONTENT_SECURITY },
    strictTransportSecurity: reach.url?.protocol === "https:" && { includeSubDomains: false },
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
    // Under "no-referrer", a browser may hide the origin of our own pages' writes too.
    referrerPolicy: { policy: "same-origin" },
  });
  await app.register(websocket, { options: { maxPayload: MOST_MESSAGE_BYTES } });
  const holdToLimits = isPrivate(reach) ? undefined : await addLimits(app, parts.limits);
  app.decorateRequest("caller");
  app.addHook("onRequest", async (request, reply) => {
    if (request.url.startsWith("/api/")) reply.header("cache-control", "no-store");
    refuseStrangers(request, reach);
    request.caller = isPrivate(reach)
      ? { role: "host", isPrivate: true }
      : await parts.club.holderOf(tokenIn(request));
    await holdToLimits?.(request, reply);
    admit(request);
  });
  app.setErrorHandler((error, _request, reply) => sendError(reply, error));
  app.setNotFoundHandler(({ method, url }, reply) => {
    const isPage = (method === "GET" || method === "HEAD") && !/^\/api\b|^[^?]*\.\w+(\?|$)/.test(url);
    if (!isPage) throw new Refusal(404, "There is nothing at this address.");
    if (!existsSync(join(webFolder, "index.html"))) {
      throw new Refusal(503, "The web app has not been built. Run `npm run build`.");
    }
    return reply.sendFile("index.html");
  });
  await app.register(serveStatic, {
    root: webFolder,
    suppressWarning: true,
    preCompressed: true,
    setHeaders(reply, path) {
      // An asset's name changes whenever its content does.
      if (basename(dirname(path)) === "assets") reply.header("cache-control", "max-age=31536000, immutable");
    },
  });
  addHealthRoute(app, parts);
  addClubRoutes(app, parts);
  addWebhookRoutes(app, parts);
  addGameRoutes(app, parts);
  addTableRoutes(app, parts);
  addAdviceRoutes(app, parts);
  addContentRoutes(app, parts);
  addCampaignRoutes(app, parts);
  addLabRoutes(app, parts);
  addReplayRoutes(app, parts);
  return app;
}

function sendError(reply: FastifyReply, error: unknown): void {
  const { status, message } = refusalFor(error);
  reply.status(status).send({ error: message } satisfies ApiError);
}
