import { hits } from "../../../engine/dice.ts";
import type { Hook, Rule } from "../../../engine/rule.ts";
import { say } from "../../../engine/sentence.ts";
import { FROM_A_COPY, FROM_OTHER_EDITIONS } from "../base/sections.ts";
import type { Reducer, Strike } from "../model/combat.ts";
import { eventKind } from "../model/events.ts";
import { printedValue } from "../model/figures.ts";
import { areAdjacentFriends } from "../model/map.ts";
import {
  beingHit,
  beingTargeted,
  cautions,
  defenseValue,
  evasionBonus,
  ignoresPushing,
  isConcealed,
  isGrounded,
  reducers,
  seesThroughDisguise,
  standsFirm,
} from "../model/points.ts";
import { POWERS, type PowerId } from "../terms/powers.ts";
import { power } from "./power.ts";

function reducing(rule: PowerId, effect: Omit<Reducer, "rule" | "name">): Hook[] {
  const reducer = { rule, name: POWERS[rule].name, ...effect };
  return [reducers.give("figure", () => reducer)];
}

const toughness = power("toughness", {
  summary: "Reduces damage dealt to it by 1.",
  hooks: () => reducing("toughness", { by: 1 }),
});

const invulnerability = power("invulnerability", {
  summary: "Reduces damage dealt to it by 2.",
  unconfirmed: FROM_OTHER_EDITIONS,
  hooks: () => reducing("invulnerability", { by: 2 }),
});

const impervious = power("impervious", {
  summary:
    "Reduces damage dealt to it by 2. Against an attack it also rolls d6, and on 5 or 6 reduces the damage to nothing.",
  rulings: ["The die is rolled only when some damage would get through."],
  hooks: () => reducing("impervious", { by: 2, negatesOn: 5 }),
});

const invincible = power("invincible", {
  summary: "Reduces damage dealt to it by 2, even if penetrating, and takes no more than 3 at once.",
  hooks: () => reducing("invincible", { by: 2, evenPenetrating: true, mostTaken: 3 }),
});

function guardsAgainst(kind: Strike["kind"]): Hook {
  return defenseValue.add("figure", (_table, { strike }) => (strike?.kind === kind ? 2 : undefined));
}

const combatReflexes = power("combat-reflexes", {
  summary: "+2 defense against close attacks. It cannot be knocked back.",
  hooks: () => [guardsAgainst("close"), standsFirm.give("figure", () => true)],
});

const energyShield = power("energy-shield-deflection", {
  summary: "+2 defense against range attacks.",
  hooks: () => [guardsAgainst("range")],
});

const defend = power("defend", {
  summary: "Adjacent friends may replace their defense with its printed defense.",
  rulings: ["Against an attack, they do so whenever it is higher than their own."],
  hooks: () => [
    defenseValue.replace("anyone", (table, { figure, strike }, self, defense) =>
      strike && areAdjacentFriends(table, self, figure)
        ? Math.max(defense, printedValue(table, self, "defense"))
        : undefined,
    ),
  ],
});

const willpower = power("willpower", {
  summary: "It takes no pushing damage.",
  unconfirmed: FROM_A_COPY,
  hooks: () => [
    ignoresPushing.give("figure", (table, { figure }) => !isGrounded.first(table, { figure }) || undefined),
  ],
});

const stealth = power("stealth", {
  summary: "When it is not its player's turn, hindered lines of fire to it are blocked.",
  hooks: () => [
    isConcealed.give("figure", ({ state }, { figure }) =>
      state.active === figure.side ? undefined : "Its Stealth blocks hindered lines of fire.",
    ),
  ],
});

export const sensed = eventKind<{ figure: string; dice: number[]; evaded: boolean }>(
  "evasion",
  ({ rule, figure, dice, evaded }, tell) =>
    say`${tell.rule(rule)} ${{ dice }}: ${tell.name(figure)} ${evaded ? "evades" : "fails to evade"}.`,
);

const superSenses = power("super-senses", {
  summary: "When it is about to be hit, it rolls d6: on 5 or 6 the attack misses it instead.",
  hooks: () => [
    cautions.give("figure", () => ({ rule: "super-senses", text: "evades a hit on 5 or 6." })),
    beingHit.on("figure", function* (table, { figure, target, attack }) {
      const from = 5 - evasionBonus.of(table, 0, { attacker: attack.attacker, attack });
      const roll = yield* hits("1d6", { from, to: 6 }, { by: figure.side, for: "super-senses" });
      target.hit = roll.hits === 0;
      sensed.emit(table, "super-senses", figure.side, {
        figure: figure.id,
        dice: roll.dice,
        evaded: !target.hit,
      });
    }),
  ],
});

export const disguised = eventKind<{ figure: string; attacker: string; dice: number[]; fooled: boolean }>(
  "disguise",
  ({ rule, figure, attacker, dice, fooled }, tell) =>
    say`${tell.rule(rule)} ${{ dice }}: ${tell.name(attacker)} ${fooled ? "cannot target" : "sees through"} ${tell.name(figure)}${fooled ? " this turn" : ""}.`,
);

const shapeChange = power("shape-change", {
  summary:
    "When an attack is about to target it, it rolls d6: on 5 or 6 that attacker cannot target it for the rest of the turn, but may pick another target.",
  hooks: () => [
    cautions.give("figure", () => ({ rule: "shape-change", text: "avoids being targeted on 5 or 6." })),
    beingTargeted.on("figure", function* (table, { figure, attacker }) {
      if (seesThroughDisguise.first(table, { figure: attacker })) return;
      const roll = yield* hits("1d6", { from: 5, to: 6 }, { by: figure.side, for: "shape-change" });
      const fooled = roll.hits > 0;
      if (fooled) attacker.turn.foiledBy.push(figure.id);
      disguised.emit(table, "shape-change", figure.side, {
        figure: figure.id,
        attacker: attacker.id,
        dice: roll.dice,
        fooled,
      });
    }),
  ],
});

export const DEFENSIVE_POWERS: readonly Rule[] = [
  toughness,
  invulnerability,
  impervious,
  invincible,
  combatReflexes,
  energyShield,
  defend,
  willpower,
  stealth,
  superSenses,
  shapeChange,
];
