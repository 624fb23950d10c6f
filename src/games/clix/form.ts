/** What players' own rules can test of a dial, and do to one, in every clix game. */

import type { Effect, Fact } from "../../engine/own/form.ts";
import { factsAbout } from "../../engine/own/form-makers.ts";
import type { Range } from "../../engine/own/words.ts";
import type { Critical } from "./attack-roll.ts";
import { STATS, type Stat } from "./dial.ts";

export const COMBAT_VALUE: Range = [0, 40];
export const ROLL_TO_BREAK_AWAY: Range = [1, 7];

interface Dials<T, Figure> {
  nameOf(table: T, figure: Figure): string;
  pointsOf(table: T, figure: Figure): number;
  rangeOf(table: T, figure: Figure): number;
  printedValue(table: T, figure: Figure, stat: Stat): number;
  wounds(table: T, figure: Figure): number;
  clicksLeft(table: T, figure: Figure): number;
  isEngaged(table: T, figure: Figure): boolean;
}

export function dialFacts<T, Figure>(dials: Dials<T, Figure>): Record<string, Fact<T, Figure>> {
  const { name, number, flag } = factsAbout<T, Figure>();
  const printed = STATS.map((stat) => [
    stat,
    number(`printed ${stat}`, (table, figure) => dials.printedValue(table, figure, stat)),
  ]);
  return {
    name: name("name", dials.nameOf),
    points: number("point value", dials.pointsOf),
    wounds: number("number of clicks lost", dials.wounds),
    "clicks-left": number("number of clicks left", dials.clicksLeft),
    ...Object.fromEntries(printed),
    range: number("printed range", dials.rangeOf),
    engaged: flag("next to an enemy", dials.isEngaged),
  };
}

export function dialEffects<T, Figure>(
  heal: Effect<T, Figure>["run"],
  hurt: Effect<T, Figure>["run"],
): Record<string, Effect<T, Figure>> {
  return {
    heal: { text: "{it} heals {n} click{s}", amount: [1, 20], worth: 1, run: heal },
    hurt: { text: "{it} is dealt {n} damage", amount: [1, 20], worth: -1, run: hurt },
  };
}

export function strikeFacts<T, Thing>(
  strikeOf: (thing: Thing) => { kind: "close" | "range" },
): Record<string, Fact<T, Thing>> {
  return {
    kind: factsAbout<T, Thing>().name("kind", (_, thing) => strikeOf(thing).kind, ["close", "range"]),
  };
}

interface Rolled {
  strike: { kind: "close" | "range" };
  critical: Critical;
}

export function attackFacts<T, Attack extends Rolled>(
  targetsOf: (attack: Attack) => ReadonlyArray<{ hit: boolean }>,
): Record<string, Fact<T, Attack>> {
  const { number, flag } = factsAbout<T, Attack>();
  return {
    ...strikeFacts<T, Attack>(({ strike }) => strike),
    hits: number("number of hits", (_, attack) => targetsOf(attack).filter(({ hit }) => hit).length),
    "critical-hit": flag("a critical hit", (_, { critical }) => critical === "hit"),
    "critical-miss": flag("a critical miss", (_, { critical }) => critical === "miss"),
  };
}

export const AVOID_HIT: Effect<unknown, { hit: boolean }> = {
  text: "{it} is avoided",
  worth: 2,
  isQuiet: true,
  run(_table, target) {
    target.hit = false;
  },
};

export const HINDERED = {
  hindered: factsAbout<unknown, { hindered?: boolean }>().flag(
    "hindered",
    (_, { hindered }) => hindered === true,
  ),
};
