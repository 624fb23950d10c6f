import { isWithin, pointAt } from "../../../boards/open/geometry.ts";
import { faces } from "../../../engine/dice.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { say } from "../../../engine/sentence.ts";
import { burst } from "../base/explosions.ts";
import { takeOut } from "../base/harm.ts";
import { note } from "../base/placing.ts";
import type { Rolled, Test } from "../model/combat.ts";
import { eventKind } from "../model/events.ts";
import { diceRolled } from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import { addMark, hasMark, heldBy, isOnTable, isStanding, nameOf } from "../model/units.ts";
import { aptitude } from "./magick.ts";

const id = "call-upon-brick-gods";
const RANGE = 12;
/** A d6 usually makes up this much. */
const LIKELY_SWING = 3;

export interface Omen {
  caller: Unit;
  unit: Unit;
  test: Test;
  roll: Rolled;
  needs?: number;
}

/** The way to push the roll, if a d6 would probably turn it in the caller's favour. */
export function worthwhileCall({ caller, unit, roll, needs }: Omen): "add" | "subtract" | undefined {
  if (needs === undefined || roll.fumbled) return undefined;
  const short = needs - roll.total;
  if (unit.seat === caller.seat) return short > 0 && short <= LIKELY_SWING ? "add" : undefined;
  return short <= 0 && -short < LIKELY_SWING ? "subtract" : undefined;
}

const TESTS = {
  skill: "Skill",
  damage: "Damage",
  armor: "Armor",
  distance: "inches",
  feat: "a feat",
  luck: "luck",
};

export const chooseCall = question<Table, "add" | "subtract" | "pass", Omen>({
  id,
  key: (option) => option,
  text: (table, { unit, test, roll, needs }) =>
    `Call upon the Brick-gods? ${nameOf(table, unit)} rolls ${roll.total} for ${TESTS[test]}${needs === undefined ? "" : `, needing ${needs}`}`,
  detail: (table, { caller }) => `${nameOf(table, caller)} can, once a turn`,
  subject: ({ caller }) => caller.id,
  show: (_table, option) =>
    option === "pass"
      ? { label: "Let it stand" }
      : { label: option === "add" ? "Add 1d6" : "Subtract 1d6", rule: id },
  interruption: {
    id,
    unasked: () => "pass",
    couldHelp: (_table, omen) => worthwhileCall(omen) !== undefined,
  },
});

const called = eventKind<{ caller: string; unit: string; dice: number[]; adds: boolean }>(
  "brick-gods",
  ({ caller, unit, dice, adds }, tell) =>
    say`${tell.name(caller)} ${tell.rule(id, "calls upon the Brick-gods")}: ${{ dice }} ${adds ? "on" : "off"} the roll of ${tell.name(unit)}.`,
);

function* call(table: Table, omen: Omen): Procedure {
  const { caller, unit, roll } = omen;
  const choice = yield* chooseCall.ask(caller.seat, ["add", "subtract", "pass"], omen);
  if (choice === "pass") return;
  addMark(caller, id);
  const dice = yield* faces("1d6", { by: caller.seat, for: id });
  const [die = 1] = dice;
  const isFriend = unit.seat === caller.seat;
  called.emit(table, id, caller.seat, { caller: caller.id, unit: unit.id, dice, adds: choice === "add" });
  roll.total += choice === "add" ? die : -die;
  if (choice === "add" && die > 1) roll.fumbled = false;
  if (!(isFriend ? die === 1 && roll.dice.every((face) => face === 1) : die === 6)) return;
  note(table, id, caller, "explodes");
  takeOut(table, caller, null);
  yield* burst(table, caller, pointAt(caller.x, caller.y));
}

export const callUponBrickGods = aptitude(id, {
  summary:
    'While it holds a channeling item, once a turn it can interrupt any roll of a unit within 12" to add or subtract 1d6. If that gives a friend a critical failure, or an enemy a critical success, it explodes.',
  rulings: [
    "That means a 1 on a friend's roll whose other dice are all 1, or a 6 on an enemy's roll. It dies, in a 1d10 blast.",
    "The rolls are those for Skill, Damage, Armor, inches, feats, dodges, knockback, I Slay Dragons and Stupidity; the bearing of a near miss, and the die that opposes a feat, are no unit's roll. The call comes back when its Action does.",
    "An added die above 1 saves a roll from being all 1s.",
  ],
  hooks: () => [
    diceRolled.on("anyone", (table, context, caller) => {
      const isReady =
        isStanding(caller) &&
        !hasMark(caller, id) &&
        heldBy(table, caller).some(({ channeling }) => channeling);
      return isReady && isOnTable(context.unit) && isWithin(caller, context.unit, RANGE)
        ? call(table, { ...context, caller })
        : undefined;
    }),
  ],
});
