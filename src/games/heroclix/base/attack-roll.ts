import { totalAndDoubles } from "../../../engine/dice.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { listed, type Sentence, say } from "../../../engine/sentence.ts";
import { type Critical, criticalOf, isHit, rollNeeded } from "../../clix/attack-roll.ts";
import type { Attack } from "../model/combat.ts";
import { eventKind, type Teller } from "../model/events.ts";
import type { Table } from "../model/state.ts";
import { type Rerolled, rerolledBy, type Standing, withRerolls } from "./rerolls.ts";
import { attackOf, defenseOf } from "./values.ts";

export interface AttackRoll {
  figure: string;
  kind: "close" | "range";
  dice: number[];
  attack: number;
  total: number;
  critical: Critical;
  targets: Array<{ figure: string; defense: number; hit: boolean }>;
  rerolled: Rerolled;
}

function verdict({ targets, critical }: AttackRoll, tell: Teller): Sentence {
  if (critical) return say`${tell.rule("criticals", `Critical ${critical}`)}!`;
  const struck = targets.filter(({ hit }) => hit).map(({ figure }) => tell.name(figure));
  if (struck.length === 0) return say`Miss.`;
  return targets.length === 1 ? say`Hit.` : say`Hits ${listed(struck)}.`;
}

export const attacked = eventKind<AttackRoll>("attacked", (event, tell) => {
  const { figure, kind, dice, attack, total, targets, rerolled, rule } = event;
  const victims = listed(targets.map((target) => tell.name(target.figure)));
  const means =
    rule === "attacks" ? [] : say` with ${tell.rule(rule, rule === "objects" ? "an object" : undefined)}`;
  const opening = rerolled
    ? rerolledBy(rerolled, tell)
    : say`${tell.name(figure)} ${kind === "close" ? "strikes" : "shoots"} ${victims}${means}`;
  const defenses = listed(targets.map(({ defense }) => String(defense)));
  return say`${opening}: ${{ dice }} + ${attack} = ${total} against ${defenses}. ${verdict(event, tell)}`;
});

function* attempt(table: Table, attack: Attack, rerolled: Rerolled): Procedure<Standing> {
  const { attacker, strike, targets } = attack;
  const { dice, total, doubles } = yield* totalAndDoubles("2d6", { by: attacker.side, for: "attack" });
  const value = attackOf(table, attacker, strike);
  attack.critical = criticalOf(total);
  attack.doubles = doubles;
  const results = targets.map((target) => {
    const defense = defenseOf(table, target, strike);
    target.hit = isHit(total, value, defense);
    target.certain = attack.critical === "hit";
    return { figure: target.figure.id, defense, hit: target.hit };
  });
  attacked.emit(table, strike.rule, attacker.side, {
    figure: attacker.id,
    kind: strike.kind,
    dice,
    attack: value,
    total: total + value,
    critical: attack.critical,
    targets: results,
    rerolled,
  });
  return {
    roller: attacker,
    kind: "attack",
    dice,
    succeeded: results.some(({ hit }) => hit),
    failed: results.some(({ hit }) => !hit),
    needed: rollNeeded(value, Math.min(...results.map(({ defense }) => defense))),
  };
}

/** Settles who is hit, before anyone evades. */
export function* rollAttack(table: Table, attack: Attack): Procedure {
  yield* withRerolls(table, attack.action, (rerolled) => attempt(table, attack, rerolled));
}
