import { total } from "../../../engine/dice.ts";
import { question } from "../../../engine/question.ts";
import type { Rule } from "../../../engine/rule.ts";
import { say } from "../../../engine/sentence.ts";
import { setting } from "../../../engine/settings.ts";
import { always } from "../../clix/picking.ts";
import { grantAction } from "../base/actions.ts";
import { attackAction, CLOSE_ATTACK, makeAttack } from "../base/attack.ts";
import { dealDamage, heal } from "../base/damage.ts";
import { canBeKnockedBack, flightOf, knockBack } from "../base/knock-back.ts";
import { figureQuestion } from "../base/picking.ts";
import { FROM_A_COPY, FROM_OTHER_EDITIONS } from "../base/sections.ts";
import { aimsOf, isShelteredFrom } from "../base/targeting.ts";
import type { ActionOffer, Attack, Strike } from "../model/combat.ts";
import { eventKind } from "../model/events.ts";
import { nameOf, printedValue } from "../model/figures.ts";
import { adjacentEnemies, areAdjacent } from "../model/map.ts";
import {
  attackResolved,
  canLift,
  cannotBeStruck,
  cannotStrike,
  dealingNormalDamage,
  knocksBack,
  refusesCarrying,
  seesThroughDisguise,
} from "../model/points.ts";
import type { Figure, Table } from "../model/state.ts";
import { named, offering, power } from "./power.ts";

const FIRST_BLOW: Strike = { rule: "flurry", kind: "close" };

const FLURRY: ActionOffer = {
  ...attackAction("flurry", "Flurry", FIRST_BLOW),
  *perform(table, action) {
    yield* makeAttack(table, action, FIRST_BLOW);
    yield* grantAction(table, action, FLURRY.name, [CLOSE_ATTACK]);
  },
};

const flurry = power("flurry", {
  summary: "CLOSE: make up to two close attacks.",
  hooks: () => offering(FLURRY),
});

export function leastWithBlades(table: Table, attacker: Figure): number {
  return printedValue(table, attacker, "damage") - 1;
}

export const chooseBlades = question<Table, "roll" | "normal", Attack>({
  id: "blades",
  key: (option) => option,
  text: (table, { attacker }) => `Roll for ${nameOf(table, attacker)}'s damage?`,
  detail: () => "It hit, and Blades/Claws/Fangs lets it roll a die in place of its normal damage",
  show: (table, option, { attacker, normalDamage }) =>
    option === "roll"
      ? {
          label: `Roll d6, at least ${Math.max(1, leastWithBlades(table, attacker))}`,
          rule: "blades-claws-fangs",
        }
      : { label: `Deal ${normalDamage}` },
  subject: ({ attacker }) => attacker.id,
});

const slashed = eventKind<{ dice: number[]; damage: number }>(
  "blades",
  ({ rule, dice, damage }, tell) => say`${tell.rule(rule)} ${{ dice }}: the damage is ${damage}.`,
);

const bladesClawsFangs = power("blades-claws-fangs", {
  summary:
    "When it hits during a CLOSE action and would deal normal damage, it may deal d6 instead, but never less than its printed damage minus 1.",
  hooks: () => [
    dealingNormalDamage.on("attacker", function* (table, { attacker, attack }) {
      if (attack.action.type !== "close") return;
      if ((yield* chooseBlades.ask(attacker.side, ["roll", "normal"], attack)) === "normal") return;
      const roll = yield* total("1d6", { by: attacker.side, for: "blades-claws-fangs" });
      attack.normalDamage = Math.max(roll.total, leastWithBlades(table, attacker));
      slashed.emit(table, "blades-claws-fangs", attacker.side, {
        dice: roll.dice,
        damage: attack.normalDamage,
      });
    }),
  ],
});

function quakeStrike(damage: number): Strike {
  const strike: Strike = {
    rule: "quake",
    kind: "close",
    knockBack: true,
    fixedDamage: (targets) => (targets > 1 ? damage : undefined),
    area: (table, attacker) =>
      aimsOf(table, attacker, strike).filter(({ figure }) => areAdjacent(table, attacker, figure)),
  };
  return strike;
}

const quake = power("quake", {
  summary:
    "CLOSE, with KNOCKBACK: one attack on every adjacent enemy. If there are several, each one hit is dealt a fixed 2.",
  unconfirmed: FROM_A_COPY,
  settings: { damage: setting.number("Damage to each of several targets", 2, { min: 1, max: 4 }) },
  hooks: ({ damage }) => offering(attackAction("quake", "Quake", quakeStrike(damage))),
});

