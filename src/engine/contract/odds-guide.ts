import type { Procedure } from "../procedure.ts";
import type { GameEvent, Seat, Table } from "../table.ts";

/** What one run of an action came to, as a player would put it. Runs with the same label are one outcome. */
export interface Upshot {
  label: string;
  /** What the player was after, such as "to hit", and whether they got it. The first matters most. */
  goals: Record<string, boolean>;
  /** Outcomes are listed from the lowest to the highest. */
  rank: number;
}

/** One run of an action. */
export interface Story<T = Table> {
  /** Who wants to know. */
  seat: Seat;
  before: T;
  after: T;
  events: readonly GameEvent[];
}

/** Written as a method, so that a game's own table fits it. */
type Trial<T> = { roll(table: T): Procedure }["roll"];

/** What the odds need of a game, beyond its rules. */
export interface OddsGuide<T = Table> {
  /**
   * Undefined for an action that the game has no words for. It is also asked part-way, at a recap, and runs with
   * the same label there must be told alike if the same then happens to them.
   */
  upshot(story: Story<T>): Upshot | undefined;
  /** Rolls that no answer leads to, but whose odds a player may want, by name. Each is run on a copy. */
  trials?: Record<string, Trial<T>>;
}

/** What one piece suffered in a run. */
export interface Loss {
  piece: string;
  amount: number;
  isFatal: boolean;
}

/** Adds up each piece's losses, and puts the pieces in an order that does not depend on the dice. */
export function totalLosses(losses: readonly Loss[]): Loss[] {
  const totals = new Map<string, Loss>();
  for (const { piece, amount, isFatal } of losses) {
    const total = totals.get(piece) ?? { piece, amount: 0, isFatal: false };
    totals.set(piece, { piece, amount: total.amount + amount, isFatal: total.isFatal || isFatal });
  }
  return [...totals.values()]
    .filter(({ amount, isFatal }) => isFatal || amount > 0)
    .sort((a, b) => (a.piece < b.piece ? -1 : 1));
}

const WEIGHT_OF_A_FALL = 100;

/** How grave some losses are, for ranking. */
export function weightOf(losses: readonly Loss[]): number {
  return losses.reduce((weight, { amount, isFatal }) => weight + (isFatal ? WEIGHT_OF_A_FALL : amount), 0);
}

/** "Miss", or "Hit: A takes 2; B takes 1". */
export function labelled(verdict: string, consequences: readonly string[]): string {
  return consequences.length > 0 ? `${verdict}: ${consequences.join("; ")}` : verdict;
}
