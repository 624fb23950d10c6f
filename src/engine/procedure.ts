import type { Seat, Table } from "./table.ts";

/**
 * A stretch of rules that pauses whenever it needs a choice or dice. Start one with `yield*` as soon as it
 * is made; to hand one over for later, pass a function that makes it.
 */
export type Procedure<Result = void> = Generator<Request, Result, unknown>;

export type Request = Prompt | Roll | Together | Offer;

/** One seat is asked to pick among everything that is legal. */
export interface Prompt<Option = unknown, About = unknown> {
  kind: "prompt";
  question: QuestionSpec<Table, Option, About>;
  seat: Seat;
  options: readonly Option[];
  about: About;
}

/** What a rule reads from the dice. Outcomes that read the same are one outcome to the odds. */
export type Reading =
  | { kind: "total" }
  | { kind: "total-and-doubles" }
  /** The total, and how many dice show their top face. */
  | { kind: "total-and-tops" }
  | { kind: "hits"; from: number; to: number }
  | { kind: "faces" };

export interface Roll {
  kind: "roll";
  seat: Seat;
  purpose: string;
  count: number;
  sides: number;
  reading: Reading;
  /** It stands for a shuffle, so nobody rolls it by hand and it is no part of their luck. */
  draw?: true;
}

/** Several seats plan in secret, at the same time. */
export interface Together {
  kind: "together";
  seats: readonly Seat[];
  plan(table: Table, seat: Seat): Procedure<unknown>;
}

/** Several seats may interrupt, and are asked in secret at the same time. The earliest listed has priority. */
export interface Offer {
  kind: "offer";
  prompts: readonly Prompt[];
}

/** How an option is put in front of a person. */
export interface OptionDisplay {
  label: string;
  /** What sort of option it is, in the game's own terms, for its board to draw. */
  kind?: string;
  /** Chosen by clicking this piece. */
  piece?: string;
  /** Chosen by clicking this square, hex or edge. */
  place?: string;
  /** The rule that offers it. */
  rule?: string;
  /** Anything else that the game's board wants, such as a path or an attack's modifiers. Plain JSON. */
  data?: unknown;
}

export interface Interruption<T, Option, About> {
  /** One of the game's `interruptions`; players set each to ask, ask when it could help, or never. */
  id: string;
  /** The answer given for a player who is not asked. */
  unasked(options: readonly Option[]): Option;
  /** Must depend on public facts alone, since opponents can see whether the game waited. */
  couldHelp(table: T, about: About, seat: Seat): boolean;
  /** The option with which a seat has its own failed roll made again, if any. The odds take it. */
  reroll?(options: readonly Option[], about: About, seat: Seat): Option | undefined;
}

/** A kind of prompt. None of these functions runs unless somebody wants its result. */
export interface QuestionSpec<T, Option, About> {
  id: string;
  /** Stable and readable: it is stored in saved games and written in cases. */
  key(option: Option): string;
  /** What is wanted, as a short imperative: "Choose a target for Nightwarden". */
  text(table: T, about: About, seat: Seat): string;
  detail?(table: T, about: About, seat: Seat): string;
  show(table: T, option: Option, about: About): OptionDisplay;
  /** The piece that the prompt is about. */
  subject?(about: About): string | undefined;
  /** Why things are not on offer, by piece id or place name; "*" covers every other place. */
  whyNot?(table: T, about: About, seat: Seat): Record<string, string>;
  /** The option changes nothing yet and leads to another prompt, so a player may look ahead and back out. */
  narrows?(option: Option): boolean;
  /** The answer that the odds assume, given the keys that the action is made with. Otherwise it is the bot's. */
  assumed?(options: readonly Option[], keys: readonly string[]): Option | undefined;
  /** Part of setting up, which a player may hand to the bot. */
  setUp?: true;
  /** Its options depend on a secret, so it is put even when there is only one. */
  secret?: true;
  /** It shows no secret and needs none to answer, so people who share a screen need not look away. */
  inSight?: true;
  interruption?: Interruption<T, Option, About>;
  /** For a point on an open table: the test of a free answer. The listed options are then only a sample. */
  accept?(table: T, key: string, about: About): Option | undefined;
}
