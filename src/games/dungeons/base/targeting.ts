import { distance, type Square } from "../../../boards/square/squares.ts";
import { halved } from "../../clix/dial.ts";
import type { Door } from "../layout/dungeon.ts";
import type { Blow, Strike } from "../model/action.ts";
import { cardOf, isInside, nameOf } from "../model/figures.ts";
import {
  boardOf,
  canSee,
  doorsAt,
  figureAt,
  figureBetween,
  friendsBeside,
  isEngaged,
  isHindered,
  isShut,
  isWithin,
  rangeBetween,
} from "../model/map.ts";
import { closeReach, resistsMagic, untargetable } from "../model/points.ts";
import type { Figure, Table } from "../model/state.ts";
import { combatRule } from "./sections.ts";

export function rangeOf(table: Table, figure: Figure, strike: Strike): number {
  if (strike.kind === "close") return strike.onlyAdjacent ? 1 : closeReach.of(table, 1, { figure });
  const { range } = cardOf(table, figure);
  return strike.halfRange ? halved(range) : range;
}

/** Why it cannot shoot at all just now, if so. */
export function whyNoShot(table: Table, figure: Figure): string | undefined {
  if (cardOf(table, figure).range === 0) return "It has no ranged attack.";
  return isEngaged(table, figure) ? "It cannot shoot while next to an enemy." : undefined;
}

/** Why there is no line of fire from a figure to a square within this range, if so. */
export function whyNoLine(
  table: Table,
  from: Square,
  to: Square,
  range: number,
  needsNoLine = false,
): string | undefined {
  if (!isWithin(from, to, range))
    return `It is ${rangeBetween(from, to)} squares away, and the range is ${range}.`;
  if (needsNoLine) return undefined;
  if (!canSee(table, from, to)) return "A wall, a shut door or a shadow blocks the line of fire.";
  const blocker = figureBetween(table, from, to);
  return blocker && `${nameOf(table, blocker)} blocks the line of fire.`;
}

export function blowOn(target: Figure, hindered = false): Blow {
  return { target, hindered, hit: false, taken: 0 };
}

/** The blow that an attack would aim at an enemy, or why there can be none. `from` is where the attacker stands. */
export function aimAt(
  table: Table,
  figure: Figure,
  target: Figure,
  strike: Strike,
  from = figure.at,
): Blow | string {
  let hindered = false;
  if (strike.kind === "close") {
    const reach = rangeOf(table, figure, strike);
    if (
      distance(from, target.at) > reach ||
      !canSee(table, from, target.at) ||
      figureBetween(table, from, target.at, figure)
    )
      return reach > 1 ? "It is out of reach." : "It is not adjacent.";
  } else {
    const noLine = whyNoLine(table, from, target.at, rangeOf(table, figure, strike), strike.needsNoLine);
    if (noLine) return noLine;
    const [friend] = friendsBeside(table, figure, target.at);
    if (friend) return `It is next to ${nameOf(table, friend)}, a friend of the shooter.`;
    hindered = !strike.needsNoLine && isHindered(table, from, target.at);
  }
  if (strike.isMagic && resistsMagic.first(table, { figure: target })) return "Magic does not affect it.";
  return untargetable.first(table, { target, strike, hindered }) ?? blowOn(target, hindered);
}

export function targetsOf(table: Table, figure: Figure, strike: Strike): Figure[] {
  const targets: Figure[] = [];
  if (!isInside(figure)) return targets;
  const reach = rangeOf(table, figure, strike);
  for (const target of table.state.figures) {
    if (target.side === figure.side || distance(figure.at, target.at) > reach || !isInside(target)) continue;
    if (typeof aimAt(table, figure, target, strike) !== "string") targets.push(target);
  }
  return targets.length > 0 && strike.kind === "range" && whyNoShot(table, figure) ? [] : targets;
}

/** The square in front of a door, as seen from somewhere. */
export function nearSideOf(door: Door, from: Square): Square {
  const [a, b] = door.sides;
  return rangeBetween(from, a) <= rangeBetween(from, b) ? a : b;
}

/** The shut doors that an attack could break. */
export function doorsInReach(table: Table, figure: Figure, strike: Strike): Door[] {
  if (!strike.breaksDoors || !isInside(figure)) return [];
  if (strike.kind === "close") return doorsAt(table, figure.at).filter((door) => isShut(table, door));
  if (whyNoShot(table, figure)) return [];
  const range = rangeOf(table, figure, strike);
  return boardOf(table).doors.filter((door) => {
    if (!isShut(table, door) || distance(figure.at, door.sides[0]) > range + 1) return false;
    const front = nearSideOf(door, figure.at);
    if (!isWithin(figure.at, front, range)) return false;
    if (strike.needsNoLine) return true;
    if (strike.ignoresAbilities) return canSee(table, figure.at, front);
    return !whyNoLine(table, figure.at, front, range) && (figureAt(table, front) ?? figure) === figure;
  });
}

export const lineOfFire = combatRule({
  id: "line-of-fire",
  name: "Range and line of fire",
  summary:
    "A figure cannot shoot while it is next to an enemy, nor at a target that is next to one of its friends. The distance is the number of squares that the line from centre to centre crosses, counting the target's and not the shooter's. Figures, walls, shut doors and shadowed squares on the line block it; chests, tokens, water and crevasses do not.",
  rulings: [
    "A shadow blocks lines that pass through it, but a figure standing in one can shoot and be shot.",
  ],
  unconfirmed:
    "That a square touched only at its corner is not crossed, and that tokens, water and crevasses block nothing, are our reading.",
});

export const hinderingTerrain = combatRule({
  id: "hindering",
  name: "Hindering terrain",
  summary: "Hindering terrain on the line of fire, or under the target, gives +1 defence against a shot.",
  unconfirmed: "That it counts once, however much of it there is, is our reading.",
});
