import { Terrain, terrainAt } from "../../../boards/square/grid.ts";
import type { Hook } from "../../../engine/rule.ts";
import { dealDamage, heal } from "../base/damage.ts";
import { powersReach } from "../base/values.ts";
import { adjacentOpponents, areAdjacent, gridOf } from "../model/map.ts";
import { fellowsOf } from "../model/monsters.ts";
import {
  attackValue,
  bloodedAnyway,
  damageValue,
  evasions,
  isConcealed,
  previewEffects,
  reducers,
  retaliations,
  victimSlain,
} from "../model/points.ts";
import type { Monster, Table } from "../model/state.ts";
import type { Wired } from "./wiring.ts";

export function aura({ rule, name, amount }: Wired): Hook[] {
  return [
    previewEffects.give("figure", (table, { figure }) => {
      const targets = adjacentOpponents(table, figure).filter((other) => powersReach(table, other));
      const resolve = (): void => {
        for (const target of targets)
          dealDamage(table, { rule, target, amount, kind: "normal", source: figure });
      };
      return targets.length > 0 ? { rule, name, figure, compulsory: true, resolve } : undefined;
    }),
  ];
}

/** A power that gives its number whenever the point asks. */
function answering(point: typeof reducers): (power: Wired) => Hook[] {
  return ({ rule, amount }) => [
    point.give("figure", (table, { figure }) => (powersReach(table, figure) ? { rule, amount } : undefined)),
  ];
}

export const reduces = answering(reducers);
export const evades = answering(evasions);
export const retaliates = answering(retaliations);

export function conceals({ name }: Wired): Hook[] {
  return [isConcealed.give("figure", () => `${name}: the line of fire is hindered, and so blocked.`)];
}

export function feeds({ rule, amount }: Wired): Hook[] {
  return [
    victimSlain.on("figure", (table, { figure }) => {
      if (powersReach(table, figure)) heal(table, figure, { rule, clicks: amount, toGreen: true });
    }),
  ];
}

export function ambushes({ amount }: Wired): Hook[] {
  const bonus = (table: Table, { figure }: { figure: Monster }): number | undefined =>
    !figure.soaring && terrainAt(gridOf(table), figure.at) === Terrain.hindering && powersReach(table, figure)
      ? amount
      : undefined;
  return [attackValue.add("figure", bonus), damageValue.add("figure", bonus)];
}

export function alwaysBlooded(): Hook[] {
  return [bloodedAnyway.give("figure", (table, { figure }) => powersReach(table, figure) || undefined)];
}

export function gangsUp({ amount }: Wired): Hook[] {
  return [
    attackValue.add("figure", (table, { figure, targets = [] }) => {
      const helps = (fellow: Monster): boolean =>
        fellow !== figure && targets.some((target) => areAdjacent(table, fellow, target));
      return powersReach(table, figure) ? amount * fellowsOf(table, figure).filter(helps).length : undefined;
    }),
  ];
}
