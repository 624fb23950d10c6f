/** How Spawn fight when nobody runs them. */
import type { Way } from "../../../boards/square/costs.ts";
import { distance, type Square } from "../../../boards/square/squares.ts";
import { must } from "../../../engine/errors.ts";
import type { Seat } from "../../../engine/table.ts";
import { chanceOfAtLeast } from "../../clix/attack-roll.ts";
import type { Door } from "../layout/dungeon.ts";
import type { Actor, Deed, Offer, Strike } from "../model/action.ts";
import { cardOf, isInside } from "../model/figures.ts";
import { enemiesBeside, figureAt } from "../model/map.ts";
import { actionCost } from "../model/points.ts";
import { type Figure, SPAWN, type Table } from "../model/state.ts";
import { sortedBy } from "./choices.ts";
import { type Distances, distancesToAny, leadsOn } from "./distances.ts";
import { turnRule } from "./sections.ts";
import { CLOSE, SHOOT } from "./strikes.ts";
import { aimAt, rangeOf } from "./targeting.ts";
import { statOf } from "./values.ts";

const OPEN_AND_STEP = 3;
const OPEN_AND_STRIKE = 6;

/** Whom the Spawn go for when this seat runs them: anybody but its own team. */
function preyOf({ state }: Table, seat: Seat | null, hunter?: Figure): Figure[] {
  const isPrey = (figure: Figure): boolean =>
    figure.side !== (hunter?.side ?? SPAWN) && figure.side !== seat && isInside(figure);
  return state.figures.filter(isPrey);
}

export function distancesToPrey(table: Table, seat: Seat | null, hunter?: Figure): Distances {
  return distancesToAny(
    table,
    preyOf(table, seat, hunter).map(({ at }) => at),
  );
}

function bestAttackOn(
  table: Table,
  actor: Actor,
  offers: readonly Offer[],
  target: Figure,
): Deed | undefined {
  const worth = ({ action }: Offer): number => {
    const prospect = action.aim === "thing" ? action.prospect?.(table, actor, target) : undefined;
    return prospect ? chanceOfAtLeast(prospect.needs) * prospect.clicks : 0;
  };
  const able = offers.filter(({ action, targets }) => action.strike && targets.includes(target));
  const [offer] = able.length > 1 ? sortedBy(able, (each) => -worth(each)) : able;
  return offer && { offer, target };
}

/** The cheapest of these ways that leaves it able to attack the target. */
export function wayToAttack(
  table: Table,
  actor: Actor,
  ways: readonly Way[],
  target: Figure,
): Way | undefined {
  const { figure, activation } = actor;
  if (activation.hasAttacked) return undefined;
  const { range } = cardOf(table, figure);
  const plans = (range > 0 ? [SHOOT, CLOSE] : [CLOSE]).map((action) => ({
    strike: action.strike as Strike,
    reach: rangeOf(table, figure, action.strike as Strike),
    spare: activation.points - actionCost.of(table, action.cost, { figure, activation, action }),
  }));
  const canStrikeFrom = (square: Square, strike: Strike, reach: number): boolean =>
    distance(square, target.at) <= reach &&
    typeof aimAt(table, figure, target, strike, square) !== "string" &&
    (strike.kind === "close" || enemiesBeside(table, figure, square).length === 0);
  return ways.find(({ square, cost }) =>
    plans.some(({ strike, reach, spare }) => cost <= spare && canStrikeFrom(square, strike, reach)),
  );
}

/** The way that gets nearest the goal, if any gets nearer than `from`. */
export function wayTowards(ways: readonly Way[], from: Square, distances: Distances): Way | undefined {
  let best: Way | undefined;
  for (const way of ways) if (distances(way.square) < distances(best?.square ?? from)) best = way;
  return best;
}

/** An iron door swings shut again, so it is worth opening only with the points to go, or strike, through it. */
function isWorthOpening(table: Table, { figure, activation }: Actor, { kind, sides }: Door): boolean {
  const blocker = sides.map((side) => figureAt(table, side)).find((other) => other && other !== figure);
  return kind === "wooden" || activation.points >= (blocker ? OPEN_AND_STRIKE : OPEN_AND_STEP);
}

/** The next step on a shortest way to a goal: through a door that is in the way, or as far as it can walk. */
export function deedTowards(
  table: Table,
  actor: Actor,
  offers: readonly Offer[],
  distances: Distances,
): Deed | undefined {
  const { at } = actor.figure;
  const opening = offers.find(({ action }) => action.key === "open");
  const door = opening?.targets.find(
    (target) => leadsOn(target as Door, at, distances) && isWorthOpening(table, actor, target as Door),
  );
  if (opening && door) return { offer: opening, target: door };
  for (const offer of offers) {
    const way =
      offer.action.aim === "square" &&
      offer.action.kind === "move" &&
      wayTowards(offer.action.ways(table, actor), at, distances);
    if (way) return { offer, way };
  }
  return undefined;
}

/** Whatever it may do that ends its activation soonest. */
export function lastResort(table: Table, actor: Actor, offers: readonly Offer[]): Deed {
  const offer = must(offers.at(-1), "offer");
  return {
    offer,
    target: offer.targets[0],
    ...(offer.action.aim === "square" && { way: offer.action.ways(table, actor)[0] }),
  };
}

export function planForSpawn(table: Table, actor: Actor, offers: readonly Offer[]): Deed {
  const { figure, activation } = actor;
  const moving = offers.find(({ action }) => action.key === "move");
  const ways = moving?.action.aim === "square" ? moving.action.ways(table, actor) : [];
  for (const target of sortedBy(preyOf(table, activation.seat, figure), (prey) =>
    statOf(table, prey, "defense"),
  )) {
    const attack = bestAttackOn(table, actor, offers, target);
    if (attack) return attack;
    // One approach is enough: if it has not led to an attack, something forbids one.
    const way = moving && !activation.done.includes("move") && wayToAttack(table, actor, ways, target);
    if (way) return { offer: moving, way };
  }
  const isIdle = !activation.hasAttacked && enemiesBeside(table, figure).length === 0;
  const advance =
    isIdle && deedTowards(table, actor, offers, distancesToPrey(table, activation.seat, figure));
  return advance || lastResort(table, actor, offers);
}

export const automaticSpawn = turnRule({
  id: "automatic-spawn",
  name: "Spawn that run themselves",
  summary:
    "In a solitaire game, the Spawn and tokens nearest a Hero take the activations first. Each attacks the Hero with the lowest defence that it can reach, and otherwise takes the cheapest way toward the nearest Hero. Every other choice that would be the opponent's is made for them.",
  rulings: [
    "They open doors that are in their way, use their most damaging attack, and do not break away unless they must.",
  ],
  unconfirmed: "All of this is our own procedure.",
});
