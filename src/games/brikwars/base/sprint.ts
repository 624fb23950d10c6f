import {
  along,
  circleAt,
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
import { eventKind, rollText, type ShownRoll, shown } from "../model/events.ts";
import { forbidsSprint, sprintDice } from "../model/points.ts";
import type { Table } from "../model/state.ts";
import { addMark, chestsOf, enemiesOf, groundOf, groupName } from "../model/units.ts";
import { type Gait, runAbreast } from "../model/walking.ts";
import { d } from "../terms/dice-sum.ts";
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
  let dice = Number.POSITIVE_INFINITY;
  for (const unit of movers) dice = Math.min(dice, sprintDice.of(table, 1, { unit }));
  return dice;
}

/** One roll for them all. Gives what they can then do. */
export function* rollSprint(table: Table, march: March): Procedure<Gait> {
  const { movers, anchor } = march;
  const roll = yield* rollInches(table, anchor, "sprint", d(sprintDiceOf(table, march), 6));
  sprinted.emit(table, "sprint", anchor.seat, { name: groupName(table, anchor), roll: shown(roll) });
  return gaitOf(table, movers, Math.max(0, roll.total));
}

function* sprint(table: Table, march: March): Procedure {
  const { movers, anchor, duty } = march;
  const to = yield* chooseDirection.ask(anchor.seat, sprintAims(table, march), {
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

/** All round the clock, or only the first if that `isEnough`. */
function sprintAims(table: Table, { anchor, duty, gait }: March, isEnough = false): Point[] {
  const { width, height } = groundOf(table);
  const goal = duty
    ? circleAt(duty)
    : (nearest(anchor, [...enemiesOf(table, anchor.seat), ...chestsOf(table)]) ?? anchor);
  const inches = Math.min(gait.walk + SPRINT_AIM, Math.max(1, distance(anchor, goal)));
  const ahead = heading(anchor, goal);
  const aims: Point[] = [];
  for (const hours of HOURS) {
    const to = along(anchor, turned(ahead, hours), inches);
    if (to.x >= 0 && to.y >= 0 && to.x <= width && to.y <= height && keepsDuty(duty, anchor, to))
      aims.push(to);
    if (isEnough && aims.length > 0) break;
  }
  return aims;
}

export function sprintOrder(table: Table, march: March): Order | undefined {
  const isAble =
    canSprint(table, march) && !march.movers.some((unit) => forbidsSprint.first(table, { unit }));
  if (!isAble || sprintAims(table, march, true).length === 0) return undefined;
  const run = (): Procedure => sprint(table, march);
  return { key: "sprint", label: "Sprint", rule: "sprint", kind: "sprint", narrows: true, run };
}

export const sprinting = tableRule({
  id: "sprint",
  name: "Sprint",
  summary:
    'For its Action, a unit that has not moved adds 1d6" to its Move and runs the whole of it in a straight line. A sprint may still end in a charge.',
  rulings: ["You pick the point to run for, and then roll. The unit stops there, or as near as it gets."],
});
