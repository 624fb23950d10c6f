import { hits } from "../../../engine/dice.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { say } from "../../../engine/sentence.ts";
import { setting } from "../../../engine/settings.ts";
import { takeClicks } from "../base/damage.ts";
import { statOf } from "../base/values.ts";
import type { Attack, Blow } from "../model/action.ts";
import { eventKind } from "../model/events.ts";
import { abilitiesOf, isInside, setCondition } from "../model/figures.ts";
import { actorSeat, rollerFor } from "../model/keepers.ts";
import { friendsBeside } from "../model/map.ts";
import {
  activationEnds,
  approached,
  beingDamaged,
  beingHit,
  damageTaken,
  defenseValue,
  enchanted,
  goesUnnoticed,
  pierces,
  refusesHealing,
  resistsMagic,
  untargetable,
} from "../model/points.ts";
import type { Figure, Table } from "../model/state.ts";
import { ability } from "./ability.ts";

const ARMOUR = 2;
const HEXED = "hexed";

export function isPierced(table: Table, attack: Attack): boolean {
  return pierces.first(table, { attacker: attack.attacker, attack }) === true;
}

/** As much of `by` as can be taken off, leaving at least 1. */
function softening(damage: number, by: number): number {
  return Math.max(0, Math.min(by, damage - 1));
}

export const battleArmour = ability("battle-armour", {
  summary: "It has +2 defence against close and ranged attacks.",
  hooks: () => [
    defenseValue.add("target", (table, { attack }) => (isPierced(table, attack) ? undefined : ARMOUR)),
  ],
});

export const poleArm = ability("pole-arm", {
  summary: "An enemy that moves next to it takes 1 click, and that enemy's activation ends.",
  rulings: [
    "It does nothing to an enemy that was already adjacent, or is placed or moved there by somebody else.",
  ],
  hooks: () => [
    approached.on("figure", (table, { figure, mover }) => {
      if (table.state.activation) table.state.activation.isOver = true;
      return takeClicks(table, mover, 1, { rule: "pole-arm", by: figure });
    }),
  ],
});

export const magicImmunity = ability("magic-immunity", {
  summary:
    "No other ability with Magic or Magical in its name affects it. That stops Magic Healing, but not ordinary Healing.",
  rulings: ["It cannot be chosen as the target of such an ability."],
  hooks: () => [resistsMagic.give("figure", () => true)],
});

export const toughness = ability("toughness", {
  summary: "An attack's damage to it is 1 less, but never falls below 1. Damage of 0 stays 0.",
  hooks: () => [damageTaken.reduce("target", (_table, _context, _self, damage) => softening(damage, 1))],
});

export const defend = ability("defend", {
  summary: "Friends next to it may use its defence value in place of their own.",
  rulings: [
    "The value that is lent includes the defender's treasure bonuses. Of several defenders, the best counts.",
  ],
  settings: { forced: setting.flag("They must use it, even if it is lower", false) },
  hooks: ({ forced }) => [
    defenseValue.replace("always", (table, { target }, _self, own) => {
      const defenders = friendsBeside(table, target).filter((friend) =>
        abilitiesOf(table, friend).includes("defend"),
      );
      const values = defenders.map((defender) => statOf(table, defender, "defense"));
      return values.length === 0 ? undefined : Math.max(...values, forced ? 0 : own);
    }),
  ],
});

export const invulnerability = ability("invulnerability", {
  summary:
    "It has +2 defence against ranged attacks. An attack's damage to it is 2 less, but never falls below 1; damage of 0 stays 0. Healing and Magic Healing cannot help it.",
  rulings: ["A critical hit's extra click is added afterwards."],
  hooks: () => [
    defenseValue.add("target", (table, { attack }) =>
      attack.strike.kind === "range" && !isPierced(table, attack) ? ARMOUR : undefined,
    ),
    damageTaken.reduce("target", (table, { attack }, _self, damage) =>
      isPierced(table, attack) ? undefined : softening(damage, 2),
    ),
    refusesHealing.give("figure", () => true),
  ],
});

export const dodged = eventKind<{ figure: string; dice: number[]; evaded: boolean }>(
  "dodge",
  ({ rule, figure, dice, evaded }, tell) =>
    say`${tell.rule(rule)}: ${{ dice }} ${tell.name(figure)} ${evaded ? "slips aside" : "is too slow"}.`,
);

/** Turns a hit into a miss on a roll of `from` or more. */
export function* evade(table: Table, blow: Blow, rule: string, from: number): Procedure {
  const { target } = blow;
  const roll = yield* hits("1d6", { from, to: 6 }, { by: rollerFor(table, target), for: rule });
  blow.hit &&= roll.hits === 0;
  dodged.emit(table, rule, actorSeat(table, target), {
    figure: target.id,
    dice: roll.dice,
    evaded: roll.hits > 0,
  });
}

export const dodge = ability("dodge", {
  summary: "When an attack hits it, roll a d6: on a 5 or 6 the attack misses instead.",
  rulings: ["Even a critical hit can be dodged."],
  hooks: () => [beingHit.on("target", (table, { blow }) => evade(table, blow, "dodge", 5))],
});

function* retaliate(table: Table, target: Figure, attacker: Figure): Procedure {
  if (!isInside(attacker) || resistsMagic.first(table, { figure: attacker })) return;
  yield* enchanted.run(table, { figure: attacker });
  yield* takeClicks(table, attacker, 1, { rule: "magic-retaliation", by: target });
}

export const magicRetaliation = ability("magic-retaliation", {
  summary: "When an attack damages it, the attacker takes 1 click.",
  rulings: [
    "It answers even the blow that eliminates it. The click is not an attack, so it is not reduced and is never answered in turn.",
  ],
  hooks: () => [
    beingDamaged.on("target", (table, { attacker, target, attack }) => {
      attack.aftermath.push(() => retaliate(table, target, attacker));
    }),
  ],
});

export const limitedInvisibility = ability("limited-invisibility", {
  summary: "It cannot be the target of a ranged attack, and converts only the tokens that it is next to.",
  hooks: () => [
    untargetable.give("target", (_table, { strike }) =>
      strike.kind === "range" ? "It has Limited Invisibility." : undefined,
    ),
    goesUnnoticed.give("figure", () => true),
  ],
});

export const cursed = ability(
  "cursed",
  {
    summary:
      "It takes 1 click after any activation in which one or more Magic abilities affected it, for good or ill.",
    rulings: ["An attack affects it when it hits. Magic Enhancement affects the shooter."],
    hooks: () => [
      enchanted.on("figure", (_table, { figure }) => setCondition(figure, HEXED, true)),
      activationEnds.on("always", function* (table) {
        for (const figure of table.state.figures.filter(({ conditions }) => conditions.includes(HEXED))) {
          setCondition(figure, HEXED, false);
          yield* takeClicks(table, figure, 1, { rule: "cursed" });
        }
      }),
    ],
  },
  "base",
);
