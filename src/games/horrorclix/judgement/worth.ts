/** What things are worth to a monster: squares gained in a race, and victory points in a battle. */

import { Terrain, terrainAt } from "../../../boards/square/grid.ts";
import { pathOf, type Route } from "../../../boards/square/paths.ts";
import { distance } from "../../../boards/square/squares.ts";
import type { Seat } from "../../../engine/table.ts";
import { chanceOfAtLeast } from "../../clix/attack-roll.ts";
import { MOST_TOKENS } from "../../clix/dial.ts";
import { flipsOn } from "../../clix/monsters/card.ts";
import { breakAwayNeeds } from "../base/break-away.ts";
import { reducerAgainst } from "../base/damage.ts";
import { type MovePlan, planMove } from "../base/move-plan.ts";
import { aimsOf, previewOf } from "../base/targeting.ts";
import { isBlooded } from "../base/values.ts";
import type { ActionOffer, Aim, MoveStyle, Strike } from "../model/combat.ts";
import { racerOf } from "../model/course.ts";
import { gridOf, victimAt } from "../model/map.ts";
import {
  cardOf,
  clicksLeft,
  isAlive,
  isMinion,
  isPossessed,
  opponentsOf,
  powersOf,
  wounds,
} from "../model/monsters.ts";
import { bodyRemains } from "../model/points.ts";
import { victimValue } from "../model/score.ts";
import type { Monster, Table } from "../model/state.ts";
import { costAt, distanceLeft, fieldTo } from "./routes.ts";

/** About what a racer loses with a turn. */
const A_TURN = 7;
/** What a victim is worth to a racer, in squares. */
const VICTIM = { first: 1.5, spare: 0.5, toSprint: 4.5 };
/** Hindering terrain near the fight, to a monster that ambushes from it. */
const LAIR = 1.5;

export function isRace(table: Table): boolean {
  return table.rules.isOn("race");
}

/** The living rival racer with least left to run. */
export function leadingRival(table: Table, seat: Seat): Monster | undefined {
  const rivals = table.state.monsters.filter(
    (other) => other.owner !== seat && isAlive(other) && !isMinion(other),
  );
  const left = new Map(rivals.map((rival) => [rival, distanceLeft(table, rival)([])]));
  return rivals.sort((a, b) => (left.get(a) ?? 0) - (left.get(b) ?? 0))[0];
}

/** Its first victim would bring the frenzy, and with it Sprint for the rest of the game. */
export function wouldSprint(table: Table, figure: Monster): boolean {
  if (isBlooded(table, figure) || !table.rules.isOn("sprint")) return false;
  const flipped = figure.flipped || flipsOn(cardOf(table, figure).printed, "victim");
  return powersOf(table, { ...figure, flipped }).includes("sprint");
}

function racersPrize(table: Table, figure: Monster): number {
  if (wouldSprint(table, figure)) return VICTIM.toSprint;
  return isBlooded(table, figure) ? VICTIM.spare : VICTIM.first;
}

/** Rates the places where a monster could end a move, against staying put. */
export function routeRater(table: Table, figure: Monster): (route: Route) => number {
  const prize = isRace(table) ? racersPrize(table, figure) : victimValue(table);
  const taken = ({ square }: Route): number => (victimAt(table, square) ? prize : 0);
  if (isRace(table) && !isMinion(figure)) {
    const left = distanceLeft(table, figure);
    const sign = isPossessed(figure) ? -1 : 1;
    const now = left([]);
    return (route) => sign * (now - left(pathOf(route)) + taken(route));
  }
  const foes = opponentsOf(table, figure);
  const field = fieldTo(
    table,
    figure,
    [...foes, ...(isRace(table) ? [] : table.state.victims)].map(({ at }) => at),
  );
  const { range } = cardOf(table, figure).printed;
  const crowding = ({ square }: Route): number =>
    range > 0 && foes.some(({ at }) => distance(at, square) === 1) ? 1 : 0;
  const lurks = powersOf(table, figure).includes("ambush") && table.rules.isOn("ambush");
  const lair = ({ square }: Route): number =>
    lurks && terrainAt(gridOf(table), square) === Terrain.hindering && costAt(field, square) <= A_TURN
      ? LAIR
      : 0;
  return (route) =>
    taken(route) +
    lair(route) +
    0.4 * (costAt(field, figure.at) - costAt(field, route.square)) -
    crowding(route);
}

