import { isWalledOff } from "../../../boards/open/sight.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { say } from "../../../engine/sentence.ts";
import { giveUp } from "../base/hands.ts";
import { unitQuestion } from "../base/picking.ts";
import { reveal } from "../base/placing.ts";
import { ARMS_LENGTH, lootName, receive } from "../base/quick-actions.ts";
import { hasWholeMove, ROOTED } from "../base/readiness.ts";
import { passes, rollSkill } from "../base/rolls.ts";
import { eventKind, rollText, type ShownRoll, shown } from "../model/events.ts";
import { deeds, specialOrders } from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import { addMark, groundOf, isEnclosed, itemAt, nameOf, unitsWithin } from "../model/units.ts";
import { aptitude } from "./magick.ts";

const id = "switcheroo";
const THEFT = 5;
const EXCHANGE = 3;

/** An item by its place in the armory, or null for a chest of gold. */
export interface Belonging {
  key: string;
  item: number | null;
}

function belongingsOf(table: Table, unit: Unit): Belonging[] {
  const items = [...unit.held, ...unit.stowed].filter((index) => itemAt(table, index).hands > 0);
  const all = [
    ...(unit.gold > 0 ? [{ key: "gold", item: null }] : []),
    ...items.map((item) => ({ key: `item-${itemAt(table, item).id}`, item })),
  ];
  return all.filter(({ key }, at) => all.findIndex((other) => other.key === key) === at);
}

function isWorthRobbing(table: Table, thief: Unit, other: Unit): boolean {
  return other.seat !== thief.seat && !isEnclosed(table, other) && belongingsOf(table, other).length > 0;
}

export const chooseMark = unitQuestion<Unit>({
  id,
  words: {},
  text: (table, thief) => `Pick whom ${nameOf(table, thief)} steals from`,
  subject: (thief) => thief.id,
  narrows: () => true,
});

export const chooseBooty = question<Table, Belonging, Unit>({
  id: "steal",
  key: ({ key }) => key,
  text: (table, victim) => `What is stolen from ${nameOf(table, victim)}?`,
  show: (table, belonging) => ({ label: lootName(table, belonging) }),
  narrows: () => true,
});

export const chooseSwap = question<Table, Belonging | "nothing">({
  id: "leave",
  key: (option) => (option === "nothing" ? option : option.key),
  text: () => "Leave something in its place?",
  show: (table, option) => ({
    label: option === "nothing" ? `Nothing (Use ${THEFT})` : `${lootName(table, option)} (Use ${EXCHANGE})`,
  }),
});

const stole = eventKind<{
  unit: string;
  victim: string;
  item: string;
  roll: ShownRoll;
  use: number;
  works: boolean;
}>(
  "theft",
  ({ unit, victim, item, roll, use, works }, tell) =>
    say`${tell.name(unit)} ${tell.rule(id, works ? "steals" : "fails to steal")} ${item} from ${tell.name(victim)}: ${rollText(roll)} against Use ${use}.`,
);

function part(table: Table, unit: Unit, { item }: Belonging): void {
  if (item === null) unit.gold--;
  else giveUp(table, unit, itemAt(table, item));
}

function* steal(table: Table, thief: Unit, marks: readonly Unit[]): Procedure {
  const victim = yield* chooseMark.ask(thief.seat, marks, thief);
  const booty = yield* chooseBooty.ask(thief.seat, belongingsOf(table, victim), victim);
  const swap = yield* chooseSwap.ask(thief.seat, ["nothing", ...belongingsOf(table, thief)], null);
  const use = swap === "nothing" ? THEFT : EXCHANGE;
  addMark(thief, ROOTED);
  reveal(table, thief);
  const roll = yield* rollSkill(table, thief, id, use);
  const works = passes(roll, use) && thief.status === "on-table" && victim.status === "on-table";
  stole.emit(table, id, thief.seat, {
    unit: thief.id,
    victim: victim.id,
    item: lootName(table, booty),
    roll: shown(roll),
    use,
    works,
  });
  if (!works) return;
  part(table, victim, booty);
  if (swap !== "nothing") {
    part(table, thief, swap);
    receive(table, victim, swap.item);
  }
  receive(table, thief, booty.item);
}

export const switcheroo = aptitude(id, {
  summary:
    'It can spend its Move to steal an item from a unit within 1", even out of its hands. That takes a Skill roll against Use 5, or Use 3 if it leaves an item of its own in exchange.',
  rulings: [
    "It takes the whole Move, and not the Action. Gold can be stolen; Body Armor and a creation's weapons cannot.",
  ],
  hooks: () => [
    deeds.give("unit", (table, { unit }) => [
      {
        key: id,
        label: "Steal",
        rule: id,
        whom: { text: "Whom does it steal from?", suits: (other) => isWorthRobbing(table, unit, other) },
        run: (victim) => steal(table, unit, [victim]),
      },
    ]),
    specialOrders.give("unit", (table, { unit }) => {
      if (!hasWholeMove(unit) || isEnclosed(table, unit)) return undefined;
      const marks = unitsWithin(table, unit, ARMS_LENGTH).filter(
        (other) => isWorthRobbing(table, unit, other) && !isWalledOff(groundOf(table), unit, other),
      );
      return marks.length > 0
        ? [
            {
              key: id,
              label: "Steal",
              rule: id,
              kind: "other",
              narrows: true,
              run: () => steal(table, unit, marks),
            },
          ]
        : undefined;
    }),
  ],
});
