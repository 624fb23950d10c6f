/** The JSON that passes between the server and the web app. Errors are `ApiError`, with a 4xx or 5xx status. */
import type { BotId } from "../bots/bots.ts";
import type { LogLine } from "../engine/chronicle.ts";
import type { Setup } from "../engine/game.ts";
import type { Luck } from "../engine/history.ts";
import type { PromptView } from "../engine/prompt-view.ts";
import type { RuleChange, RuleChoices } from "../engine/rule-choices.ts";
import type { Outcome, Seat, Viewer } from "../engine/table.ts";

export interface ApiError {
  error: string;
}

/** GET /api/games gives a GameSummary for each game, and GET /api/games/:game its GameDetails. */
export type { GameDetails, GameSummary } from "../formats/catalogue.ts";

/** A person at this screen, or a bot. */
export type Player = "here" | BotId;

/** POST /api/tables gives `{ id }`. Left out: the first scenario, its own rules, and a person against bots. */
export interface NewTable {
  game: string;
  scenario?: string;
  /** For each seat, a force's id, or null to keep the scenario's. */
  forces?: Array<string | null>;
  players?: Player[];
  ruleSet?: string;
  changes?: RuleChange[];
  /** People type in the faces of real dice; bots' dice are still rolled for them. */
  ownDice?: boolean;
}

/** GET /api/tables gives one for each stored game, latest first. DELETE /api/tables/:id removes one. */
export interface TableSummary {
  id: string;
  game: string;
  scenario: string;
  seats: SeatInfo[];
  round: number;
  outcome: Outcome | null;
  /** ISO 8601. */
  updatedAt: string;
}

export interface SeatInfo {
  /** Its force's name. */
  name: string;
  player: Player;
}

export type Asking = "always" | "when-it-helps" | "never";

/**
 * GET /api/tables/:id?seat=&cursor=&after=
 * Without `seat`, a spectator's. With `after`, the reply waits a while for a `version` other than that one.
 */
export interface Snapshot {
  id: string;
  game: string;
  /** Changes only when something that this viewer can see does. */
  version: string;
  viewer: Viewer;
  seats: SeatInfo[];
  /** People sharing a screen must pass it between turns. */
  hasSecrets: boolean;
  ownDice: boolean;
  /** The id of the campaign that it was started from. */
  campaign: string | null;
  /** Sent only to a request without a `cursor`. */
  setup?: Setup;
  rules: RuleChoices;
  round: number;
  view: unknown;
  /** The lines after the request's `cursor`, numbered from `from`. */
  log: { from: number; lines: LogLine[]; cursor: string };
  /** The seats whose answer or dice the game is waiting for. */
  waitingFor: Seat[];
  /** The viewer's own prompt, looked one level ahead. */
  prompt: PromptView | null;
  /** Dice that the viewer must roll and type in. */
  roll: { purpose: string; count: number; sides: number } | null;
  /** Goes with an answer or a roll, so that a repeated or stale one is refused with status 409. */
  ticket: string;
  canUndo: boolean;
  /** Referee edits and rule changes are possible now. */
  betweenActions: boolean;
  /** The viewer's setting for each of the game's interruptions. */
  asking: Record<string, Asking>;
  /** The option keys that the viewer has armed. */
  armed: string[];
  /** An interruption that is open to the seats in `waitingFor` all at once, in words that anyone may read. */
  moment: { text: string; detail?: string; subject?: string } | null;
  /**
   * Where people share a screen and there are secrets: the one whose prompt or roll hides nothing, so that the
   * others need not look away. A spectator's snapshot then has that `prompt` or `roll`.
   */
  inSight: Seat | null;
  outcome: Outcome | null;
  /** Each seat's dice, once the game is over. */
  luck: Luck[] | null;
  /** Something the players should be told that is not part of the game, such as a bot's failure. */
  trouble: string | null;
}

export type Command =
  | { type: "answer"; ticket: string; keys: string[] }
  | { type: "roll"; ticket: string; faces: number[] }
  /** "Do it for me": the greedy bot answers this set-up prompt and the like ones after it, or all of set-up. */
  | { type: "delegate"; ticket: string; all: boolean }
  | { type: "undo" }
  | { type: "rewind"; line: number }
  | { type: "edit"; edit: unknown }
  | { type: "change-rules"; changes: RuleChange[] }
  | { type: "end-now" }
  | { type: "set-asking"; interruption: string; asking: Asking }
  /** An armed option is taken for its player, in place of declining, when an interruption goes by unanswered. */
  | { type: "arm"; keys: string[] }
  | { type: "set-own-dice"; ownDice: boolean };

/** POST /api/tables/:id/commands gives a Snapshot, once what the command did has been stored. */
export interface CommandRequest {
  seat: Seat;
  cursor?: string;
  command: Command;
}

/**
 * POST /api/tables/:id/carry-on lets the open `moment` go by for every person who has yet to answer it. It takes
 * a spectator's ticket, and gives a spectator's Snapshot.
 */
export interface CarryOnRequest {
  ticket: string;
  cursor?: string;
}

/**
 * POST /api/tables/:id/in-sight answers, rolls or delegates for the seat that is `inSight`. It takes a
 * spectator's ticket, and gives a spectator's Snapshot.
 */
export interface InSightRequest {
  cursor?: string;
  command: Extract<Command, { type: "answer" | "roll" | "delegate" }>;
}

/** POST /api/tables/:id/preview gives the PromptView after the draft's answers, and changes nothing. */
export interface PreviewRequest {
  seat: Seat;
  draft: string[];
}

/** GET /api/tables/:id/lines/:line?seat= */
export interface PastView {
  view: unknown;
}

// POST /api/tables/:id/rematch gives `{ id }` of a new table set up the same way.
// GET /api/tables/:id/download gives the saved game as a file.
