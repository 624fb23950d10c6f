import { pathOf } from "../../../boards/square/paths.ts";
import { distance, type Square } from "../../../boards/square/squares.ts";
import { type Judge, judge } from "../../../engine/judgement.ts";
import type { Seat } from "../../../engine/table.ts";
import { chooseReveal, chooseVictim } from "../base/suspense.ts";
import { chooseEscape, escapeOf } from "../base/victims.ts";
import { racerOf } from "../model/course.ts";
import { isAlive, monstersOf, printedValue } from "../model/monsters.ts";
import type { Monster, Table } from "../model/state.ts";
import { bestRun, isRace, leadingRival } from "./worth.ts";

/** What moving a victim must gain to be worth doing. */
const LEAST_GAIN = 0.1;

/** A victim is wanted where it would cost the leader ground, or where this seat's racer is stopping anyway. */
function raceRater(table: Table, seat: Seat): (square: Square) => number {
  const own = racerOf(table, seat);
  const ownRun = own && isAlive(own) ? bestRun(table, own).route : undefined;
  const worths = new Map<Square, number>();
  for (const square of ownRun ? pathOf(ownRun) : []) worths.set(square, square === ownRun?.square ? 0.8 : -2);
  const leader = leadingRival(table, seat);
  const free = leader && bestRun(table, leader);
  const lane = free?.route ? pathOf(free.route).slice(1, -1) : [];
  // Each square of the lane takes a search for paths, so only those that a victim can reach are worked out.
  return (at) => {
    if (leader && free && lane.includes(at) && !worths.has(at)) {
      const state = { ...table.state, victims: [...table.state.victims, { id: "", at, kind: null }] };
      worths.set(at, free.worth - bestRun({ ...table, state }, leader).worth);
    }
    return worths.get(at) ?? 0;
  };
}

/** What it is worth to this seat to have a victim on a square. */
function placeRater(table: Table, seat: Seat): (square: Square) => number {
  if (isRace(table)) return raceRater(table, seat);
  const gap = (monsters: readonly Monster[], square: Square): number =>
    Math.min(
      8,
      ...monsters.map((monster) =>
        Math.max(0, distance(monster.at, square) - printedValue(table, monster, "speed") / 2),
      ),
    );
  const foes = table.state.monsters.filter((other) => isAlive(other) && other.side !== seat);
  const friends = monstersOf(table, seat);
  return (square) => gap(foes, square) - 2 * gap(friends, square);
}

export const VICTIM_JUDGES: readonly Judge[] = [
  judge(chooseReveal, (table, _about, seat) => {
    const near = (isRace(table) && leadingRival(table, seat)) || monstersOf(table, seat)[0];
    return ({ at }) => (near ? -distance(near.at, at) : 0);
  }),
  judge(chooseVictim, (table, _about, seat, options) => {
    const rate = placeRater(table, seat);
    const gains = new Map<unknown, number>();
    for (const victim of options) {
      if (victim === "skip" || "twist" in victim) continue;
      const best = Math.max(...escapeOf(table, victim).routes.map(({ square }) => rate(square)));
      gains.set(victim, best - rate(victim.at));
    }
    // A card that lets more victims move is played once there are more worth moving than may.
    const isShort =
      [...gains.values()].filter((gain) => gain > LEAST_GAIN).length > table.state.turn.victimMoves;
    return (option) => gains.get(option) ?? (option === "skip" ? LEAST_GAIN : isShort ? Infinity : 0);
  }),
  judge(chooseEscape, (table, _escape, seat) => {
    const rate = placeRater(table, seat);
    return ({ square }) => rate(square);
  }),
];
