/** The odds of an action, found by running its real rules over every class of dice result. */

import type { Story, Upshot } from "../contract/odds-guide.ts";
import { InputError } from "../errors.ts";
import { sum } from "../lists.ts";
import { unknownName } from "../names.ts";
import type { Position } from "../play/position.ts";
import { stream } from "../random.ts";
import type { Seat } from "../table.ts";
import { type Assumption, type Plan, Policy } from "./policy.ts";
import { type Run, type Start, startOf } from "./run.ts";
import { type Weighing, weigh } from "./weighing.ts";

export interface Chance {
  label: string;
  probability: number;
}

export interface Figures {
  /** They exclude each other, and with the remainder they come to 1. */
  outcomes: Chance[];
  /** The chance of each thing that the player is after, the main one first. These overlap. */
  goals: Chance[];
  /** The chance of the dice results that were cut off. */
  remainder: number;
  /** Null if the figures are exact. Each is otherwise within `margin` of the truth, 19 times in 20 or better. */
  estimate: { samples: number; margin: number } | null;
}

/** Plain JSON. */
export interface Odds extends Figures {
  /** The player's own rerolls, which the figures include, and the figures without them. */
  rerolls: { by: string[]; without: Figures } | null;
  assumptions: Assumption[];
}

/** What the seat's next answers would lead to, or else one of the game's trials. */
export type Asked = { keys: readonly string[] } | { trial: string };

export interface OddsOptions {
  /** How many times the usual work to do. */
  effort?: number;
  /** For an action that the game has no words for. */
  fallback?(story: Story): Upshot;
}

/** For a second, slower answer where the first was an estimate. */
export const CLOSER_LOOK = 12;

const NOTHING_TO_TELL: Upshot = { label: "No attack is made", goals: {}, rank: Number.MIN_SAFE_INTEGER };

/** Leaves the position as it was. Throws an InputError for an answer that is not legal. */
export function oddsOf(position: Position, seat: Seat, asked: Asked, options: OddsOptions = {}): Odds {
  const { effort = 1, fallback = () => NOTHING_TO_TELL } = options;
  const known = position.box.game.secrets ? position.redrawn(seat, stream(0, "odds")) : position;
  const start = "trial" in asked ? startOfTrial(known, asked.trial) : startOf(known.box, known.trail);
  const keys = "keys" in asked ? asked.keys : [];
  const given = known.trail.inputs?.flatMap((input) => (input.kind === "answer" ? input.key : [])) ?? [];
  const { odds: guide } = start.box.game;

  function upshotOf({ position: { table: after }, events }: Run): Upshot {
    const story = { seat, before: known.table, after, events };
    return guide?.upshot(story) ?? fallback(story);
  }

  function weighWith(plan: Plan): Weighing & { policy: Policy } {
    const policy = new Policy(plan);
    const work = { runs: 0, answers: 0, rolls: 0, recaps: 0 };
    return { ...weigh({ start, policy, upshotOf, work }, effort), policy };
  }

  const { policy, ...weighing } = weighWith({ seat, keys, given, rerolls: true });
  const odds: Odds = { ...summaryOf(weighing), rerolls: null, assumptions: policy.assumptions };
  if (policy.rerolls.size === 0) return odds;
  const without = summaryOf(weighWith({ seat, keys, given, rerolls: false }));
  return { ...odds, rerolls: { by: [...policy.rerolls], without } };
}

/** As the table ends up showing them: an estimate gets a closer look. */
export function closeOddsOf(position: Position, seat: Seat, asked: Asked, options: OddsOptions): Odds {
  const odds = oddsOf(position, seat, asked, options);
  const isFinal = odds.estimate === null || options.effort !== undefined;
  return isFinal ? odds : oddsOf(position, seat, asked, { ...options, effort: CLOSER_LOOK });
}

function startOfTrial({ box, table }: Position, name: string): Start {
  const trials = box.game.odds?.trials ?? {};
  const trial = Object.hasOwn(trials, name) ? trials[name] : undefined;
  if (!trial) throw new InputError(unknownName("trial", name, Object.keys(trials)));
  return { box: { ...box, game: { ...box.game, step: trial } }, checkpoint: table.state, moves: [] };
}

function summaryOf({ weights, remainder, estimate }: Weighing): Figures {
  const ranked = weights.toSorted(
    ({ upshot: a }, { upshot: b }) => a.rank - b.rank || (a.label < b.label ? -1 : 1),
  );
  const chanceOf = (holds: (upshot: Upshot) => boolean | undefined): number =>
    sum(ranked.map(({ upshot, weight }) => (holds(upshot) ? weight : 0)));
  const outcomes = new Set(ranked.map(({ upshot }) => upshot.label));
  // A lesser goal is left out if it is never met, or only when the next one is.
  const goals = [...new Set(weights.flatMap(({ upshot }) => Object.keys(upshot.goals)))].filter(
    (goal, at, all) =>
      at === 0 || ranked.some(({ upshot }) => upshot.goals[goal] && !upshot.goals[all[at + 1] ?? ""]),
  );
  return {
    outcomes: [...outcomes].map((label) => ({
      label,
      probability: chanceOf((each) => each.label === label),
    })),
    goals: goals.map((label) => ({ label, probability: chanceOf((each) => each.goals[label]) })),
    remainder,
    estimate,
  };
}
