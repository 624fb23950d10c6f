/** How a greedy team plays: explore, disarm, loot, and get out. */
import { distance, NOWHERE } from "../../../boards/square/squares.ts";
import { sum } from "../../../engine/dice.ts";
import type { Seat } from "../../../engine/table.ts";
import { chanceOfAtLeast } from "../../clix/attack-roll.ts";
import { holdersOf, waysOnceFree } from "../base/break-away.ts";
import { sortedBy } from "../base/choices.ts";
import { type Distances, distancesTo, UNREACHABLE } from "../base/distances.ts";
import { mayLeave } from "../base/exits.ts";
import { deedTowards, lastResort, wayToAttack } from "../base/spawn-tactics.ts";
import { statOf } from "../base/values.ts";
import type { Actor, Deed, Offer, Thing } from "../model/action.ts";
import { hasRoomForChest } from "../model/chests.ts";
import {
  clicksLeft,
  enemiesOf,
  faceOf,
  heroesOf,
  isHero,
  isInPlay,
  isInside,
  startClickOf,
} from "../model/figures.ts";
import { areAdjacent, isEngaged } from "../model/map.ts";
import { type Chest, type Figure, SPAWN, type Table } from "../model/state.ts";

/** Speed points that a team gets through in a round, allowing for doors and fights. */
const PACE = 3;
const ROUNDS_FOR_A_CHEST = 2;
/** A rival team may stand in the way out. */
const ROUNDS_FOR_RIVALS = 6;
const THEFT_IN_CLICKS = 0.9;
const TOO_HURT = 0.55;

function standing({ state }: Table, hero: Figure): number {
  return isInside(hero) ? hero.at : (state.teams[hero.side]?.entrance ?? NOWHERE);
}

function healthOf(table: Table, seat: Seat): number {
  const heroes = heroesOf(table, seat);
  const whole = sum(heroes.map((hero) => faceOf(table, hero).dial.length - startClickOf(table, hero)));
  return sum(heroes.filter(isInPlay).map((hero) => clicksLeft(table, hero))) / whole;
}

/** The chest that the team should make for, or none if it is time to go. */
function nextChest(table: Table, seat: Seat): Chest | undefined {
  const { state, content } = table;
  const heroes = heroesOf(table, seat).filter(isInPlay);
  const away = ({ at }: Chest): number =>
    Math.min(...heroes.map((hero) => distancesTo(table, at)(standing(table, hero))));
  const exit = state.teams[seat]?.exit ?? NOWHERE;
  const home = exit === NOWHERE ? undefined : distancesTo(table, exit);
  // Chests far from the exit come first, so that the team does not have to double back.
  const [chest] = sortedBy(
    state.chests.filter((each) => away(each) < UNREACHABLE),
    (each) => away(each) - (home?.(each.at) ?? 0) / 3,
  );
  if (!chest || !mayLeave(table, seat) || !home) return chest;
  const roundsNeeded = (away(chest) + home(chest.at)) / PACE + ROUNDS_FOR_A_CHEST;
  const lastRound = content.scenario.rounds - (content.teams.length > 1 ? ROUNDS_FOR_RIVALS : 0);
  const isSafe = healthOf(table, seat) > TOO_HURT || away(chest) <= 2;
  return hasRoomForChest(table, seat) && isSafe && state.round + roundsNeeded < lastRound ? chest : undefined;
}

interface Goal {
  distances: Distances;
  chest: Chest | undefined;
}

function goalOf(table: Table, seat: Seat): Goal {
  const team = table.state.teams[seat];
  const chest = nextChest(table, seat);
  return { distances: distancesTo(table, chest?.at ?? (team?.exit || team?.entrance) ?? NOWHERE), chest };
}

/** What an attack, a theft or a healing is worth, in clicks. */
function worthOf(table: Table, actor: Actor, { action }: Offer, target: Thing): number {
  const figure = table.state.figures.find((each) => each === target);
  const prospect = figure && action.aim === "thing" && action.prospect?.(table, actor, figure);
  if (!prospect) return 0;
  const chance = chanceOfAtLeast(prospect.needs);
  if (action.key === "steal") return chance * THEFT_IN_CLICKS;
  if (figure.side === actor.figure.side) return chance * (prospect.clicks - 1);
  const left = clicksLeft(table, figure);
  const isWild =
    action.key === "shockwave" &&
    table.state.figures.some(
      (other) =>
        other !== actor.figure &&
        other.side === actor.figure.side &&
        distance(other.at, actor.figure.at) <= 5,
    );
  return isWild ? 0 : chance * (Math.min(left, prospect.clicks) + (prospect.clicks >= left ? 1.5 : 0));
}

