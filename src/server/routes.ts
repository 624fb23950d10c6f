import type { FastifyInstance, FastifyRequest } from "fastify";
import { InputError } from "../engine/errors.ts";
import { hasPrivateKnowledge } from "../engine/game.ts";
import { matchName, unknownName } from "../engine/names.ts";
import { type PromptView, previewPrompt } from "../engine/prompt-view.ts";
import { detailsOf, summaryOf } from "../formats/catalogue.ts";
import type { Libraries } from "../formats/libraries.ts";
import { readData } from "../formats/read.ts";
import { savedGameText } from "../formats/saved-game.ts";
import { FOR_ANYONE } from "./access.ts";
import type { Caller } from "./club/protocol.ts";
import type { GameDetails, GameSummary, PastView, Snapshot } from "./protocol.ts";
import { Refusal } from "./refusal.ts";
import {
  carryOnRequest,
  commandRequest,
  inSightRequest,
  lineParams,
  newTable,
  previewRequest,
  snapshotQuery,
  viewerQuery,
} from "./requests.ts";
import { viewAtLine } from "./snapshot.ts";
import type { Tables } from "./tables.ts";
import { asDownload } from "./transfers.ts";

type ById = FastifyRequest<{ Params: { id: string } }>;

interface Parts {
  libraries: Libraries;
  tables: Tables;
}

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

export function addTableRoutes(app: FastifyInstance, { libraries, tables }: Parts): void {
  app.get("/api/tables", () => tables.list());

  app.post("/api/tables", async ({ body }) => {
    const wanted = readData(body, newTable);
    const library = await libraries.open(wanted.game);
    const setup = library.scenario(wanted.scenario, wanted.forces, wanted.players?.length);
    const { choices } = library.rules(wanted.ruleSet ?? setup.rules, wanted.changes);
    library.refuseIllegal(wanted.forces ?? [], setup, choices);
    return { id: await tables.start(library.game, setup, choices, wanted) };
  });

  app.post("/api/tables/:id/rematch", async ({ params }: ById) => ({ id: await tables.rematch(params.id) }));

  app.delete("/api/tables/:id", async ({ params }: ById) => {
    await tables.delete(params.id);
    return {};
  });

  app.get("/api/tables/:id", async ({ params, query }: ById): Promise<Snapshot> => {
    const { seat = null, cursor, after } = readData(query, snapshotQuery);
    if (after !== undefined) await (await tables.open(params.id)).changeFrom(after, seat);
    return (await tables.open(params.id)).snapshot(seat, cursor);
  });

  app.post("/api/tables/:id/commands", async ({ params, body }: ById): Promise<Snapshot> => {
    const { seat, cursor, command } = readData(body, commandRequest);
    const table = await tables.open(params.id);
    await table.command(seat, command);
    return table.snapshot(seat, cursor);
  });

  app.post("/api/tables/:id/carry-on", async ({ params, body }: ById): Promise<Snapshot> => {
    const { ticket, cursor } = readData(body, carryOnRequest);
    const table = await tables.open(params.id);
    await table.carryOn(ticket);
    return table.snapshot(null, cursor);
  });

  app.post("/api/tables/:id/in-sight", async ({ params, body }: ById): Promise<Snapshot> => {
    const { cursor, command } = readData(body, inSightRequest);
    const table = await tables.open(params.id);
    await table.playInSight(command);
    return table.snapshot(null, cursor);
  });

  app.post("/api/tables/:id/preview", async ({ params, body }: ById): Promise<PromptView> => {
    const { seat, draft } = readData(body, previewRequest);
    return (await tables.open(params.id)).stored.read((sitting) => {
      sitting.admit(seat);
      const prompt = sitting.promptFor(seat) && previewPrompt(sitting.match.position, seat, draft);
      if (!prompt) throw new InputError(`Seat ${seat} has nothing to decide just now.`);
      return prompt;
    });
  });

  app.get("/api/tables/:id/lines/:line", async ({ params, query }: ById): Promise<PastView> => {
    const { line } = readData(params, lineParams);
    const { seat = null } = readData(query, viewerQuery);
    return (await tables.open(params.id)).stored.read((sitting) => {
      sitting.admit(seat);
      return { view: viewAtLine(sitting, seat, line) };
    });
  });

  app.get("/api/tables/:id/download", async ({ params }: ById, reply): Promise<string> => {
    return (await tables.open(params.id)).stored.read(({ match: { game, position, record } }) => {
      if (hasPrivateKnowledge(game) && !position.isOver) {
        throw new Refusal(
          403,
          "The saved game holds everyone's secrets, so it waits until the game is over.",
        );
      }
      asDownload(reply, `${game.id} ${record.setup.name}`, "json");
      return savedGameText(record);
    });
  });
}
