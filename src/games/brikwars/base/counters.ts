import { gap } from "../../../boards/open/geometry.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { say } from "../../../engine/sentence.ts";
import type { Arm, Blow, Rolled } from "../model/combat.ts";
import { eventKind, rollText, type ShownRoll, shown } from "../model/events.ts";
import { damageBonus, forbidsParry, ripostePenalty, skillBonus } from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import { addMark, hasMark, heldBy, isStanding, nameOf, profileOf } from "../model/units.ts";
import { average } from "../terms/chances.ts";
import type { Item } from "../terms/profile.ts";
import { freeArm } from "./arms.ts";
import { closeWeapons } from "./hands.ts";
import { blowOf, CHARGING, wielded } from "./modifiers.ts";
import { passes, rollSkill } from "./rolls.ts";
import { closeRule, OTHER_EDITIONS } from "./sections.ts";

export interface Counter {
  parry: Blow;
  /** What it will strike back with. */
  riposte: Arm | undefined;
}

export interface Incoming {
  blow: Blow;
  defender: Unit;
  canRiposte: boolean;
}

type Answer = "parry" | "riposte" | "pass";

const LABELS = { parry: "Parry", riposte: "Parry and riposte (−1)", pass: "No counter" };

export const chooseCounter = question<Table, Answer, Incoming>({
  id: "counter",
  key: (answer) => answer,
  text: (table, { blow, defender }) =>
    `Counter as ${nameOf(table, blow.from)} attacks ${nameOf(table, defender)}?`,
  detail: (_table, { blow }) =>
    blow.style.passing ? "Countering ends its move here" : `${blow.item.name}. A counter costs no Action`,
  show: (_table, answer) => ({ label: LABELS[answer], rule: answer === "riposte" ? "riposte" : "parry" }),
  subject: ({ defender }) => defender.id,
  interruption: {
    id: "counter",
    unasked: () => "parry",
    couldHelp: (_table, { blow, canRiposte }) => canRiposte || blow.style.passing !== undefined,
  },
});

const parried = eventKind<{ unit: string; item: string; roll: ShownRoll; works: boolean }>(
  "parry",
  ({ unit, item, roll, works }, tell) =>
    say`${tell.name(unit)} ${tell.rule("parry", "parries")} with ${item}: ${rollText(roll)}, ${works ? "which works" : "too late"}.`,
);

function riposteMark({ state }: Table): string {
  return `riposte-${state.turn}`;
}

/** A shield if it has one, and otherwise the weapon that takes off most. */
function guardOf(table: Table, defender: Unit, weapons: readonly Item[], blow: Blow): Item | undefined {
  const shield = heldBy(table, defender).find(({ kind }) => kind === "shield");
  if (shield || hasMark(blow.from, CHARGING)) return shield;
  const worth = (item: Item): number =>
    average(wielded(table, defender, item, gap(defender, blow.from)).damage);
  return weapons.toSorted((a, b) => worth(b) - worth(a))[0];
}

/** Before the attack is rolled. */
export function* declareCounter(table: Table, blow: Blow, defender: Unit): Procedure<Counter | undefined> {
  if (blow.manner !== "close" || blow.style.free || !isStanding(defender)) return undefined;
  if (profileOf(table, defender).body === "machine" || forbidsParry.first(table, { unit: defender }))
    return undefined;
  const weapons = closeWeapons(table, defender);
  const guard = guardOf(table, defender, weapons, blow);
  if (!guard) return undefined;
  const spare = weapons.filter((_, at) => at !== weapons.indexOf(guard));
  const arm = hasMark(defender, riposteMark(table)) ? undefined : freeArm(table, defender, blow.from, spare);
  const answers: Answer[] = arm ? ["parry", "riposte", "pass"] : ["parry", "pass"];
  const answer = yield* chooseCounter.ask(defender.seat, answers, {
    blow,
    defender,
    canRiposte: arm !== undefined,
  });
  if (answer === "pass") return undefined;
  if (blow.style.passing) blow.style.passing.halted = true;
  if (answer === "riposte") addMark(defender, riposteMark(table));
  const guarding: Arm = {
    unit: defender,
    from: defender,
    items: [guard],
    manner: "close",
    effect: "damage",
    limit: 0,
  };
  const parry = blowOf(table, guarding, guard, blow.from, answer === "riposte" ? { riposte: true } : {});
  parry.effect = "parry";
  return { parry, riposte: answer === "riposte" ? arm : undefined };
}

export function* rollParry(table: Table, parry: Blow, attack: Rolled | undefined): Procedure<boolean> {
  const { unit, item } = parry;
  const needs = Math.max(item.use, attack?.total ?? 0);
  const roll = yield* rollSkill(table, unit, "parry", needs, parry);
  const works = passes(roll, needs);
  parried.emit(table, "parry", unit.seat, { unit: unit.id, item: item.name, roll: shown(roll), works });
  return works;
}

export const COUNTER_RULES = [
  closeRule({
    id: "parry",
    name: "Parry",
    summary:
      "Before a close combat attack is rolled, its target may declare a parry, which costs no Action. It works if the defender's Skill roll reaches both the attacker's total and the Use of what it parries with. That item's Damage roll then comes off the Damage. Only a shield can parry a charge.",
    rulings: [
      "A unit parries with its shield, or else with the weapon that would take off most.",
      "An attack that hits without a roll is parried by reaching the Use alone.",
    ],
    unconfirmed: `${OTHER_EDITIONS} That counters cost no Action is our own decision.`,
  }),
  closeRule({
    id: "riposte",
    name: "Riposte",
    summary:
      "Once in each enemy turn, a unit with two close combat weapons, or one and a shield, may parry and riposte. It has -1 on Skill and Damage for both, and if it is still standing it strikes back, whether or not it was hit. A riposte cannot be countered.",
    unconfirmed: `${OTHER_EDITIONS} The shield, the limit of one, and that it cannot be countered are our own decisions.`,
    hooks: () => [
      skillBonus.add("always", (table, { unit, blow }) =>
        blow?.style.riposte ? -ripostePenalty.of(table, 1, { unit }) : undefined,
      ),
      damageBonus.add("always", (_table, { blow }) => (blow.style.riposte ? -1 : undefined)),
    ],
  }),
];
