/** Rules of thumb, all in points of build cost. They read values through the rules, but roll no dice. */
import { sum } from "../../../engine/lists.ts";
import type { Seat } from "../../../engine/table.ts";
import { chanceOfAtLeast, rollNeeded } from "../../clix/attack-roll.ts";
import { MOST_TOKENS } from "../../clix/dial.ts";
import { leastWithBlades } from "../abilities/close-combat.ts";
import { afterReducer, reducersAgainst } from "../base/damage.ts";
import { aimsOf } from "../base/targeting.ts";
import { wouldPush } from "../base/tokens.ts";
import { attackOf, damageOf, defenseOf } from "../base/values.ts";
import type { Aim, Damage, Strike } from "../model/combat.ts";
import { canUse, cardOf, clicksLeft, figuresOf, pointsOf, printedValue } from "../model/figures.ts";
import { distanceBetween } from "../model/map.ts";
import type { Figure, Table } from "../model/state.ts";

const FACES = [1, 2, 3, 4, 5, 6];
const UNLESS_5_OR_6 = 4 / 6;

/** Zero for an empty list, which is what doing nothing is worth. */
export function best(worths: readonly number[]): number {
  return worths.reduce((a, b) => Math.max(a, b), 0);
}

export function clickWorth(table: Table, figure: Figure): number {
  return pointsOf(table, figure) / cardOf(table, figure).printed.dial.length;
}

/** A knock-out is worth more than its clicks: it scores, and the figure stops acting. */
function lossFrom(table: Table, figure: Figure, taken: number): number {
  const left = clicksLeft(table, figure);
  return (
    Math.min(taken, left) * clickWorth(table, figure) + (taken >= left ? pointsOf(table, figure) / 3 + 3 : 0)
  );
}

export function harmOf(table: Table, figure: Figure, dealt: number, kind: Damage["kind"] = "normal"): number {
  const losses = reducersAgainst(table, figure, kind).map(
    (reducer) =>
      lossFrom(table, figure, afterReducer(dealt, reducer)) * (reducer.negatesOn ? UNLESS_5_OR_6 : 1),
  );
  return Math.min(lossFrom(table, figure, dealt), ...losses);
}

export function strikeHarm(table: Table, strike: Strike, figure: Figure, dealt: number): number {
  return harmOf(table, figure, dealt, strike.penetrating ? "penetrating" : "normal");
}

export function bladesHarm(table: Table, attacker: Figure, strike: Strike, figure: Figure): number {
  const least = leastWithBlades(table, attacker);
  return sum(FACES.map((face) => strikeHarm(table, strike, figure, Math.max(face, least)))) / FACES.length;
}

/** What an action token costs the figure that takes it. */
export function tokenCost(table: Table, figure: Figure): number {
  if (figure.tokens >= MOST_TOKENS || wouldPush(table, figure)) return lossFrom(table, figure, 1) + 1;
  return figure.tokens === 0 ? 0 : 0.5;
}

/** Harm to an enemy is good, and harm to a friend bad. */
function forSide(seat: Seat, figure: Figure, harm: number): number {
  return figure.side === seat ? -harm : harm;
}

function worthWithoutDamage(table: Table, strike: Strike, figure: Figure): number {
  if (strike.rule === "incapacitate") {
    if (figure.tokens >= MOST_TOKENS) return harmOf(table, figure, 1, "penetrating");
    return tokenCost(table, figure) + clickWorth(table, figure) / 2;
  }
  if (strike.rule !== "mind-control") return 1;
  const near = figuresOf(table, figure.side).filter(
    (ally) => ally !== figure && distanceBetween(table, figure, ally) <= 4,
  );
  return best(near.map((ally) => harmOf(table, ally, printedValue(table, figure, "damage")) * 0.6));
}

function worthIfHit(table: Table, attacker: Figure, strike: Strike, figure: Figure, targets: number): number {
  if (strike.noDamage) return worthWithoutDamage(table, strike, figure);
  const fixed = strike.fixedDamage?.(targets);
  if (strike.printedDefense) return lossFrom(table, figure, fixed ?? damageOf(table, attacker, strike));
  const harm = strikeHarm(table, strike, figure, fixed ?? damageOf(table, attacker, strike));
  const hasBlades =
    fixed === undefined && strike.kind === "close" && canUse(table, attacker, "blades-claws-fangs");
  // Even a blow that cannot get through has a chance of a critical hit.
  return Math.max(harm, hasBlades ? bladesHarm(table, attacker, strike, figure) : 0, 1);
}

function worthAgainst(table: Table, attacker: Figure, strike: Strike, aims: readonly Aim[]): number {
  const attack = attackOf(table, attacker, strike);
  return sum(
    aims.map((aim) => {
      const { figure } = aim;
      const evasions = strike.printedDefense
        ? []
        : ["super-senses", "shape-change"].filter((id) => canUse(table, figure, id));
      const chance =
        chanceOfAtLeast(rollNeeded(attack, defenseOf(table, aim, strike))) * UNLESS_5_OR_6 ** evasions.length;
      return forSide(
        attacker.side,
        figure,
        chance * worthIfHit(table, attacker, strike, figure, aims.length),
      );
    }),
  );
}

export function aimWorth(table: Table, attacker: Figure, strike: Strike, aim: Aim): number {
  const splashed = strike.splash?.(table, attacker, [aim.figure]) ?? [];
  return worthAgainst(table, attacker, strike, [
    aim,
    ...splashed.map((figure) => ({ figure, hindered: false })),
  ]);
}

/** An attack on the best target that there is. */
export function strikeWorth(table: Table, attacker: Figure, strike: Strike): number {
  if (strike.area) {
    const aims = strike.area(table, attacker);
    return aims.length > 0 ? worthAgainst(table, attacker, strike, aims) : 0;
  }
  return best(aimsOf(table, attacker, strike).map((aim) => aimWorth(table, attacker, strike, aim)));
}
