/** How a game opens its hook points to players' own rules: its words, and the code behind each. */
import type { EventKind } from "../events.ts";
import type { Procedure } from "../procedure.ts";
import type { Hook, Stage } from "../rule.ts";
import type { Seat, Table } from "../table.ts";
import type { Note } from "./notes.ts";
import type { EffectWords, FactWords, OccasionWords, Range, Words } from "./words.ts";

export type FactValue = number | boolean | string | readonly string[];

/** It reads the state alone and never a modified value, so no rule can come to depend on itself. */
export interface Fact<T, Thing> extends FactWords {
  of(table: T, thing: Thing): FactValue;
}

export interface Granting {
  rule: string;
  name: string;
  amount: number;
}

export interface Doing extends Granting {
  seat: Seat;
  cast: Cast;
}

export interface Effect<T, Thing> extends EffectWords {
  /** To the piece that it is done to, or else to the one that the rule is for. Bots go by it. */
  worth: number;
  /** It emits no event of its own, so the log is given its text. */
  isQuiet?: true;
  // biome-ignore lint/suspicious/noConfusingVoidType: one that neither asks nor rolls is a plain function.
  run(table: T, thing: Thing, doing: Doing): Procedure | void;
}

export interface Kind<T, Thing> {
  /** What the form calls a role of this kind, if not what the hook point does. */
  noun?: string;
  facts: Record<string, Fact<T, Thing>>;
  effects: Record<string, Effect<T, Thing>>;
}

/** Who and what fills each role, this time. */
export type Cast = Readonly<Record<string, unknown>>;

export interface Offering extends Omit<Granting, "amount"> {
  isOptional: boolean;
  worth: number;
  resolve(): Procedure;
}

export interface Occasion extends OccasionWords {
  facts: Record<string, Fact<Table, Cast>>;
  /** What the game can bear of a value. */
  range: Range;
  /** None if the occasion does not apply, and one for each piece if it is about several. */
  casts(table: Table, context: Cast): Cast[];
  hook(run: (table: Table, context: Cast, self: unknown, value: number) => unknown, stage?: Stage): Hook;
  grant?(granting: Granting): unknown;
  /** For a moment that the game has as a query: what it does is put on offer. */
  offer?(offering: Offering, cast: Cast): unknown;
}

/** A figure's own power, as its file has it. */
export interface WrittenPower {
  name: string;
}

export interface Pieces<T extends Table, Piece> {
  /** Those that are in play and that everybody can see. */
  all(table: T): readonly Piece[];
  nameOf(table: T, piece: Piece): string;
  /** Who rolls and chooses for it. */
  seatOf(table: T, piece: Piece): Seat;
  areFriends(table: T, a: Piece, b: Piece): boolean;
  areWithin(table: T, a: Piece, b: Piece, distance: number): boolean;
  /** The same objects as are among `powersIn`. */
  powersOf(table: T, piece: Piece): readonly WrittenPower[] | undefined;
  powersIn(content: T["content"]): Array<readonly WrittenPower[] | undefined>;
  /** For a game in which rules have a say in every d6 that a piece rolls. */
  rollD6?(table: T, piece: Piece, rule: string, count: number, needs?: number): Procedure<Rolled>;
}

export interface Rolled {
  dice: number[];
  total: number;
}

export interface Form extends Words {
  kinds: Record<string, Kind<Table, unknown>>;
  occasions: readonly Occasion[];
  pieces: Pieces<Table, unknown>;
  noted: EventKind<Note>;
  /** Fields of its content that hold another game's figures, whose powers stay behind. */
  foreign: readonly string[];
}
