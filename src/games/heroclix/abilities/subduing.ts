import type { Procedure } from "../../../engine/procedure.ts";
import type { Rule } from "../../../engine/rule.ts";
import { say } from "../../../engine/sentence.ts";
import { MOST_TOKENS } from "../../clix/dial.ts";
import { grantAction } from "../base/actions.ts";
import { attackAction, CLOSE_ATTACK, RANGE_ATTACK } from "../base/attack.ts";
import { dealDamage } from "../base/damage.ts";
import { moveAction } from "../base/move.ts";
import { giveToken } from "../base/tokens.ts";
import type { Action, ActionOffer, Attack, Strike } from "../model/combat.ts";
import { eventKind } from "../model/events.ts";
import type { Figure, Table } from "../model/state.ts";
import { POWERS } from "../terms/powers.ts";
import { offering, power } from "./power.ts";

/** A CLOSE and a RANGE action for an attack that does something other than damage. */
function eitherWay(rule: "incapacitate" | "mind-control", effect: Partial<Strike>): ActionOffer[] {
  return (["close", "range"] as const).map((kind) =>
    attackAction(`${rule}-${kind}`, `${POWERS[rule].name} (${kind})`, {
      rule,
      kind,
      noDamage: true,
      ...effect,
    }),
  );
}

function* stun(table: Table, { action, attacker }: Attack, target: Figure): Procedure {
  if (target.tokens < MOST_TOKENS) giveToken(table, action, target, "incapacitate");
  else
    yield* dealDamage(table, {
      rule: "incapacitate",
      target,
      amount: 1,
      kind: "penetrating",
      source: attacker,
    });
}

const incapacitate = power("incapacitate", {
  summary:
    "CLOSE or RANGE: an attack that gives each figure hit an action token instead of damage. One that already has two is dealt 1 penetrating damage.",
  hooks: () => offering(...eitherWay("incapacitate", { onHit: stun })),
});

const controlled = eventKind<{ figure: string; by: string }>(
  "controlled",
  ({ rule, figure, by }, tell) =>
    say`${tell.name(figure)} falls under ${tell.name(by)}'s ${tell.rule(rule)}.`,
);

const PUPPET_MOVE = moveAction("move", "Move", { rule: "mind-control", halfSpeed: true });
const PUPPET_ATTACKS = [CLOSE_ATTACK, RANGE_ATTACK];

function* control(table: Table, { action, attacker }: Attack, figure: Figure): Procedure {
  const ownSide = figure.side;
  figure.side = attacker.side;
  controlled.emit(table, "mind-control", attacker.side, { figure: figure.id, by: attacker.id });
  const orders: Action = { figure, type: "power", aftermath: action.aftermath };
  const first = yield* grantAction(table, orders, "Mind Control", [PUPPET_MOVE, ...PUPPET_ATTACKS]);
  if (first)
    yield* grantAction(table, orders, "Mind Control", first === PUPPET_MOVE ? PUPPET_ATTACKS : [PUPPET_MOVE]);
  figure.side = ownSide;
}

const mindControl = power("mind-control", {
  summary:
    "CLOSE or RANGE, with a range of at least 4: an attack that deals no damage. Each figure hit, in turn, joins your side for a move at half speed and a plain attack, in either order.",
  rulings: [
    "A controlled figure that fails to break away loses its attack, but any other figure hit is still controlled.",
  ],
  hooks: () => offering(...eitherWay("mind-control", { minimumRange: 4, onHit: control })),
});

export const SUBDUING_POWERS: readonly Rule[] = [incapacitate, mindControl];
