/** What a position is given, in the form in which it is recorded. */
import type { Seat } from "../table.ts";

export interface Answer {
  kind: "answer";
  seat: Seat;
  prompt: string;
  key: string;
  /** The prompt had one legal answer. */
  only?: true;
  /** Part of a secret plan. */
  secret?: true;
  /** A secret answer to an offer that several seats had at once. */
  offered?: true;
}

export interface RolledDice {
  kind: "roll";
  seat: Seat;
  purpose: string;
  sides: number;
  faces: number[];
  /** It stood for a shuffle. */
  draw?: true;
}

export type Input = Answer | RolledDice;
