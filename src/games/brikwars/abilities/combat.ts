import { isWithin } from "../../../boards/open/geometry.ts";
import { clamp } from "../../../engine/numbers.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { say } from "../../../engine/sentence.ts";
import { strikingArm, whyNotAt } from "../base/arms.ts";
import { isFirstRound } from "../base/blows.ts";
import { disrupt } from "../base/placing.ts";
import { contest, offerFire } from "../base/responses.ts";
import { rollLuck } from "../base/rolls.ts";
import { payFor } from "../base/volleys.ts";
import { type Hit, isClose, type Order } from "../model/combat.ts";
import { eventKind } from "../model/events.ts";
import {
  armorBeaten,
  bodyWeapons,
  crowdValue,
  rerollsMiss,
  ripostePenalty,
  shoving,
  specialOrders,
} from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import { isMinifig, isOnTable, isStanding, nameOf, profileOf, unitAt, unitsWithin } from "../model/units.ts";
import { limb } from "../terms/equipment.ts";
import { abilitiesIn } from "./ability.ts";
import { dodges } from "./dodging.ts";

export const combatAbility = abilitiesIn("Special abilities: combat");

function fightsAlone(
  table: Table,
  unit: Unit,
  foes = unit.foes.map((index) => unitAt(table, index)),
): boolean {
  return foes.every((foe) =>
    foe.foes.every((index) => index === unit.index || unitAt(table, index).seat !== unit.seat),
  );
}

function whirlOrder(table: Table, unit: Unit): Order[] | undefined {
  const arm = strikingArm(table, unit);
  if (!arm) return undefined;
  const foes = unitsWithin(table, unit, arm.limit).filter(
    (foe) => foe.seat !== unit.seat && !whyNotAt(table, arm, foe),
  );
  if (foes.length < 2 || !fightsAlone(table, unit) || !fightsAlone(table, unit, foes)) return undefined;
  function* run(): Procedure {
    if (!arm) return;
    payFor(table, [arm]);
    for (const foe of foes)
      if (isStanding(unit) && isOnTable(foe) && isWithin(unit, foe, arm.limit))
        yield* contest(table, [arm], foe, { fixed: true });
    yield* offerFire(table, [unit], "acts");
  }
  return [
    { key: "lone-wolf", label: "Attack all in reach", rule: "lone-wolf", kind: "other", arms: [arm], run },
  ];
}

const slew = eventKind<{ dice: number[]; points: number }>(
  "slaying",
  ({ dice, points }, tell) => say`${tell.rule("i-slay-dragons")} ${{ dice }}: the blow is worth ${points}.`,
);

export const chooseThrowDown = question<Table, "disrupt" | "push", Hit>({
  id: "karate-fig",
  key: (option) => option,
  text: (table, { victim }) => `Push ${victim ? nameOf(table, victim) : "it"} back, or knock it down?`,
  subject: ({ blow }) => blow.from.id,
  show: (_table, option) => ({ label: option === "push" ? 'Push 2"' : "Disrupt" }),
});

const LIMBS = [limb("Fist"), limb("Foot")];

export const COMBAT_ABILITIES = [
  combatAbility("lone-wolf", {
    summary:
      "While no friend is in its fight, it can spend one Action to attack every enemy in its reach, with no Angry Inch, and it suffers nothing for being ganged up on.",
    rulings: ["A friend is in its fight if it is engaged with any of the same enemies."],
    hooks: () => [
      specialOrders.give("unit", (table, { unit }) => whirlOrder(table, unit)),
      crowdValue.replace("unit", (table, { unit }) => (fightsAlone(table, unit) ? 0 : undefined)),
    ],
  }),
  combatAbility("overwhelming-initiative", {
    summary:
      "In its first round of close combat it rolls each miss again, and keeps the second roll. It can do so again once it has spent a whole turn out of close combat.",
    rulings: [
      "Its first round lasts from the first blow that it gives or takes to the end of its own turn then or next.",
      "A miss is always rolled again, since nothing can be lost by it.",
    ],
    hooks: () => [
      rerollsMiss.give("unit", (table, { unit, blow }) =>
        isClose(blow) && isFirstRound(table, unit) ? "overwhelming-initiative" : undefined,
      ),
    ],
  }),
  combatAbility("side-step", {
    summary: "When it is hit in close combat, it rolls a d6, and on a 5 or 6 the attack fails.",
    hooks: () => [dodges("side-step", isClose)],
  }),
  combatAbility("have-at-you", {
    summary: "It loses no Skill for a parry and riposte. It still loses the point of Damage.",
    hooks: () => [ripostePenalty.replace("unit", () => 0)],
  }),
  combatAbility("i-slay-dragons", {
    summary:
      "When its attack beats the Armor of a minifig or a monster, that unit loses d3 HP or Size instead of 1.",
    rulings: [
      "Horses count as monsters. The d3 is half a d6, rounded up, and is not rolled when 1 would be enough.",
    ],
    hooks: () => [
      armorBeaten.on("unit", function* (table, { unit, foe, loss }) {
        const { body, hp } = profileOf(table, foe);
        if (body === "machine" || hp - foe.wounds < 2) return;
        const { dice, total } = yield* rollLuck(table, unit, "i-slay-dragons", 1);
        loss.points = clamp(Math.ceil(total / 2), 1, 3);
        slew.emit(table, "i-slay-dragons", unit.seat, { dice, points: loss.points });
      }),
    ],
  }),
  combatAbility("karate-fig", {
    summary:
      "Its hands and feet count as Hand Weapons, though it still uses no more than two weapons at once. When its shove works, it may Disrupt the target instead of pushing it.",
    hooks: () => [
      bodyWeapons.give("unit", (table, { unit }) => (isMinifig(table, unit) ? LIMBS : undefined)),
      shoving.on("unit", function* (table, { unit, hit }) {
        if (!hit.victim || (yield* chooseThrowDown.ask(unit.seat, ["disrupt", "push"], hit)) === "push")
          return;
        disrupt(table, hit.victim, "karate-fig");
        hit.victim = null;
      }),
    ],
  }),
];
