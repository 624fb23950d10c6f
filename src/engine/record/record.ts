import type { Operation } from "fast-json-patch";
import type { Setup } from "../contract/game.ts";
import type { Input, RolledDice } from "../play/input.ts";
import type { RuleChoices } from "../rule-choices.ts";
import type { GameEvent, GameState, Outcome } from "../table.ts";

export const RECORD_FORMAT = "houserules-game";
export const RECORD_VERSION = 1;

/** What players do to a game from outside its rules. */
export type Intervention =
  | { kind: "edit"; edit: unknown }
  | { kind: "rules"; rules: RuleChoices }
  | { kind: "end" }
  | { kind: "resign"; outcome: Outcome };

export type Cause =
  | Input
  | Intervention
  /** A step starts, and runs to its first request. */
  | { kind: "begin" }
  | { kind: "rewind" }
  /** The rules no longer fit the action under way, so it starts again with the dice already rolled. */
  | { kind: "restart"; dice: RolledDice[] };

/** One cause and all that followed from it. */
export interface Entry {
  cause: Cause;
  events?: GameEvent[];
  /** What it did to the state, as a JSON Patch. */
  patch?: Operation[];
  /** The state after it is a checkpoint. */
  checkpoint?: true;
  /** The first answer of a player's own move: a place that undo goes back to. */
  opens?: true;
  /** Somebody learned a secret. */
  reveals?: true;
}

export interface Checkpoint {
  /** How many entries come before it. */
  entries: number;
  state: GameState;
  rules: RuleChoices;
}

/** What never changes in a record. */
export interface RecordHead {
  format: typeof RECORD_FORMAT;
  version: typeof RECORD_VERSION;
  game: string;
  /** The version of this game's own set-up, state and events: one more than its migrations. */
  dataVersion: number;
  setup: Setup;
  rules: RuleChoices;
  start: GameState;
}

/** A saved game. It can be shown without running a rule, and resumed from its latest checkpoint. */
export interface GameRecord extends RecordHead {
  entries: Entry[];
  checkpoint: Checkpoint;
}

export function isInput(cause: Cause): cause is Input {
  return cause.kind === "answer" || cause.kind === "roll";
}