const superStrength = power("super-strength", {
  summary: "Its close attacks have KNOCKBACK, and it can pick up heavy objects.",
  unconfirmed: FROM_OTHER_EDITIONS,
  hooks: () => [
    knocksBack.give("figure", (_table, { strike }) => strike.kind === "close" || undefined),
    canLift.give("figure", () => true),
  ],
});

export const chooseBlasted = figureQuestion({
  id: "force-blast",
  text: (table, { figure }) => `Choose whom ${nameOf(table, figure)} blasts away`,
  narrows: always,
});

export function blastable(table: Table, figure: Figure): Figure[] {
  return adjacentEnemies(table, figure).filter((enemy) => canBeKnockedBack(table, enemy, figure));
}

const FORCE_BLAST: ActionOffer = {
  ...named("force-blast"),
  type: "power",
  isPossible: (table, figure) => blastable(table, figure).length > 0,
  *perform(table, { figure }) {
    const enemy = yield* chooseBlasted.ask(figure.side, blastable(table, figure), { figure });
    const roll = yield* total("1d6", { by: figure.side, for: "force-blast" });
    yield* knockBack(table, flightOf(table, figure, enemy, roll.total), "force-blast", roll.dice);
  },
};

const forceBlast = power("force-blast", {
  summary: "Its attacks have KNOCKBACK. POWER: knock an adjacent enemy back d6 squares.",
  hooks: () => [...offering(FORCE_BLAST), knocksBack.give("figure", () => true)],
});

export function poisonable(table: Table, figure: Figure): Figure[] {
  return adjacentEnemies(table, figure).filter((enemy) => !isShelteredFrom(table, enemy, figure));
}

const POISON: ActionOffer = {
  ...named("poison"),
  type: "free",
  isPossible: (table, figure) => !figure.turn.wasMoved && poisonable(table, figure).length > 0,
  *perform(table, { figure }) {
    for (const target of poisonable(table, figure)) {
      yield* dealDamage(table, { rule: "poison", target, amount: 1, kind: "normal", source: figure });
    }
  },
};

const poison = power("poison", {
  summary: "FREE, if it has not moved or been placed this turn: deal 1 damage to each adjacent enemy.",
  unconfirmed: FROM_OTHER_EDITIONS,
  hooks: () => offering(POISON),
});

const stealEnergy = power("steal-energy", {
  summary: "When its close attack damages anyone, it heals 1 click once the action has resolved.",
  unconfirmed: FROM_OTHER_EDITIONS,
  hooks: () => [
    attackResolved.on("attacker", (table, { attacker, attack }) => {
      if (attack.strike.kind !== "close" || !attack.damagedSomeone) return;
      attack.action.aftermath.push({
        rule: "steal-energy",
        label: "Steal Energy",
        figure: attacker,
        heals: true,
        resolve: () => heal(table, attacker, 1, "steal-energy"),
      });
    }),
  ],
});

const exploitWeakness = power("exploit-weakness", {
  summary: "CLOSE: a close attack that deals penetrating damage.",
  unconfirmed: FROM_A_COPY,
  hooks: () =>
    offering(
      attackAction("exploit-weakness", "Exploit Weakness", {
        rule: "exploit-weakness",
        kind: "close",
        penetrating: true,
      }),
    ),
});

const battleFury = power("battle-fury", {
  summary:
    "It makes no range attacks and cannot be carried. Incapacitate and Mind Control cannot target it, and its own targets cannot use Shape Change.",
  hooks: () => [
    cannotStrike.give("figure", (_table, { strike }) =>
      strike.kind === "range" ? "Battle Fury allows no range attacks." : undefined,
    ),
    cannotBeStruck.give("figure", (_table, { strike }) =>
      strike.rule === "incapacitate" || strike.rule === "mind-control"
        ? "Its Battle Fury makes it immune."
        : undefined,
    ),
    refusesCarrying.give("figure", () => true),
    seesThroughDisguise.give("figure", () => true),
  ],
});

export const CLOSE_COMBAT_POWERS: readonly Rule[] = [
  flurry,
  bladesClawsFangs,
  quake,
  superStrength,
  forceBlast,
  poison,
  stealEnergy,
  exploitWeakness,
  battleFury,
];
