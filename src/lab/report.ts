/** What a study found. It is plain JSON: `lab --json` prints it, and the page, the HTML and the CSV are made from it. */

import type { BotId } from "../bots/bots.ts";
import type { Seat } from "../engine/table.ts";
import type { Labelled } from "./study.ts";

export const REPORT_VERSION = 1;

export interface Interval {
  value: number;
  low: number;
  high: number;
}

export type Verdict = "higher" | "lower" | "same" | "too-few" | "untested";

/** A rate or an average in one arm, with its 95% interval. */
export interface Finding extends Interval {
  /** The same in every arm: `force-0`, `seat-0`, `bot-greedy`, `draws`, `rounds`, or one of the game's measures. */
  id: string;
  name: string;
  kind: "rate" | "mean";
  /** It is about who wins. */
  isResult: boolean;
  /** How many games it is taken over. */
  games: number;
  /** From the baseline. All of a study's differences lie in their intervals at once, 19 times in 20. */
  difference?: Interval & { verdict: Verdict };
}

export interface RuleUse {
  id: string;
  name: string;
  /** The share of games in which it came into play. */
  share: number;
  /** In how many actions a game, on average. */
  perGame: number;
  untested: boolean;
}

/** A game that can be played again from its number. */
export interface KeptGame {
  number: number;
  seed: number;
  /** By seat. */
  bots: BotId[];
}

export interface SampleGame extends KeptGame {
  title: string;
  winners: Seat[];
  rounds: number;
  decisions: number;
}

export interface ArmReport extends Labelled {
  /** Those that threw included. */
  games: number;
  seatWins: number[];
  /** By the seat in which the scenario has the force. */
  forceWins: number[];
  forces: string[];
  botWins: Record<string, number>;
  /** Games that nobody won. */
  draws: number;
  errors: number;
  decisions: number;
  /** The baseline has none. */
  verdict?: "different" | "same" | "too-few" | "untested";
  summary?: string;
  findings: Finding[];
  lengths: Array<{ rounds: number; games: number }>;
  rules: RuleUse[];
  samples: SampleGame[];
  failures: Array<KeptGame & { error: string }>;
}

export interface Report {
  version: typeof REPORT_VERSION;
  game: string;
  title: string;
  /** What the game calls a round, if not that. */
  roundName?: string;
  seed: number;
  bots: BotId[];
  iterations: number;
  rotated: boolean;
  /** For each arm. A study that is under way or was cancelled has played fewer. */
  gamesWanted: number;
  seconds: number;
  /** How many differences the intervals allow for. */
  comparisons: number;
  notices: string[];
  arms: ArmReport[];
}
