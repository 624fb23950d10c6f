/** How a greedy team plays: explore, disarm, loot, and get out. */

import { distance, NOWHERE } from "../../../boards/square/squares.ts";
import { sum } from "../../../engine/lists.ts";
import type { Seat } from "../../../engine/table.ts";
import { holdersOf, waysOnceFree } from "../base/break-away.ts";
import { sortedBy } from "../base/choices.ts";
import { type Distances, distancesTo, UNREACHABLE } from "../base/distances.ts";
import { deedTowards, lastResort, wayToAttack } from "../base/spawn-tactics.ts";
import { statOf } from "../base/values.ts";
import type { Actor, Deed, Offer } from "../model/action.ts";
import { hasRoomForChest, mayLeave } from "../model/chests.ts";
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
import { coverRetreat, takeVictim, teleport, touchArtifact } from "./detours.ts";
import { fight, hurry, moveBy, plainDeed, regenerate, reinforce, thaw } from "./tactics.ts";
import { isSpent } from "./worth.ts";

/** Speed points that a team gets through in a round, allowing for doors and fights. */
const PACE = 3;
const ROUNDS_FOR_A_CHEST = 2;
/** A rival team may stand in the way out. */
const ROUNDS_FOR_RIVALS = 6;
const TOO_HURT = 0.55;
const EARSHOT = 6;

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

function workOnChest(offers: readonly Offer[], { activation }: Actor): Deed | undefined {
  // A hasty attempt is made only when there will never be the points for a careful one.
  const keys = ["loot", "expose", "disarm-slowly", ...(activation.speed < 6 ? ["disarm"] : [])];
  const offer = keys.map((key) => offers.find(({ action }) => action.key === key)).find((found) => found);
  return offer && { offer, target: offer.targets[0] };
}

function joinFight(table: Table, actor: Actor, offers: readonly Offer[]): Deed | undefined {
  const { figure, activation } = actor;
  if (activation.done.includes("move") || statOf(table, figure, "attack") < 6) return undefined;
  const foes = enemiesOf(table, figure).filter(
    (enemy) => enemy.side === SPAWN && distance(enemy.at, figure.at) <= 10,
  );
  if (foes.length === 0) return undefined;
  return moveBy(table, actor, offers, "move", (ways) => {
    for (const foe of sortedBy(foes, (enemy) => clicksLeft(table, enemy))) {
      const way = wayToAttack(table, actor, ways, foe);
      if (way) return way;
    }
    return undefined;
  });
}

/** Nothing that it could fight or loot lies within this activation's walk. */
function hasOpenRoad({ state }: Table, { figure, activation }: Actor, distances: Distances): boolean {
  const dangers = [
    ...state.figures.filter((other) => other.side !== figure.side && isInside(other)),
    ...state.tokens,
  ];
  return (
    isInside(figure) &&
    distances(figure.at) > activation.speed &&
    dangers.every(({ at }) => distance(at, figure.at) > activation.speed / 2)
  );
}

function isQuiet(table: Table, hero: Figure): boolean {
  return enemiesOf(table, hero).every(({ at }) => distance(at, hero.at) > EARSHOT);
}

function travel(
  table: Table,
  actor: Actor,
  offers: readonly Offer[],
  distances: Distances,
): Deed | undefined {
  return (
    teleport(table, actor, offers, distances) ??
    (hasOpenRoad(table, actor, distances) ? hurry(offers) : undefined) ??
    deedTowards(table, actor, offers, distances)
  );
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
  const isFrail = isSpent(table, figure);
  const isLate = table.state.round + distances(figure.at) / PACE >= table.content.scenario.rounds;
  const isFleeing =
    isLeaving && (isFrail || isLate || !isHeld || distances(figure.at) <= actor.activation.speed);
  const hasArrived = chest !== undefined && areAdjacent(table, figure.at, chest.at);
  const isSafe = !isEngaged(table, figure);
  const hasTime = isSafe && !isLate && isInside(figure);
  return (
    (isLeaving ? plainDeed(offers, "leave") : undefined) ??
    (isLate ? undefined : thaw(actor, offers)) ??
    (hasTime ? takeVictim(table, actor, offers) : undefined) ??
    (hasTime && !isFrail && !hasArrived && isQuiet(table, figure)
      ? touchArtifact(table, actor, offers)
      : undefined) ??
    (hasTime ? regenerate(table, actor, offers) : undefined) ??
    (isHeld && isFleeing ? slipAway(table, actor, offers, distances) : undefined) ??
    (isFleeing && isInside(figure) ? coverRetreat(table, actor, offers, distances) : undefined) ??
    (isFleeing ? travel(table, actor, offers, distances) : undefined) ??
    (isSafe || !mayLeave(table, figure.side) ? workOnChest(offers, actor) : undefined) ??
    fight(table, actor, offers) ??
    (hasTime ? reinforce(table, actor, offers) : undefined) ??
    (isLate ? undefined : regenerate(table, actor, offers)) ??
    (isLeaving || isFrail ? undefined : joinFight(table, actor, offers)) ??
    (isHeld && !hasArrived ? slipAway(table, actor, offers, distances) : undefined) ??
    (hasArrived ? workOnChest(offers, actor) : travel(table, actor, offers, distances)) ??
    plainDeed(offers, "heal-self", "magic-heal-self") ??
    lastResort(table, actor, offers)
  );
}

/** Those nearest the goal go first, which clears the way for the rest. */
export function firstToAct(table: Table, heroes: readonly Figure[], seat: Seat): Figure | undefined {
  const { distances } = goalOf(table, seat);
  return sortedBy(heroes, (hero) => distances(standing(table, hero)))[0];
}
