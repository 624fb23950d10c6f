import type { FastifyInstance, FastifyRequest } from "fastify";
import { matchName, unknownName } from "../engine/names.ts";
import { detailsOf, summaryOf } from "../formats/catalogue.ts";
import type { Libraries } from "../formats/libraries.ts";
import { FOR_ANYONE } from "./http/access.ts";
import type { Caller, GameDetails, GameSummary } from "./protocol.ts";
import { Refusal } from "./refusal.ts";

type ById = FastifyRequest<{ Params: { id: string } }>;

export function addGameRoutes(
  app: FastifyInstance,
  parts: { libraries: Libraries; shipped: Libraries },
): void {
  const seenBy = ({ role }: Caller): Libraries => (role === "visitor" ? parts.shipped : parts.libraries);

  app.get("/api/games", FOR_ANYONE, ({ caller }): Promise<GameSummary[]> => {
    const libraries = seenBy(caller);
    return Promise.all(libraries.ids.map(async (id) => summaryOf(await libraries.open(id))));
  });

  app.get("/api/games/:id", FOR_ANYONE, async ({ params: { id }, caller }: ById): Promise<GameDetails> => {
    const libraries = seenBy(caller);
    if (!matchName(id, libraries.ids)) throw new Refusal(404, unknownName("game", id, libraries.ids));
    return detailsOf(await libraries.open(id));
  });
}
