import { question } from "../../../engine/question.ts";
import type { Hook, Rule } from "../../../engine/rule.ts";
import { setting } from "../../../engine/settings.ts";
import { always } from "../../clix/picking.ts";
import { attackAction, makeAttack } from "../base/attack.ts";
import { FROM_A_COPY, FROM_OTHER_EDITIONS } from "../base/sections.ts";
import type { Strike } from "../model/combat.ts";
import { nameOf } from "../model/figures.ts";
import { areAdjacentFriends } from "../model/map.ts";
import { attackValue, damageTaken, damageValue, evasionBonus } from "../model/points.ts";
import type { Figure, Table } from "../model/state.ts";
import { POWERS } from "../terms/powers.ts";
import { offering, power } from "./power.ts";

export const BONUSES = {
  attack: { attack: 2, damage: 0 },
  both: { attack: 1, damage: 1 },
  damage: { attack: 0, damage: 2 },
};

type Focus = keyof typeof BONUSES;

export const chooseFocus = question<Table, Focus, { figure: Figure; strike: Strike }>({
  id: "expertise",
  key: (focus) => focus,
  text: (table, { figure }) => `Choose ${nameOf(table, figure)}'s bonus`,
  show: (_table, focus) => ({ label: focus === "both" ? "+1 attack and +1 damage" : `+2 ${focus}` }),
  subject: ({ figure }) => figure.id,
  narrows: always,
});

function expert(rule: "close-combat-expert" | "ranged-combat-expert", kind: Strike["kind"]): Hook[] {
  const strike: Strike = { rule, kind, oneTarget: true };
  return [
    ...offering({
      ...attackAction(rule, POWERS[rule].name, strike, "power"),
      *perform(table, action) {
        const { figure } = action;
        const focus = yield* chooseFocus.ask(figure.side, ["attack", "both", "damage"], { figure, strike });
        yield* makeAttack(table, action, { ...strike, bonus: BONUSES[focus] });
      },
    }),
    attackValue.add("always", (_table, context) =>
      context.strike?.rule === rule ? context.strike.bonus?.attack : undefined,
    ),
    damageValue.add("always", (_table, context) =>
      context.strike?.rule === rule ? context.strike.bonus?.damage : undefined,
    ),
  ];
}

const rangedCombatExpert = power("ranged-combat-expert", {
  summary: "POWER: a range attack on one target, with +2 attack, or +2 damage, or +1 to each.",
  hooks: () => expert("ranged-combat-expert", "range"),
});

const closeCombatExpert = power("close-combat-expert", {
  summary: "POWER: a close attack with +2 attack, or +2 damage, or +1 to each.",
  unconfirmed: FROM_A_COPY,
  hooks: () => expert("close-combat-expert", "close"),
});

function boostsFriends(kind: Strike["kind"]): Hook[] {
  return [
    damageValue.add("anyone", (table, { figure, strike }, self) =>
      strike?.kind === kind && areAdjacentFriends(table, self, figure) ? 1 : undefined,
    ),
  ];
}

const enhancement = power("enhancement", {
  summary: "Adjacent friends have +1 damage on range attacks.",
  unconfirmed: FROM_OTHER_EDITIONS,
  hooks: () => boostsFriends("range"),
});

const empower = power("empower", {
  summary: "Adjacent friends have +1 damage on close attacks.",
  hooks: () => boostsFriends("close"),
});

const precisionStrike = power("precision-strike", {
  summary:
    "When it attacks a single target, no reducer can bring the damage below 1, and the target has -1 on its Super Senses roll.",
  unconfirmed: FROM_A_COPY,
  settings: { penalty: setting.number("Taken off the Super Senses roll", 1, { min: 0, max: 2 }) },
  hooks: ({ penalty }) => [
    damageTaken.clamp("attacker", (_table, { attack }, _self, taken) =>
      attack.targeted === 1 ? Math.max(1, taken) : undefined,
    ),
    evasionBonus.add("attacker", (_table, { attack }) => (attack.targeted === 1 ? -penalty : undefined)),
  ],
});

export const EXPERTISE_POWERS: readonly Rule[] = [
  rangedCombatExpert,
  closeCombatExpert,
  enhancement,
  empower,
  precisionStrike,
];
