import type { Square } from "../../../boards/square/squares.ts";
import { distance, sidesOf } from "../../../boards/square/squares.ts";
import type { Judge } from "../../../engine/judgement.ts";
import { judge } from "../../../engine/judgement.ts";
import { sum } from "../../../engine/lists.ts";
import { chanceOfAtLeast } from "../../clix/attack-roll.ts";
import { blastable, chooseBlasted, poisonable } from "../abilities/close-combat.ts";
import { choosePatient, patientsOf, supportNeeds } from "../abilities/healing.ts";
import { chooseMarker } from "../abilities/markers.ts";
import {
  chooseLifted,
  chooseLiftedObject,
  chooseLiftedSquare,
  landingsFor,
  liftable,
} from "../abilities/telekinesis.ts";
import type { Outwittable } from "../abilities/wits.ts";
import {
  chooseOutwitted,
  choosePerplexed,
  choosePowerLost,
  chooseTweak,
  outwitTargets,
  outwittable,
} from "../abilities/wits.ts";
import { actionsLeft, attacksOf, whyNoCostedAction } from "../base/actions.ts";
import { chooseBreakable } from "../base/destroy.ts";
import { flightOf } from "../base/knock-back.ts";
import { attackOf, rangeOf } from "../base/values.ts";
import { chooseFollower } from "../house/leadership.ts";
import { cardOf, clicksLost, enemiesOf, figuresOf, pointsOf, printedValue } from "../model/figures.ts";
import { distanceBetween, figureAt, isEngaged } from "../model/map.ts";
import type { Figure, Table } from "../model/state.ts";
import { isPower, POWERS } from "../terms/powers.ts";
import { attackWorth } from "./attacking.ts";
import { squareRater } from "./moving.ts";
import { best, clickWorth, harmOf } from "./worth.ts";

/** For a free action that should come before any costed one. */
export const FIRST = 1000;

function nearestEnemy(table: Table, figure: Figure, square: Square = figure.at): number {
  return Math.min(Infinity, ...enemiesOf(table, figure).map(({ at }) => distance(at, square)));
}

function canStillAct(table: Table, figure: Figure): boolean {
  return whyNoCostedAction(table, figure, actionsLeft(table)) === undefined;
}

/** Roughly what it could do this turn, without finding any path. */
function menace(table: Table, figure: Figure): number {
  if (!canStillAct(table, figure)) return 0;
  const now = best(
    attacksOf(table, figure, ["close", "range", "power"]).map((offer) => attackWorth(table, figure, offer)),
  );
  const reach = printedValue(table, figure, "speed") / 2 + Math.max(1, cardOf(table, figure).printed.range);
  return now > 0 || nearestEnemy(table, figure) > reach ? now : printedValue(table, figure, "damage");
}

function blastWorth(table: Table, figure: Figure, enemy: Figure): number {
  return 1 + harmOf(table, enemy, flightOf(table, figure, enemy, 3).damage);
}

function cureWorth(table: Table, medic: Figure, patient: Figure): number {
  return (
    chanceOfAtLeast(supportNeeds(table, medic, patient)) *
    Math.min(2.5, clicksLost(table, patient)) *
    clickWorth(table, patient)
  );
}

function lossOfPower({ id, showing }: Outwittable): number {
  if (!showing) return 0;
  if (!isPower(id)) return 2;
  if (id === "earthbound-neutralized" || id === "battle-fury") return -1;
  if (["impervious", "invincible", "invulnerability", "hypersonic-speed", "mastermind"].includes(id))
    return 4;
  return POWERS[id].slot === "defense" ? 3 : 1;
}

function outwitWorth(table: Table, enemy: Figure): number {
  return (
    (best(outwittable(table, enemy).map(lossOfPower)) * pointsOf(table, enemy)) /
    (2 + nearestEnemy(table, enemy))
  );
}

/** A friend is set down where it can fight at once; an enemy is not worth the action. */
function liftWorth(table: Table, user: Figure, lifted: Figure): number {
  if (lifted.side !== user.side || isEngaged(table, lifted)) return 0;
  const rate = squareRater(table, lifted);
  const gain = Math.max(...landingsFor(table, user, lifted.at, lifted).map(rate)) - rate(lifted.at);
  return gain * (canStillAct(table, lifted) ? 2 : 1);
}

