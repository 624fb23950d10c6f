import { totalAndDoubles } from "../../../engine/dice.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { leastNeeded, readAttack } from "../../clix/attack-roll.ts";
import { type AttackRoll, type Rerolled, tellAttack } from "../../clix/log.ts";
import type { Attack } from "../model/combat.ts";
import { eventKind } from "../model/events.ts";
import type { Table } from "../model/state.ts";
import { type Standing, withRerolls } from "./rerolls.ts";
import { attackOf, defenseOf } from "./values.ts";

export const attacked = eventKind<AttackRoll>("attacked", tellAttack);

function* attempt(table: Table, attack: Attack, rerolled: Rerolled): Procedure<Standing> {
  const { attacker, strike, targets } = attack;
  const roll = yield* totalAndDoubles("2d6", { by: attacker.side, for: "attack" });
  const reading = readAttack(roll, attackOf(table, attacker, strike), targets, (target) =>
    defenseOf(table, target, strike),
  );
  attack.critical = reading.critical;
  attack.doubles = roll.doubles;
  for (const target of targets) target.certain = attack.critical === "hit";
  attacked.emit(table, strike.rule, attacker.side, {
    figure: attacker.id,
    kind: strike.kind,
    ...reading,
    rerolled,
  });
  return {
    roller: attacker,
    kind: "attack",
    dice: roll.dice,
    succeeded: targets.some(({ hit }) => hit),
    failed: targets.some(({ hit }) => !hit),
    needed: leastNeeded(reading),
  };
}

/** Settles who is hit, before anyone evades. */
export function* rollAttack(table: Table, attack: Attack): Procedure {
  yield* withRerolls(table, attack.action, (rerolled) => attempt(table, attack, rerolled));
}
