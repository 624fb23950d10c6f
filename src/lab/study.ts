import type { BotId } from "../bots/bots.ts";
import type { Setup } from "../engine/contract/game.ts";
import { must } from "../engine/errors.ts";
import { hashText } from "../engine/random.ts";
import type { RuleChoices } from "../engine/rule-choices.ts";

export interface Labelled {
  /** For scripts. A change to a rule is written as `--vary` takes it. */
  label: string;
  /** For people, if the label will not do. */
  name?: string;
}

export function nameOf({ name, label }: Labelled): string {
  return name ?? label;
}

/** One version of the table. */
export interface Arm extends Labelled {
  /** If the forces rotate, the nth has every force moved on by n seats. Otherwise there is one. */
  setups: Setup[];
  rules: RuleChoices;
}

/** What every arm has in common, so that the nth games of two arms differ only in what was varied. */
export interface Conditions {
  game: string;
  seed: number;
  /** The list repeats to fill the seats, and moves on by one seat each game. */
  bots: BotId[];
  /** A search bot's budget for a decision. */
  iterations: number;
}

/** Plain JSON, with all its content in place. The first arm is the baseline. */
export interface Study extends Conditions {
  /** For each arm. */
  games: number;
  arms: Arm[];
  /** What its reader should know, such as a variation that the rules refused. */
  notices: string[];
}

/** Who sits where in one game, and with which dice. */
export interface Fixture {
  seed: number;
  setup: Setup;
  /** For each seat: its bot, and the seat in which the scenario has its force. */
  seats: Array<{ bot: BotId; force: number }>;
}

export function fixtureOf({ seed, bots }: Conditions, { setups }: Arm, number: number): Fixture {
  // The forces stay put for a whole turn of the bots, or each bot would keep to one force.
  const shift = Math.floor(number / bots.length) % setups.length;
  const setup = must(setups[shift], "set-up");
  return {
    // Hashed, so that studies with neighbouring seeds share no games.
    seed: hashText(`${seed}/${number}`) >>> 0,
    setup,
    seats: setup.seats.map((_, seat, { length }) => ({
      bot: must(bots[(seat + number) % bots.length], "bot"),
      force: (seat + length - shift) % length,
    })),
  };
}

export function baselineOf<T>({ arms }: { arms: readonly T[] }): T {
  return must(arms[0], "baseline");
}
