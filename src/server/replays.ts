import jsonPatch, { type Operation } from "fast-json-patch";
import type { FastifyInstance } from "fastify";
import { type Game, hasPrivateKnowledge, type Setup } from "../engine/contract/game.ts";
import { InputError } from "../engine/errors.ts";
import { copyData } from "../engine/plain-data.ts";
import { prepared } from "../engine/play/boxes.ts";
import { Chronicle, type LogLine } from "../engine/record/chronicle.ts";
import { applyEntry } from "../engine/record/history.ts";
import type { GameRecord } from "../engine/record/record.ts";
import type { RuleChoices } from "../engine/rule-choices.ts";
import type { Outcome, Viewer } from "../engine/table.ts";
import type { Libraries } from "../formats/libraries.ts";
import { readData } from "../formats/reading/read.ts";
import { MOST_SAVED_BYTES, openSavedGame } from "../formats/saves/saved-file.ts";
import { FOR_MEMBERS } from "./http/access.ts";
import { sentText } from "./http/transfers.ts";
import type { Player, SeatInfo } from "./protocol.ts";
import { viewerQuery } from "./requests.ts";

/** The lines of the log that one answer or roll caused, and what it did to the board. */
export interface Frame {
  round: number;
  lines: LogLine[];
  /** From the view after the frame before. */
  patch: Operation[];
}

/** A whole game through one pair of eyes, to be stepped through without asking the server again. */
export interface Replay {
  game: string;
  setup: Setup;
  rules: RuleChoices;
  seats: SeatInfo[];
  viewer: Viewer;
  hasSecrets: boolean;
  /** The view before the first frame. */
  start: object;
  frames: Frame[];
  /** Null if the record stops short of the end. */
  outcome: Outcome | null;
}

/** It runs no rule, so it shows a game as it was played, whatever has been corrected since. */
export function replayOf(
  game: Game,
  record: GameRecord,
  viewer: Viewer,
  players: readonly Player[] = [],
): Replay {
  if (viewer !== null && viewer >= record.setup.seats.length)
    throw new InputError(`There is no seat ${viewer}.`);
  const content = prepared(game, record.setup).content;
  const chronicle = new Chronicle(game, content, viewer).catchUp(record);
  const state = copyData(record.start);
  const look = (): object => copyData(game.view(content, state, viewer)) as object;
  const start = look();
  const frames: Frame[] = [];
  let [seen, applied] = [start, 0];
  for (const [at, line] of chronicle.words(0, Infinity).entries()) {
    const through = chronicle.entriesThrough(at) ?? applied;
    if (through > applied) {
      for (const entry of record.entries.slice(applied, through)) applyEntry(state, entry);
      const view = look();
      frames.push({ round: state.round, lines: [], patch: jsonPatch.compare(seen, view) });
      [seen, applied] = [view, through];
    }
    frames.at(-1)?.lines.push(line);
  }
  for (const entry of record.entries.slice(applied)) applyEntry(state, entry);
  const setup = game.secrets?.setup(record.setup, viewer) ?? record.setup;
  return {
    game: game.id,
    setup,
    rules: record.checkpoint.rules,
    seats: setup.seats.map(({ force }, seat) => ({ name: force.name, player: players[seat] ?? "here" })),
    viewer,
    hasSecrets: hasPrivateKnowledge(game),
    start,
    frames,
    outcome: state.outcome,
  };
}

/** Nothing is stored: the browser sends the file again to see it through another seat's eyes. */
export function addReplayRoutes(app: FastifyInstance, { libraries }: { libraries: Libraries }): void {
  const options = { ...FOR_MEMBERS, bodyLimit: Math.ceil(1.4 * MOST_SAVED_BYTES) };
  app.post("/api/replays", options, async ({ body, query }): Promise<Replay> => {
    const { seat = null } = readData(query, viewerQuery);
    const { name, text } = sentText(body);
    const { library, record } = await openSavedGame(text, name, libraries);
    return replayOf(library.game, record, seat);
  });
}