function bestStrike(table: Table, actor: Actor, offers: readonly Offer[]): Deed | undefined {
  const deeds = offers.flatMap((offer) =>
    offer.action.strike
      ? offer.targets.map((target) => ({ offer, target, worth: worthOf(table, actor, offer, target) }))
      : [],
  );
  return sortedBy(deeds, ({ worth }) => -worth).find(({ worth }) => worth > 0.15);
}

function workOnChest(offers: readonly Offer[], { activation }: Actor): Deed | undefined {
  // A hasty attempt is made only when there will never be the points for a careful one.
  const keys = ["loot", "expose", "disarm-slowly", ...(activation.speed < 6 ? ["disarm"] : [])];
  const offer = keys.map((key) => offers.find(({ action }) => action.key === key)).find((found) => found);
  return offer && { offer, target: offer.targets[0] };
}

function joinFight(table: Table, actor: Actor, offers: readonly Offer[]): Deed | undefined {
  const moving = offers.find(({ action }) => action.key === "move");
  const { figure, activation } = actor;
  if (
    moving?.action.aim !== "square" ||
    activation.done.includes("move") ||
    statOf(table, figure, "attack") < 6
  )
    return undefined;
  const foes = enemiesOf(table, figure).filter(
    (enemy) => enemy.side === SPAWN && distance(enemy.at, figure.at) <= 10,
  );
  const ways = foes.length > 0 ? moving.action.ways(table, actor) : [];
  for (const foe of sortedBy(foes, (enemy) => clicksLeft(table, enemy))) {
    const way = wayToAttack(table, actor, ways, foe);
    if (way) return { offer: moving, way };
  }
  return undefined;
}

function plainDeed(offers: readonly Offer[], ...keys: string[]): Deed | undefined {
  const offer = offers.find(({ action }) => keys.includes(action.key));
  return offer && { offer, target: offer.targets[0] };
}

/** Breaking away is no use to a figure whose way is blocked. */
function slipAway(
  table: Table,
  actor: Actor,
  offers: readonly Offer[],
  distances: Distances,
): Deed | undefined {
  const deed = plainDeed(offers, "break-away");
  const { at } = actor.figure;
  const isWorthIt =
    deed &&
    (distances(at) === 0 ||
      waysOnceFree(table, actor).some(({ square }) => distances(square) < distances(at) - 1));
  return isWorthIt ? deed : undefined;
}

export function planForHero(table: Table, actor: Actor, offers: readonly Offer[]): Deed {
  const { figure } = actor;
  const { distances, chest } = goalOf(table, figure.side);
  const isLeaving = !chest && isHero(table, figure);
  const isHeld = holdersOf(table, actor).length > 0;
  const isSpent = clicksLeft(table, figure) <= 2;
  const isLate = table.state.round + distances(figure.at) / PACE >= table.content.scenario.rounds;
  const isFleeing =
    isLeaving && (isSpent || isLate || !isHeld || distances(figure.at) <= actor.activation.speed);
  const hasArrived = chest !== undefined && areAdjacent(table, figure.at, chest.at);
  const isSafe = !isEngaged(table, figure);
  return (
    (isLeaving ? plainDeed(offers, "leave") : undefined) ??
    (isHeld && isFleeing ? slipAway(table, actor, offers, distances) : undefined) ??
    (isFleeing ? deedTowards(table, actor, offers, distances) : undefined) ??
    (isSafe || !mayLeave(table, figure.side) ? workOnChest(offers, actor) : undefined) ??
    bestStrike(table, actor, offers) ??
    (isSafe && !isLate ? plainDeed(offers, "necromancy") : undefined) ??
    (isSpent && !isLate ? plainDeed(offers, "regeneration", "regenerate") : undefined) ??
    (isLeaving || isSpent ? undefined : joinFight(table, actor, offers)) ??
    (isHeld && !hasArrived ? slipAway(table, actor, offers, distances) : undefined) ??
    (hasArrived ? workOnChest(offers, actor) : deedTowards(table, actor, offers, distances)) ??
    plainDeed(offers, "heal-self", "magic-heal-self") ??
    lastResort(table, actor, offers)
  );
}

/** Those nearest the goal go first, which clears the way for the rest. */
export function firstToAct(table: Table, heroes: readonly Figure[], seat: Seat): Figure | undefined {
  const { distances } = goalOf(table, seat);
  return sortedBy(heroes, (hero) => distances(standing(table, hero)))[0];
}
