import type { FastifyInstance } from "fastify";
import { InputError } from "../../engine/errors.ts";
import { powerRules } from "../../engine/own/own-rules.ts";
import { type PromptView, previewPrompt } from "../../engine/play/prompt-view.ts";
import { infoOf, type RuleInfo } from "../../engine/rule.ts";
import { readData } from "../../formats/reading/read.ts";
import { savedGameText } from "../../formats/saves/saved-game.ts";
import { FOR_ANYONE } from "../http/access.ts";
import { asDownload } from "../http/transfers.ts";
import type { LogPage, PastView, Snapshot } from "../protocol.ts";
import { Refusal } from "../refusal.ts";
import {
  commandRequest,
  lineParams,
  logQuery,
  newTable,
  previewRequest,
  snapshotQuery,
  viewerQuery,
} from "../requests.ts";
import { credentialsOf, type TableRequest } from "../sitting/party.ts";
import { canDownload, pageBefore, viewAtLine } from "../sitting/snapshot.ts";
import { addOnlineRoutes, type TableParts } from "./link-routes.ts";

/** Those that are open to anyone check the table's own links instead. */
export function addTableRoutes(app: FastifyInstance, parts: TableParts): void {
  const { libraries, tables } = parts;
  addOnlineRoutes(app, parts);

  app.get("/api/tables", () => tables.list());

  app.post("/api/tables", async ({ body }) => {
    const wanted = readData(body, newTable);
    const library = await libraries.open(wanted.game);
    const setup = library.scenario(wanted.scenario, wanted.forces, wanted.players?.length, wanted);
    const { choices } = library.rules(wanted.ruleSet ?? setup.rules, wanted.changes);
    library.refuseIllegal(wanted.forces ?? [], setup, choices);
    return { id: await tables.start(library.game, setup, choices, wanted) };
  });

  app.post("/api/tables/:id/rematch", async ({ params }: TableRequest) => ({
    id: await tables.rematch(params.id),
  }));

  app.delete("/api/tables/:id", async ({ params }: TableRequest) => {
    await tables.delete(params.id);
    return {};
  });

  app.get("/api/tables/:id", FOR_ANYONE, async (request: TableRequest): Promise<Snapshot> => {
    const { seat = null, ...bookmark } = readData(request.query, snapshotQuery);
    return (await tables.open(request.params.id)).snapshot(credentialsOf(request), seat, bookmark);
  });

  app.post("/api/tables/:id/commands", FOR_ANYONE, async (request: TableRequest): Promise<Snapshot> => {
    const { seat, cursor, command } = readData(request.body, commandRequest);
    const table = await tables.open(request.params.id);
    await table.command(credentialsOf(request), seat, command);
    return table.snapshot(credentialsOf(request), seat, { cursor });
  });

  app.post("/api/tables/:id/preview", FOR_ANYONE, (request: TableRequest): Promise<PromptView> => {
    const { seat, draft } = readData(request.body, previewRequest);
    return tables.readAs(request, seat, (sitting) => {
      const prompt = sitting.promptFor(seat) && previewPrompt(sitting.match.position, seat, draft);
      if (!prompt) throw new InputError(`Seat ${seat} has nothing to decide just now.`);
      return prompt;
    });
  });

  app.get("/api/tables/:id/log", FOR_ANYONE, (request: TableRequest): Promise<LogPage> => {
    const { seat = null, before } = readData(request.query, logQuery);
    return tables.readAs(request, seat, (sitting) => pageBefore(sitting.chronicle(seat), before));
  });

  app.get("/api/tables/:id/lines/:line", FOR_ANYONE, (request: TableRequest): Promise<PastView> => {
    const { line } = readData(request.params, lineParams);
    const { seat = null } = readData(request.query, viewerQuery);
    return tables.readAs(request, seat, (sitting) => ({ view: viewAtLine(sitting, seat, line) }));
  });

  app.get("/api/tables/:id/powers", FOR_ANYONE, (request: TableRequest): Promise<RuleInfo[]> => {
    return tables.readAs(request, null, ({ match: { game, content, record } }) =>
      powerRules(game, content, record.checkpoint.rules).map(infoOf),
    );
  });

  app.get("/api/tables/:id/download", FOR_ANYONE, (request: TableRequest, reply): Promise<string> => {
    return tables.readAs(request, null, (sitting) => {
      if (!canDownload(sitting)) {
        throw new Refusal(403, "The saved game holds every secret, so it waits until the game is over.");
      }
      const { game, record } = sitting.match;
      asDownload(reply, `${game.id} ${record.setup.name}`, "json");
      return savedGameText(record);
    });
  });
}
