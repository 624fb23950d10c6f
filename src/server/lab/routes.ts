import { randomInt } from "node:crypto";
import type { FastifyInstance, FastifyRequest } from "fastify";
import * as z from "zod";
import { BOT_IDS } from "../../bots/bots.ts";
import { oneOf } from "../../engine/content/schemas.ts";
import type { Libraries } from "../../formats/libraries.ts";
import type { Library } from "../../formats/library.ts";
import { readData } from "../../formats/reading/read.ts";
import { forceOnShelf } from "../../formats/saves/force-file.ts";
import { savedGameText } from "../../formats/saves/saved-game.ts";
import { planStudy, SEEDS, type Variation } from "../../lab/plan.ts";
import { asDownload } from "../http/transfers.ts";
import { type Replay, replayOf } from "../replays.ts";
import { changes, countInAddress, viewerQuery } from "../requests.ts";
import type { NewStudy, WantedVariation } from "./protocol.ts";
import type { Studies } from "./studies.ts";

type ById = FastifyRequest<{ Params: { id: string } }>;

const name = z.string().max(200);
const amount = z.int().min(1).max(1_000_000);

const newStudy: z.ZodType<NewStudy> = z.strictObject({
  game: name,
  scenario: name.optional(),
  seats: amount.optional(),
  forces: z.array(name.nullable()).optional(),
  ruleSet: name.optional(),
  changes: changes.optional(),
  variations: z.array(
    z.union([
      z.strictObject({ change: changes.element }),
      z.strictObject({ ruleSet: name }),
      z.strictObject({ force: name, seat: z.int().min(0) }),
    ]),
  ),
  eachOff: z.boolean().optional(),
  rotate: z.boolean().optional(),
  games: amount,
  bots: z.array(oneOf("bot", BOT_IDS)).min(1),
  iterations: amount.optional(),
  seed: z.int().min(0).optional(),
});

const gameParams = z.object({ id: name, arm: countInAddress, number: countInAddress });

function variationOf(library: Library, wanted: WantedVariation): Variation {
  if ("change" in wanted) return { kind: "change", ...wanted };
  if ("ruleSet" in wanted) return { kind: "rule-set", set: library.ruleSet(wanted.ruleSet) };
  return { kind: "force", seat: wanted.seat, force: forceOnShelf(library, wanted.force) };
}

export function addLabRoutes(
  app: FastifyInstance,
  { libraries, studies }: { libraries: Libraries; studies: Studies },
): void {
  app.get("/api/studies", () => studies.list());

  app.post("/api/studies", async ({ body }) => {
    const wanted = readData(body, newStudy);
    const library = await libraries.open(wanted.game);
    const setup = library.scenario(wanted.scenario, wanted.forces, wanted.seats);
    const study = planStudy(library, {
      ...wanted,
      setup,
      ruleSet: library.ruleSet(wanted.ruleSet ?? setup.rules),
      changes: wanted.changes ?? [],
      variations: wanted.variations.map((variation) => variationOf(library, variation)),
      seed: wanted.seed ?? randomInt(SEEDS),
    });
    return { id: await studies.start(library.game, study) };
  });

  app.get("/api/studies/:id", ({ params }: ById) => studies.view(params.id));

  app.post("/api/studies/:id/cancel", async ({ params }: ById) => {
    await studies.cancel(params.id);
    return studies.view(params.id);
  });

  app.delete("/api/studies/:id", async ({ params }: ById) => {
    await studies.delete(params.id);
    return {};
  });

  app.get("/api/studies/:id/report", async ({ params }: ById, reply): Promise<string> => {
    const { report } = await studies.view(params.id);
    const { htmlOf } = await import("../../lab/page/standalone.tsx");
    asDownload(reply, report.title, "html");
    return htmlOf(report);
  });

  app.get("/api/studies/:id/csv", async ({ params }: ById, reply): Promise<string> => {
    const { report } = await studies.view(params.id);
    const { csvOf } = await import("../../lab/csv.ts");
    asDownload(reply, report.title, "csv");
    return csvOf(report);
  });

  app.get("/api/studies/:id/arms/:arm/games/:number", async ({ params, query }): Promise<Replay> => {
    const { id, arm, number } = readData(params, gameParams);
    const { seat = null } = readData(query, viewerQuery);
    const { record, kept } = await studies.game(id, arm, number);
    return replayOf((await libraries.open(record.game)).game, record, seat, kept.bots);
  });

  app.get("/api/studies/:id/arms/:arm/games/:number/download", async ({ params }, reply): Promise<string> => {
    const { id, arm, number } = readData(params, gameParams);
    const { record, kept } = await studies.game(id, arm, number);
    asDownload(reply, `${record.game} ${record.setup.name} ${kept.seed}`, "json");
    return savedGameText(record);
  });
}
