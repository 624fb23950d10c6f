import type { FastifyInstance, FastifyRequest } from "fastify";
import * as z from "zod";
import { readData } from "../../formats/reading/read.ts";
import { FOR_ANYONE } from "../http/access.ts";
import type { Caller } from "../protocol.ts";
import { Refusal } from "../refusal.ts";
import type { Club } from "./club.ts";
import { remember, tokenIn } from "./session.ts";

type ById = FastifyRequest<{ Params: { id: string } }>;

const entering = z.strictObject({ token: z.string().max(100) });
const newMember = z.strictObject({ name: z.string().trim().min(1).max(40) });

export function addClubRoutes(app: FastifyInstance, { club }: { club: Club }): void {
  app.get("/api/session", FOR_ANYONE, async ({ caller }): Promise<Caller> => caller);

  app.post("/api/session", FOR_ANYONE, async ({ body, caller }, reply): Promise<Caller> => {
    const { token } = readData(body, entering);
    const holder = await club.holderOf(token);
    if (holder.role === "visitor") {
      throw new Refusal(
        403,
        "This link has been replaced, or was not copied whole. Ask the host for a new one.",
      );
    }
    if (holder.role === "member" && caller.role === "host") {
      throw new Refusal(
        409,
        `This is ${holder.name}'s link, and it works. Using it here would sign you out as the host.`,
      );
    }
    remember(reply, holder.role === "host" ? await club.admitHostBrowser() : token);
    return holder;
  });

  app.delete("/api/session", FOR_ANYONE, async (request, reply) => {
    const token = tokenIn(request);
    if (token && request.caller.role === "host") await club.forgetHostBrowser(token);
    remember(reply);
    return {};
  });

  app.delete("/api/session/others", async (request) => {
    await club.forgetOtherHostBrowsers(tokenIn(request));
    // A socket knows its caller from when it opened. Everyone else's simply opens again.
    for (const socket of app.websocketServer.clients) socket.terminate();
    return {};
  });

  app.get("/api/members", () => club.members());

  app.post("/api/members", ({ body }) => club.add(readData(body, newMember).name));

  app.post("/api/members/:id/link", ({ params }: ById) => club.reissue(params.id));

  app.delete("/api/members/:id", async ({ params }: ById) => {
    await club.remove(params.id);
    return {};
  });
}
