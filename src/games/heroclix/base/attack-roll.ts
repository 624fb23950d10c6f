import { totalAndDoubles } from "../../../engine/dice.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { criticalOf, isHit, rollNeeded } from "../../clix/attack-roll.ts";
import { type AttackRoll, type Rerolled, tellAttack } from "../../clix/log.ts";
import type { Attack } from "../model/combat.ts";
import { eventKind } from "../model/events.ts";
import type { Table } from "../model/state.ts";
import { type Standing, withRerolls } from "./rerolls.ts";
import { attackOf, defenseOf } from "./values.ts";

export const attacked = eventKind<AttackRoll>("attacked", tellAttack);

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
