import { attackOn } from "../base/attack.ts";
import { BREAK_AWAY, holdersOf } from "../base/break-away.ts";
import { chooser, wordChoice } from "../base/choices.ts";
import { heal } from "../base/damage.ts";
import { MOVE } from "../base/move.ts";
import { strikeAction } from "../base/strikes.ts";
import { blowOn, targetsOf } from "../base/targeting.ts";
import type { Action, Attack, Strike } from "../model/action.ts";
import { isDamageSpokenFor } from "../model/action.ts";
import { abilitiesOf, isNoted, isWounded, nameOf, note } from "../model/figures.ts";
import { keeperOf } from "../model/keepers.ts";
import { friendsBeside, isEngaged } from "../model/map.ts";
import { attackDeclared, attackResolved, attackValue, damageDealt, forbids, shuns } from "../model/points.ts";
import type { Table } from "../model/state.ts";
import { ability, offering } from "./ability.ts";

const FURY = 2;

export const weaponMaster = ability("weapon-master", {
  summary: "It may make a close attack that deals a d6 of clicks in place of its damage value.",
  hooks: () =>
    offering(
      strikeAction("weapon-master", "Weapon Master", { rule: "weapon-master", kind: "close", damage: "d6" }),
    ),
});

export const vampirism = ability("vampirism", {
  summary: "Whenever its close attack damages a figure, it heals 1 click.",
  hooks: () => [
    attackResolved.on("attacker", (table, { attacker, attack }) => {
      const hasFed = attack.strike.kind === "close" && attack.blows.some(({ taken }) => taken > 0);
      if (hasFed && isWounded(table, attacker)) heal(table, attacker, 1, { rule: "vampirism" });
    }),
  ],
});

export const venom = ability("venom", {
  summary:
    "Its attacks have +1 damage, and deal 1 click even when they miss. Both count as the attack's own damage.",
  rulings: [
    "An attack that is dodged, or is a critical miss, has still missed, and so deals the 1 click.",
    "A shot at several targets does not use the damage value, so it deals each of them 1 click, hit or miss.",
  ],
  hooks: () => [
    damageDealt.add("attacker", (_table, { attack, blow }) =>
      isDamageSpokenFor(attack) || (attack.isSplit && blow.hit) ? undefined : 1,
    ),
  ],
});

export const sneakAttack = ability("sneak-attack", {
  summary: "Its close hit deals double damage if another friend is also next to the target.",
  hooks: () => [
    damageDealt.multiply("attacker", (table, { attacker, target, attack }) =>
      attack.strike.kind === "close" && friendsBeside(table, attacker, target.at).length > 0 ? 2 : undefined,
    ),
  ],
});

const SWEEP = strikeAction(
  "sweep",
  "Sweep",
  { rule: "sweep", kind: "close", onlyAdjacent: true },
  (table, figure, strike) =>
    attackOn(
      figure,
      strike,
      targetsOf(table, figure, strike).map((target) => blowOn(target)),
    ),
);

export const sweep = ability("sweep", {
  summary:
    "It may make one close attack roll against every adjacent enemy, and deals its full damage to each one hit.",
  hooks: () =>
    offering({
      ...SWEEP,
      isPossible: (table, { figure }) => targetsOf(table, figure, SWEEP.strike as Strike).length > 1,
    } as Action),
});

const chooseRage = chooser("berserk");

function goesBerserk(table: Table, { attacker, strike, declined }: Attack): boolean {
  const isCalm =
    isNoted(table, attacker, "range") || isNoted(table, attacker, "chest") || declined.includes("berserk");
  return strike.kind === "close" && !isCalm;
}

export const berserk = ability("berserk", {
  summary:
    "It may add 2 to a close attack roll. In a turn in which it does, it cannot make a ranged attack, disarm a trap or gather treasure.",
  rulings: ["It does so by itself, and you are asked only when it could still act later in the turn."],
  hooks: () => [
    attackValue.add("attacker", (table, { attack }) => (goesBerserk(table, attack) ? FURY : undefined)),
    attackDeclared.on("attacker", function* (table, { attacker, attack }) {
      const { activation, turn } = table.state;
      if (!goesBerserk(table, attack) || !activation) return;
      const mayActAgain = turn.extra > 0 || abilitiesOf(table, attacker).includes("charge");
      const choices = [
        wordChoice("berserk", "Go berserk (+2)", true),
        wordChoice("calm", "Stay calm", false),
      ];
      const asking = {
        text: `Does ${nameOf(table, attacker)} go berserk?`,
        detail: "It could not then shoot or touch a chest this turn",
      };
      if (!mayActAgain || (yield* chooseRage(keeperOf(table, attacker), choices, asking)))
        note(table, attacker, "berserk");
      else attack.declined.push("berserk");
    }),
    forbids.give("always", (table, { figure, action }) => {
      const isDelicate = action.kind === "range" || (action.kind === "chest" && action.cost > 0);
      return isDelicate && isNoted(table, figure, "berserk") ? "It has gone berserk this turn." : undefined;
    }),
  ],
});

export const berserkHeroclix = ability("berserk-heroclix", {
  summary: "It adds 2 to its close and ranged attack rolls.",
  unconfirmed: "No dial marks this version, so its colour here is our own.",
  hooks: () => [attackValue.add("attacker", () => FURY)],
});

export const battleFury = ability("battle-fury", {
  summary: "It adds 2 to its close attack rolls.",
  hooks: () => [
    attackValue.add("attacker", (_table, { attack }) => (attack.strike.kind === "close" ? FURY : undefined)),
  ],
});

export const demoralized = ability("demoralized", {
  summary:
    "It cannot make close attacks of any kind or move next to an enemy, and must try to break away from an enemy that is next to it.",
  rulings: [
    "Once activated, it can do nothing else until it has broken away or can no longer try, and then must step clear if it can.",
  ],
  hooks: () => [
    shuns.give("figure", () => true),
    forbids.give("figure", (table, actor) => {
      const { action, activation } = actor;
      if (action.kind === "close") return "It is demoralized.";
      if (action.kind === "move" || !isEngaged(table, actor.figure)) return undefined;
      const canFlee =
        holdersOf(table, actor).length > 0
          ? activation.points > BREAK_AWAY.cost && BREAK_AWAY.isPossible?.(table, actor)
          : MOVE.ways(table, actor, true).length > 0;
      return canFlee ? "It must try to get away." : undefined;
    }),
  ],
});
