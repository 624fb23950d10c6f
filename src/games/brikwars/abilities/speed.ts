import { circleAt, isWithin, type Point, pointAt, SLACK } from "../../../boards/open/geometry.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import type { Seat } from "../../../engine/table.ts";
import { type PointWanted, pointQuestion } from "../base/picking.ts";
import { climbDown, note } from "../base/placing.ts";
import { isInTheFight } from "../base/victory.ts";
import { isBlast, isRanged } from "../model/combat.ts";
import { battleBegins, counterLead, sprintDice, turnEnds } from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import { enemiesOf, groundOf, nameOf, profileOf, ridersOf } from "../model/units.ts";
import { canStandAt } from "../model/walking.ts";
import { abilitiesIn } from "./ability.ts";
import { dodges } from "./dodging.ts";

const speedAbility = abilitiesIn("Special abilities: speed");
const RECON_GAP = 8;
const SAMPLES_A_SIDE = 8;

export const chooseHideout = pointQuestion<PointWanted>("operation-recon");

export const chooseToWait = question<Table, "now" | "wait", Unit>({
  id: "recon-timing",
  key: (option) => option,
  text: (table, unit) => `Bring ${nameOf(table, unit)} on now, or after another opponent's first turn?`,
  show: (_table, option) => ({ label: option === "now" ? "Now" : "Wait" }),
});

function* infiltrate(table: Table, unit: Unit, ended: Seat): Procedure {
  const { order, round } = table.state;
  const { width, height } = groundOf(table);
  const canWait =
    round === 1 &&
    order.slice(order.indexOf(ended) + 1).some((seat) => seat !== unit.seat && isInTheFight(table, seat));
  const enemies = enemiesOf(table, unit.seat);
  const allows = (point: Point): boolean =>
    enemies.every((enemy) => !isWithin(circleAt(point, unit.radius), enemy, RECON_GAP - 2 * SLACK)) &&
    canStandAt(table, unit, point);
  const shares = Array.from({ length: SAMPLES_A_SIDE }, (_, at) => (at + 0.5) / SAMPLES_A_SIDE);
  const places = shares
    .flatMap((across) => shares.map((down) => pointAt(across * width, down * height)))
    .filter(allows);
  if (
    places.length === 0 ||
    (canWait && (yield* chooseToWait.ask(unit.seat, ["now", "wait"], unit)) === "wait")
  )
    return;
  const text = `Place ${nameOf(table, unit)}, at least ${RECON_GAP}" from every enemy`;
  const at = yield* chooseHideout.ask(unit.seat, places, {
    unit,
    text,
    range: null,
    shape: { base: unit.radius },
    allows,
  });
  unit.status = "on-table";
  unit.hidden = true;
  climbDown(table, unit, at);
  note(table, "operation-recon", unit, "slips onto the table", "in total concealment");
}

export const SPEED_ABILITIES = [
  speedAbility("off-the-block", {
    summary: 'It sprints another 1d6".',
    rulings: ["A squad gains the die only if every member has this."],
    hooks: () => [sprintDice.add("unit", () => 1)],
  }),
  speedAbility("deft-striker", {
    summary:
      "When it meets a charge it strikes first, unless the charger's weapon reaches at least 1\" further than its own.",
    hooks: () => [
      counterLead.replace("unit", (_table, _context, _self, lead) => (lead > -1 ? 1 : undefined)),
    ],
  }),
  speedAbility("dodgey", {
    summary:
      "When it is hit by a ranged attack that is not a blast, it rolls a d6, and on a 5 or 6 the attack fails.",
    hooks: () => [dodges("dodgey", (blow) => isRanged(blow) && !isBlast(blow.item))],
  }),
  speedAbility("operation-recon", {
    summary:
      "It is held back until the end of any opponent's first turn, and is then placed anywhere at least 8\" from every enemy. It is totally concealed until it acts, or uses more than half its Move.",
    rulings: [
      "It comes on alone and on foot. If there is nowhere to place it, it tries again after each opponent's turn.",
      "A mount that has riders deploys as usual.",
    ],
    hooks: () => [
      battleBegins.on("unit", (table, { unit }) => {
        if (ridersOf(table, unit).length > 0) return;
        Object.assign(unit, {
          status: "reserve",
          squad: null,
          on: null,
          radius: profileOf(table, unit).size / 2,
        });
      }),
      turnEnds.on("anyone", (table, { seat }, unit) =>
        unit.status === "reserve" && unit.seat !== seat ? infiltrate(table, unit, seat) : undefined,
      ),
    ],
  }),
];
