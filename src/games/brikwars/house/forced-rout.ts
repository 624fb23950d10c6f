import { total } from "../../../engine/dice.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { rulesIn } from "../../../engine/rule.ts";
import { say } from "../../../engine/sentence.ts";
import { setting } from "../../../engine/settings.ts";
import type { Seat } from "../../../engine/table.ts";
import { percentLost, rout, scoreBattle, seatsInTheFight } from "../base/victory.ts";
import { eventKind } from "../model/events.ts";
import { deeds, dustSettles, turnBegins } from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import { isStanding, profileOf } from "../model/units.ts";

const id = "forced-rout";
/** The share lost, in percent, from which the roll is made. */
const SHAKEN = 25;
const ON_2D6 = { min: 2, max: 12 };

interface Leadership {
  hero: number;
  champion: number;
  others: number;
}

export const chooseToStand = question<Table, "test" | "rout", number>({
  id: "rout-test",
  key: (option) => option,
  text: (table, _leadership, seat) =>
    `Stand or rout, with ${Math.floor(percentLost(table, seat))}% of your CP lost?`,
  detail: (_table, leadership) => `Standing takes ${leadership} or less on 2d6`,
  show: (_table, option) => (option === "test" ? { label: "Take the test", rule: id } : { label: "Rout" }),
  interruption: { id: "rout-test", unasked: () => "test", couldHelp: () => true },
});

const tested = eventKind<{ dice: number[]; leadership: number }>(
  "rout-test",
  ({ seat, dice, leadership }, tell) =>
    say`${tell.rule(id, "Rout test")} for ${tell.side(seat)}: ${{ dice }} against Leadership ${leadership}.`,
);

function isShaken(table: Table, seat: Seat): boolean {
  return percentLost(table, seat) >= SHAKEN;
}

function* takeTest(table: Table, seat: Seat, { hero, champion, others }: Leadership): Procedure {
  if (!isShaken(table, seat)) return;
  // With no board, all who are still in the battle wait in reserve.
  const isAtHand = (unit: Unit): boolean => table.state.phase === "no-board" && unit.status === "reserve";
  const standing = table.state.units.filter(
    (unit) => unit.seat === seat && (isStanding(unit) || isAtHand(unit)),
  );
  const byClass = { hero, champion, leet: others, grunt: others, special: others };
  const leadership = Math.max(others, ...standing.map((unit) => byClass[profileOf(table, unit).class]));
  if ((yield* chooseToStand.ask(seat, ["test", "rout"], leadership)) === "rout")
    return rout(table, seat, id, ", by choice");
  const roll = yield* total("2d6", { by: seat, for: id });
  tested.emit(table, id, seat, { dice: roll.dice, leadership });
  if (roll.total > leadership) rout(table, seat, id);
}

function routTheBroken(table: Table, share: number): void {
  const seats = seatsInTheFight(table);
  const broken = seats.filter((seat) => percentLost(table, seat) >= share);
  if (seats.length < 2) return;
  if (broken.length === seats.length) scoreBattle(table);
  else
    for (const seat of broken)
      rout(table, seat, id, `, having lost ${Math.floor(percentLost(table, seat))}% of its CP`);
}

export const forcedRout = rulesIn(
  "Campaigns",
  "switch",
  "house",
)({
  id,
  name: "Forced routs",
  summary:
    "An army that has lost a set share of its CP routs, and so loses the battle with its survivors intact. With the test instead, an army that has lost a quarter of its CP rolls 2d6 at the start of each of its turns, and routs on more than its best standing Leadership; it may also rout by choice then. Off: nobody routs.",
  rulings: [
    "The supplement leaves routs to the group and names no share. They are on by default, at a half.",
    "Only units that are out of action count as lost, gear and all. If every army breaks at once, the standings decide.",
  ],
  unconfirmed:
    "Counting CP rather than models, and Leadership of 8 for a Hero, 7 for a Champion and 6 for anybody else, are our own decisions.",
  settings: {
    share: setting.number("Percent of CP lost", 50, { min: 1, max: 100 }),
    test: setting.flag("Roll Mordheim's rout test instead", false),
    hero: setting.number("A Hero's Leadership", 8, ON_2D6),
    champion: setting.number("A Champion's Leadership", 7, ON_2D6),
    others: setting.number("Anybody else's Leadership", 6, ON_2D6),
  },
  hooks: ({ share, test, ...leadership }) =>
    test
      ? [
          turnBegins.on("always", (table, { seat }) => takeTest(table, seat, leadership)),
          deeds.give("always", (table, { unit: { seat } }) => {
            const run = (): Procedure => takeTest(table, seat, leadership);
            const label = "Take its army's rout test";
            return isShaken(table, seat) ? [{ key: "rout-test", label, rule: id, run }] : undefined;
          }),
        ]
      : [dustSettles.on("always", (table) => routTheBroken(table, share))],
});
