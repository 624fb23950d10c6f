import type { FastifyInstance, FastifyRequest } from "fastify";
import * as z from "zod";
import { InputError } from "../../engine/errors.ts";
import { collectionOf } from "../../formats/collection/detect.ts";
import { collectionSheet, Entries } from "../../formats/collection/entries.ts";
import { haulFrom, MOST_IMPORT_BYTES } from "../../formats/collection/haul.ts";
import { verdictOn } from "../../formats/documents.ts";
import type { Libraries } from "../../formats/libraries.ts";
import type { Library } from "../../formats/library.ts";
import { FileError } from "../../formats/reading/files.ts";
import { messageOf, readData } from "../../formats/reading/read.ts";
import type { Force } from "../../formats/saves/force-file.ts";
import type { Content } from "../../store/content.ts";
import { keepHaul } from "../../store/importing.ts";
import { FOR_MEMBERS, ownerOf } from "../http/access.ts";
import { asDownload, sentText } from "../http/transfers.ts";
import { saving } from "../refusal.ts";
import type { AppraisalReply, AppraisalRequest } from "./protocol.ts";

type Request = FastifyRequest<{ Params: { game: string }; Querystring: { all?: string } }>;

const GAME = "/api/games/:game";
const MOST_FILES = 1000;

const importRequest = z.strictObject({ files: z.array(z.unknown()).min(1).max(MOST_FILES) });

const appraisalRequest: z.ZodType<AppraisalRequest> = z.strictObject({
  force: z.record(z.string(), z.unknown()),
  scenario: z.string().optional(),
  ruleSet: z.string().optional(),
  budget: z.int().min(1).max(1_000_000).optional(),
});

export function addCollectionRoutes(
  app: FastifyInstance,
  { libraries, content }: { libraries: Libraries; content: Content },
): void {
  const entries = new Entries();

  app.get(`${GAME}/collection`, FOR_MEMBERS, async ({ params }: Request) =>
    entries.of(await libraries.open(params.game)),
  );

  app.get(`${GAME}/collection/download`, FOR_MEMBERS, async ({ params, query }: Request, reply) => {
    const library = await libraries.open(params.game);
    const { text } = await collectionSheet(await collectionOf(library), query.all !== undefined);
    asDownload(reply, `${library.game.id} figures`, "csv");
    return text;
  });

  const sending = { ...FOR_MEMBERS, bodyLimit: MOST_IMPORT_BYTES * 1.5 };
  app.post(`${GAME}/collection/import`, sending, async ({ params, body, caller }: Request) => {
    const haul = await haulFrom(readData(body, importRequest).files.map(sentText), libraries, params.game);
    return saving(keepHaul(haul, libraries, content, ownerOf(caller)));
  });

  app.post(`${GAME}/appraisal`, FOR_MEMBERS, async ({ params, body }: Request) =>
    appraised(await libraries.open(params.game), readData(body, appraisalRequest)),
  );
}

function appraised(
  library: Library,
  { force: written, scenario, ruleSet, budget }: AppraisalRequest,
): AppraisalReply {
  const { game } = library;
  if (!game.appraise) throw new InputError(`${game.name} has no prices for its forces.`);
  const { value, problems } = verdictOn(library, "forces", written);
  if (problems) return { problems: problems.map(messageOf) };
  const force = value as Force;
  const setup = scenario === undefined ? undefined : library.scenario(scenario);
  const { choices } = library.rules(ruleSet ?? setup?.rules);
  const appraisal = game.appraise(force, choices, budget ?? (setup && game.budgetIn?.(setup)));
  if (appraisal.problems.length === 0 && scenario !== undefined) {
    try {
      library.scenario(scenario, [force], undefined, { budget });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      appraisal.warnings.push(
        `It cannot take the first seat of this scenario. ${error instanceof FileError ? error.problem : error.message}`,
      );
    }
  }
  return { force, appraisal };
}
