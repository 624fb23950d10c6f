import { Rating } from "../../../boards/square/lines.ts";
import { distance } from "../../../boards/square/squares.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { rollNeeded } from "../../clix/attack-roll.ts";
import { refusals, type StrikePreview, targetQuestion } from "../../clix/targets.ts";
import type { Aim, Strike } from "../model/combat.ts";
import { adjacentOpponents, areAdjacent } from "../model/map.ts";
import { cardOf, chooserFor, hasSymbol, isIn, nameOf, opponentsOf, printedValue } from "../model/monsters.ts";
import {
  attackValue,
  damageValue,
  defenseValue,
  evasions,
  isConcealed,
  isSheltered,
  retaliations,
} from "../model/points.ts";
import type { Monster, Table } from "../model/state.ts";
import { reducerAgainst } from "./damage.ts";
import { lineBetween } from "./sight.ts";
import { rangeOf } from "./values.ts";

/** A legal target, or why it is not one. */
export type Verdict = Aim | string;

const GIANT_REACH = 2;
const BLOCKED = "The line of fire is blocked.";

function closeAim(table: Table, attacker: Monster, figure: Monster): Verdict {
  const reach = hasSymbol(table, attacker, "giant") ? GIANT_REACH : 1;
  if (distance(attacker.at, figure.at) > reach) return "It is too far for a close attack.";
  if (figure.soaring && !attacker.soaring) return "It is soaring out of reach.";
  if (areAdjacent(table, attacker, figure)) return { figure, hindered: false };
  if (reach === 1) return "It is not adjacent: a wall, a door or a change of level is in the way.";
  return lineBetween(table, attacker, figure) === Rating.blocked ? BLOCKED : { figure, hindered: false };
}

function rangeAim(table: Table, attacker: Monster, figure: Monster): Verdict {
  if (distance(attacker.at, figure.at) > rangeOf(table, attacker, figure)) return "It is out of range.";
  if (adjacentOpponents(table, attacker).length > 0) return "No range attacks while next to an opponent.";
  const line = lineBetween(table, attacker, figure);
  if (line === Rating.blocked) return BLOCKED;
  const hindered = line === Rating.hindered;
  return (hindered && isConcealed.first(table, { figure })) || { figure, hindered };
}

export function aimAt(table: Table, attacker: Monster, kind: Strike["kind"], figure: Monster): Verdict {
  if (attacker.soaring && !figure.soaring) return "A soaring monster attacks only other soarers.";
  const verdict = (kind === "close" ? closeAim : rangeAim)(table, attacker, figure);
  if (typeof verdict === "string") return verdict;
  if (isIn(table, figure, "intangible")) return "It is intangible.";
  return isSheltered.first(table, { figure }) ?? verdict;
}

export function aimsOf(table: Table, attacker: Monster, kind: Strike["kind"]): Aim[] {
  if (kind === "range" && cardOf(table, attacker).printed.range === 0) return [];
  const aims: Aim[] = [];
  for (const figure of opponentsOf(table, attacker)) {
    const verdict = aimAt(table, attacker, kind, figure);
    if (typeof verdict !== "string") aims.push(verdict);
  }
  return aims;
}

export function previewOf(
  table: Table,
  figure: Monster,
  strike: Strike,
  { figure: target, hindered }: Aim,
): StrikePreview {
  const attack = attackValue.explain(table, printedValue(table, figure, "attack"), {
    figure,
    targets: [target],
  });
  const defense = defenseValue.explain(table, printedValue(table, target, "defense"), {
    figure: target,
    hindered,
  });
  const { instead, penetrating = false } = strike.blow?.(target) ?? {};
  const reducer = instead || penetrating ? undefined : reducerAgainst(table, target, "normal");
  const close = (point: typeof evasions, text: (amount: number) => string): StrikePreview["notes"] =>
    strike.kind === "close"
      ? point.all(table, { figure: target }).map(({ rule, amount }) => ({ rule, text: text(amount) }))
      : [];
  return {
    rule: strike.rule,
    kind: strike.kind,
    attack,
    defense,
    damage: damageValue.explain(table, printedValue(table, figure, "damage"), { figure, strike, target }),
    needs: rollNeeded(attack.value, defense.value),
    hindered,
    fixedDamage: instead === "none" ? 0 : (instead?.unavoidable ?? null),
    penetrating,
    notes: [
      ...(reducer ? [{ rule: reducer.rule, text: `reduces the damage by ${reducer.amount}.` }] : []),
      ...close(evasions, (amount) => `evades the hit on ${amount} or more.`),
      ...close(retaliations, (amount) => `deals the attacker ${amount} if it is damaged.`),
    ],
  };
}

function targetLimit(table: Table, attacker: Monster, strike: Strike): number {
  return strike.kind === "close" ? 1 : cardOf(table, attacker).printed.targets;
}

export const chooseTarget = targetQuestion<Table, Monster, Strike, Aim>({
  nameOf,
  limit: (table, { figure, strike }) => targetLimit(table, figure, strike),
  preview: (table, { figure, strike }, aim) => previewOf(table, figure, strike, aim),
  whyNot: (table, { figure, strike }) =>
    refusals(opponentsOf(table, figure), (other) => aimAt(table, figure, strike.kind, other)),
});

export function* chooseTargets(table: Table, figure: Monster, strike: Strike): Procedure<Aim[]> {
  const chosen: Aim[] = [];
  let aims = aimsOf(table, figure, strike.kind);
  while (aims.length > 0 && chosen.length < targetLimit(table, figure, strike)) {
    const options: Array<Aim | "done"> = chosen.length > 0 ? [...aims, "done"] : aims;
    const aim = yield* chooseTarget.ask(chooserFor(table, figure), options, { figure, strike, chosen });
    if (aim === "done") break;
    chosen.push(aim);
    aims = aims.filter((other) => other !== aim);
  }
  return chosen;
}
