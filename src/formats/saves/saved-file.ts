import { isDeepStrictEqual } from "node:util";
import jsonPatch from "fast-json-patch";
import * as z from "zod";
import { oneOf } from "../../engine/content/schemas.ts";
import type { Game } from "../../engine/contract/game.ts";
import { MOST_DICE } from "../../engine/dice.ts";
import { InputError } from "../../engine/errors.ts";
import { copyData, type Fields, isFields } from "../../engine/plain-data.ts";
import { prepared } from "../../engine/play/boxes.ts";
import { Chronicle, type LogLine } from "../../engine/record/chronicle.ts";
import { type GameRecord, RECORD_FORMAT } from "../../engine/record/record.ts";
import type { Libraries } from "../libraries.ts";
import type { Library } from "../library.ts";
import { blaming, FileError, MEGABYTE, writeWhole } from "../reading/files.ts";
import { readData } from "../reading/read.ts";
import { readText } from "../reading/text.ts";
import { ruleChoices as rules } from "../rule-sets.ts";
import { savedGameText, upgradeRecord } from "./saved-game.ts";

export const MOST_SAVED_BYTES = 50 * MEGABYTE;

const count = z.int().min(0);
const flag = z.literal(true).optional();

const state = z.object({
  round: count,
  outcome: z.object({ winners: z.array(count), reason: z.string() }).nullable(),
  memory: z.record(z.string(), z.unknown()),
});

const roll = z
  .object({
    kind: z.literal("roll"),
    seat: count,
    purpose: z.string(),
    sides: z.int().min(1),
    faces: z.array(z.int().min(1)).max(MOST_DICE),
    draw: flag,
  })
  .refine(
    ({ faces, sides }) => faces.every((face) => face <= sides),
    "One of these is not a face of the die.",
  );

const cause = z.discriminatedUnion("kind", [
  roll,
  z.object({
    kind: z.literal("answer"),
    seat: count,
    prompt: z.string(),
    key: z.string(),
    only: flag,
    secret: flag,
    offered: flag,
  }),
  z.object({ kind: z.literal("rules"), rules }),
  z.object({ kind: z.literal("restart"), dice: z.array(roll) }),
  z.object({ kind: z.literal("resign"), outcome: z.object({ winners: z.array(count), reason: z.string() }) }),
  z.object({ kind: z.enum(["begin", "edit", "rewind", "end"]) }),
]);

const entry = z.object({
  cause,
  events: z.array(z.object({ type: z.string(), rule: z.string(), seat: count.nullable() })).optional(),
  patch: z
    .array(z.object({ op: z.enum(["add", "remove", "replace"]), path: z.string().startsWith("/") }))
    .optional(),
  checkpoint: flag,
  opens: flag,
  reveals: flag,
});

const recordShape = z.object({
  rules,
  start: state,
  entries: z.array(entry),
  checkpoint: z.object({ entries: count, state, rules }),
});

export function writeSavedGame(file: string, record: GameRecord): void {
  writeWhole(file, savedGameText(record));
}

/** A saved game, brought up to date and known to be whole, with its log as a spectator would read it. */
interface OpenedGame {
  library: Library;
  record: GameRecord;
  log: LogLine[];
}

export async function readSavedGame(file: string, libraries: Libraries): Promise<OpenedGame> {
  return openSavedGame(readText(file, MOST_SAVED_BYTES), file, libraries);
}

export async function openSavedGame(text: string, file: string, libraries: Libraries): Promise<OpenedGame> {
  const data = parseSaved(text, file);
  const { game: id } = blaming(file, () => readData(data, z.object({ game: oneOf("game", libraries.ids) })));
  const library = await libraries.open(id);
  try {
    const record = upgradeRecord(library.game, data);
    readData(record, recordShape.extend({ setup: library.stock.scenarios }));
    checkHistory(record);
    return { library, record, log: logOf(library.game, record) };
  } catch (error) {
    // Only a game knows its own state and events, so whatever it cannot show is taken as damage too.
    const problem = error instanceof InputError ? error.message : "Its moves do not fit its pieces.";
    throw new FileError(file, undefined, `This saved game cannot be opened. ${problem}`);
  }
}

export function logOf(game: Game, record: GameRecord): LogLine[] {
  return new Chronicle(game, prepared(game, record.setup).content, null).catchUp(record).slice();
}

function parseSaved(text: string, file: string): Fields {
  if (text.trim() === "") throw new FileError(file, undefined, "The file is empty.");
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    if (text.includes(RECORD_FORMAT)) {
      const offset = Number(/position (\d+)/.exec(String(error))?.[1] ?? text.length);
      const line = text.slice(0, offset).trimEnd().split("\n").length;
      throw new FileError(file, line, "This saved game is cut short or damaged: it is not valid JSON.");
    }
  }
  if (isFields(data) && data.format === RECORD_FORMAT) return data;
  throw new FileError(file, undefined, "This is not a saved game of Houserules.");
}

/** The recorded changes must lead from the start, through the checkpoint, to a state of the right shape. */
function checkHistory({ start, entries, checkpoint }: GameRecord): void {
  const current = copyData(start);
  let meetsCheckpoint = checkpoint.entries === 0 && isDeepStrictEqual(current, checkpoint.state);
  for (const [at, { patch = [] }] of entries.entries()) {
    try {
      jsonPatch.applyPatch(current, copyData(patch), true);
    } catch {
      throw new InputError(`entries[${at}].patch: This does not fit what came before it.`);
    }
    if (at + 1 === checkpoint.entries) meetsCheckpoint = isDeepStrictEqual(current, checkpoint.state);
  }
  if (!meetsCheckpoint) throw new InputError("checkpoint: This is not where the recorded moves lead.");
  readData(current, state);
}