/** Smoke is for enemies locked in a fight, and for friends who could be shot at. */
function smokeWorth(table: Table, figure: Figure, square: Square): number {
  const standing = figureAt(table, square);
  if (!standing) return 0;
  if (standing.side !== figure.side) return isEngaged(table, standing) ? 2 : 0.5;
  return !isEngaged(table, standing) && nearestEnemy(table, standing) <= 8 ? 1 : 0;
}

/** A barrier is for a figure that would rather not be reached. */
function barrierWorth(table: Table, figure: Figure): number {
  const gap = nearestEnemy(table, figure);
  return gap > 1 && gap <= 5 && figure.tokens === 0 ? 2.5 : 0;
}

/** The actions that neither move nor attack, by key. */
export const POWER_WORTH: Record<string, (table: Table, figure: Figure) => number> = {
  perplex: () => FIRST,
  outwit: (table, figure) =>
    best(outwitTargets(table, figure).map((enemy) => outwitWorth(table, enemy))) > 0 ? FIRST : 0,
  poison: (table, figure) =>
    poisonable(table, figure).some((enemy) => harmOf(table, enemy, 1) > 0) ? FIRST + 1 : 0,
  regeneration: (table, figure) => Math.min(2, clicksLost(table, figure)) * clickWorth(table, figure),
  support: (table, figure) =>
    best(patientsOf(table, figure).map((patient) => cureWorth(table, figure, patient))),
  "force-blast": (table, figure) =>
    best(blastable(table, figure).map((enemy) => blastWorth(table, figure, enemy))),
  telekinesis: (table, figure) =>
    best(liftable(table, figure).map((lifted) => liftWorth(table, figure, lifted))),
  barrier: barrierWorth,
  "smoke-cloud": (table, figure) => {
    const range = rangeOf(table, figure, { minimumRange: 4 });
    const near = [...figuresOf(table, figure.side), ...enemiesOf(table, figure)].filter(
      (other) => distanceBetween(table, figure, other) <= range,
    );
    return sum(near.map(({ at }) => smokeWorth(table, figure, at)));
  },
};

export const POWER_JUDGES: readonly Judge[] = [
  judge(
    choosePerplexed,
    (table, { figure }) =>
      (target) =>
        target.side === figure.side ? menace(table, target) + pointsOf(table, target) / 1000 : -1,
  ),
  judge(chooseTweak, (table, { figure, target }) => {
    const offense = attackOf(table, target) >= 10 ? "damage" : "attack";
    const wanted = target.side === figure.side && menace(table, target) > 0 ? offense : "defense";
    return ({ value, by }) => Number(value === wanted) * (target.side === figure.side ? by : -by);
  }),
  judge(chooseOutwitted, (table) => (enemy) => outwitWorth(table, enemy)),
  judge(choosePowerLost, () => lossOfPower),
  judge(
    choosePatient,
    (table, { figure }) =>
      (patient) =>
        cureWorth(table, figure, patient),
  ),
  judge(
    chooseBlasted,
    (table, { figure }) =>
      (enemy) =>
        blastWorth(table, figure, enemy),
  ),
  judge(chooseFollower, (table) => (friend) => pointsOf(table, friend) * friend.tokens),
  judge(
    chooseLifted,
    (table, { figure }) =>
      (lifted) =>
        liftWorth(table, figure, lifted),
  ),
  judge(
    chooseLiftedObject,
    () =>
      ({ weight }) =>
        Number(weight === "heavy"),
  ),
  judge(chooseLiftedSquare, (table, { figure, lifted }) => {
    if (!lifted) return (square) => -distance(figure.at, square);
    const rate = squareRater(table, lifted);
    return (square) => (lifted.side === figure.side ? rate(square) : -rate(square));
  }),
  judge(chooseMarker, (table, { figure, screen }) => (square) => {
    if (square === "done") return -Infinity;
    const towardsTheFight = -nearestEnemy(table, figure, square) / 10;
    return (
      towardsTheFight +
      (screen.kind === "smoke" ? smokeWorth(table, figure, square) : -distance(figure.at, square))
    );
  }),
  judge(
    chooseBreakable,
    (table, { figure }) =>
      (thing) =>
        "weight" in thing
          ? -Infinity
          : -nearestEnemy(table, figure, "edge" in thing ? sidesOf(thing.edge)[0] : thing.square),
  ),
];
