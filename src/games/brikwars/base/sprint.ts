import {
  along,
  distance,
  HOURS,
  heading,
  inchesText,
  nearest,
  type Point,
  turned,
} from "../../../boards/open/geometry.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { say } from "../../../engine/sentence.ts";
import type { Order } from "../model/combat.ts";
import { d } from "../model/dice-sum.ts";
import { eventKind, rollText, type ShownRoll, shown } from "../model/events.ts";
import { forbidsSprint, sprintDice } from "../model/points.ts";
import type { Table } from "../model/state.ts";
import { addMark, enemiesOf, groundOf, groupName } from "../model/units.ts";
import { type Gait, runAbreast } from "../model/walking.ts";
import { keepsDuty, LEAST_MOVE, type March, setOff, survivorsOf } from "./moving.ts";
import { type PointWanted, pointQuestion } from "./picking.ts";
import { actorFor, gaitOf, hasWholeMove, ROOTED, spendAction } from "./readiness.ts";
import { offerFire } from "./responses.ts";
import { rollInches } from "./rolls.ts";
import { tableRule } from "./sections.ts";

/** How far past its Move a sprint is aimed, in the suggestions. */
const SPRINT_AIM = 12;

export interface Dash extends PointWanted {
  march: March;
}

export const chooseDirection = pointQuestion<Dash>("sprint");

const sprinted = eventKind<{ name: string; roll: ShownRoll }>(
  "sprint",
  ({ name, roll }, tell) => say`${name} rolls ${rollText(roll)} to ${tell.rule("sprint", "sprint")}.`,
);

export function canSprint(table: Table, { movers }: March): boolean {
  return movers.every((unit) => hasWholeMove(unit) && actorFor(table, unit));
}

export function sprintDiceOf(table: Table, { movers }: March): number {
  return Math.min(...movers.map((unit) => sprintDice.of(table, 1, { unit })));
}

/** One roll for them all. Gives what they can then do. */
export function* rollSprint(table: Table, march: March): Procedure<Gait> {
  const { movers, anchor } = march;
  const roll = yield* rollInches(table, anchor, "sprint", d(sprintDiceOf(table, march), 6));
  sprinted.emit(table, "sprint", anchor.seat, { name: groupName(table, anchor), roll: shown(roll) });
  return gaitOf(table, movers, Math.max(0, roll.total));
}

function* sprint(table: Table, march: March, aims: readonly Point[]): Procedure {
  const { movers, anchor, duty } = march;
  const to = yield* chooseDirection.ask(anchor.seat, aims, {
    unit: anchor,
    text: `Choose where ${groupName(table, anchor)} sprints towards`,
    detail: `${inchesText(march.gait.walk)} and ${sprintDiceOf(table, march)}d6" in a straight line, for its Action`,
    range: null,
    shape: { base: anchor.radius },
    allows: (point) => distance(anchor, point) >= LEAST_MOVE && keepsDuty(duty, anchor, point),
    march,
  });
  const gait = yield* rollSprint(table, march);
  const actors = movers.flatMap((unit) => actorFor(table, unit) ?? []);
  for (const unit of actors) spendAction(table, unit);
  yield* setOff(table, movers, runAbreast(table, movers, gait, to), { rule: "sprint", verb: "runs" });
  for (const unit of movers) addMark(unit, ROOTED);
  yield* offerFire(table, survivorsOf(table, movers), "sprints");
}

function sprintAims(table: Table, { anchor, duty, gait }: March): Point[] {
  const { width, height } = groundOf(table);
  const gold = table.state.loot.filter(({ item }) => item === null);
  const goal = duty ?? nearest(anchor, [...enemiesOf(table, anchor.seat), ...gold]) ?? anchor;
  const inches = Math.min(gait.walk + SPRINT_AIM, Math.max(1, distance(anchor, goal)));
  return HOURS.map((hours) => along(anchor, turned(heading(anchor, goal), hours), inches)).filter(
    (to) => to.x >= 0 && to.y >= 0 && to.x <= width && to.y <= height && keepsDuty(duty, anchor, to),
  );
}

export function sprintOrders(table: Table, march: March): Order[] {
  const isAble =
    canSprint(table, march) && !march.movers.some((unit) => forbidsSprint.first(table, { unit }));
  const aims = isAble ? sprintAims(table, march) : [];
  const run = (): Procedure => sprint(table, march, aims);
  return aims.length > 0
    ? [{ key: "sprint", label: "Sprint", rule: "sprint", kind: "sprint", narrows: true, run }]
    : [];
}

export const sprinting = tableRule({
  id: "sprint",
  name: "Sprint",
  summary:
    'For its Action, a unit that has not moved adds 1d6" to its Move and runs the whole of it in a straight line. A sprint may still end in a charge.',
  rulings: ["You pick the point to run for, and then roll. The unit stops there, or as near as it gets."],
});