export function bestRoute(plan: MovePlan, rate: (route: Route) => number): { route?: Route; worth: number } {
  let best: { route?: Route; worth: number } = { worth: -Infinity };
  for (const route of plan.destinations) {
    const worth = rate(route);
    if (worth > best.worth) best = { route, worth };
  }
  return best;
}

/** A racer's best plain move, with the victims that it might stop for left out of account. */
export function bestRun(table: Table, figure: Monster): ReturnType<typeof bestRoute> {
  const left = distanceLeft(table, figure);
  return bestRoute(
    planMove(table, { figure, style: { rule: "movement" }, soars: figure.soaring }),
    (route: Route) => -left(pathOf(route)),
  );
}

/** What it is worth to do this much damage to a monster. */
export function harmWorth(table: Table, target: Monster, damage: number): number {
  const kills = damage >= clicksLeft(table, target);
  if (!isRace(table)) {
    const points = Math.max(10, cardOf(table, target).printed.points);
    return kills ? points : (0.7 * points * damage) / clicksLeft(table, target);
  }
  if (isMinion(target)) return kills ? 1 : 0;
  if (bodyRemains.first(table, { figure: target })) return Math.min(damage, clicksLeft(table, target));
  return kills ? 4 * A_TURN : 2 * damage;
}

export function aimWorth(table: Table, figure: Monster, strike: Strike, aim: Aim): number {
  const target = aim.figure;
  const { needs, damage, fixedDamage, penetrating } = previewOf(table, figure, strike, aim);
  const reduced = penetrating ? 0 : (reducerAgainst(table, target, "normal")?.amount ?? 0);
  const blow = strike.blow?.(target);
  const stalls = blow?.possesses || (blow?.givesToken && target.tokens === MOST_TOKENS - 1);
  const worth =
    harmWorth(table, target, fixedDamage ?? Math.max(0, damage.value - reduced)) +
    (stalls ? A_TURN : blow?.givesToken ? 1 : 0);
  const matters = !isRace(table) || target === leadingRival(table, figure.side) ? 1 : 0.4;
  const forOwner = figure.insane && target.side === figure.side ? -1 : 1;
  return forOwner * matters * chanceOfAtLeast(needs) * worth + (strike.afterwards ? 0.01 : 0);
}

/** Rates a monster's actions for the side that controls it. */
export function actionRater(table: Table, figure: Monster, inFrenzy = false): (offer: ActionOffer) => number {
  const moves = new Map<MoveStyle, number>();
  let rate: ((route: Route) => number) | undefined;
  function moveWorth(style: MoveStyle): number {
    rate ??= routeRater(table, figure);
    const chance = (7 - Math.max(1, breakAwayNeeds(table, figure, style))) / 6;
    const worth =
      moves.get(style) ??
      chance * bestRoute(planMove(table, { figure, style, soars: figure.soaring }), rate).worth;
    moves.set(style, worth);
    return worth;
  }
  return ({ key, move, strike, frenzy, rule }) => {
    if (move) return moveWorth(move) + (frenzy ? 0.1 : 0);
    if (strike) {
      const struck = { ...strike, frenzy: inFrenzy };
      return Math.max(
        ...aimsOf(table, figure, strike.kind).map((aim) => aimWorth(table, figure, struck, aim)),
      );
    }
    if (rule === "regenerate") return Math.min(wounds(table, figure), 2) * (isRace(table) ? 0.5 : 4);
    if (key === "push")
      return isRace(table) &&
        figure === racerOf(table, figure.side) &&
        distanceLeft(table, figure)([]) <= A_TURN
        ? 1
        : -1;
    return key === "clear" ? 1 : 0.05;
  };
}
