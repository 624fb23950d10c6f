import { type Circle, circleAt, type Point, pointAt } from "../../../boards/open/geometry.ts";
import { total } from "../../../engine/dice.ts";
import { startingWith, sum } from "../../../engine/lists.ts";
import { clamp } from "../../../engine/numbers.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { rollForOrder } from "../../../engine/roll-off.ts";
import { say } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";
import { zoneOf } from "../files/ground.ts";
import { eventKind } from "../model/events.ts";
import { battleBegins } from "../model/points.ts";
import type { Scene, Table, Unit } from "../model/state.ts";
import { anchorOf, groupHeads, groupName, groupOf, hasBase, profileOf } from "../model/units.ts";
import { canStandAt } from "../model/walking.ts";
import type { Box } from "../terms/terrain.ts";
import { modelCosts } from "../warbands/price.ts";
import { takeUp } from "./hands.ts";
import { type PointWanted, pointQuestion, unitQuestion } from "./picking.ts";
import { relocate } from "./placing.ts";
import { OURS, tableRule } from "./sections.ts";
import { dropStragglers } from "./squads.ts";
import { roomNear } from "./starting-state.ts";
import { readOptions } from "./turn.ts";

const rolledOff = eventKind<{ dice: number[] }>(
  "roll-off",
  ({ seat, dice }, tell) => say`${tell.rule("turns", "Order of play")}: ${{ dice }} for ${tell.side(seat)}.`,
);

function* rollToStart(table: Table, seat: Seat): Procedure<number> {
  const roll = yield* total("1d6", { by: seat, for: "turns" });
  rolledOff.emit(table, "turns", seat, { dice: roll.dice });
  return roll.total;
}

/** Prices the armies and puts their gear in their hands, both of which depend on the rules in play. */
export function equip(table: Table): void {
  const { state, content, rules } = table;
  readOptions(table);
  const costs = content.scenario.seats.map(({ force }) => modelCosts(force, rules.choices));
  for (const [index, unit] of state.units.entries()) {
    unit.cost = costs[unit.seat]?.[content.models[index]?.entry ?? 0] ?? 0;
    unit.actions = profileOf(table, unit).minds;
    takeUp(table, unit, unit.stowed);
  }
  for (const [seat, army] of state.armies.entries()) {
    army.cost = sum(state.units.map((unit) => (unit.seat === seat ? unit.cost : 0)));
  }
}

export function* muster(table: Table): Procedure {
  const { state, content } = table;
  const { first, table: board } = content.scenario;
  equip(table);
  for (const unit of state.units) yield* battleBegins.run(table, { unit });
  if (board === "none") {
    for (const unit of state.units) unit.status = "reserve";
    state.phase = "no-board";
    return;
  }
  state.order =
    first === undefined
      ? yield* rollForOrder(state.order, (seat) => rollToStart(table, seat))
      : startingWith(state.order, first);
  state.active = state.order[0] ?? 0;
  state.phase = "deployment";
  dropStragglers(table);
}

export const chooseRedeployed = unitQuestion<null, "ready">({
  id: "deploy",
  words: { ready: "Ready" },
  text: () => "Deploy your army",
  detail: () => "Drag units and squads about your zone, or start as they stand",
  show: (table, option) =>
    option === "ready"
      ? { label: "Ready" }
      : { label: groupName(table, option), kind: "group", piece: option.id },
  narrows: (option) => option !== "ready",
  setUp: true,
});

export const choosePost = pointQuestion<PointWanted>("deploy-at", true);

export function isInZone([x, y, width, height]: Box, at: Point): boolean {
  return at.x >= x && at.x <= x + width && at.y >= y && at.y <= y + height;
}

/** Where each base of a group stands once its anchor is posted at a point: in formation, or as near as it can. */
export function postsFor(scene: Scene, bases: readonly Unit[], to: Point): Array<{ unit: Unit; at: Point }> {
  const anchor = anchorOf(bases);
  const [x, y, width, height] = zoneOf(scene.content.table, anchor.seat);
  const occupied: Circle[] = scene.state.units.filter((unit) => hasBase(unit) && !bases.includes(unit));
  return [anchor, ...bases.filter((unit) => unit !== anchor)].map((unit) => {
    const wanted = pointAt(
      clamp(unit.x + to.x - anchor.x, x, x + width),
      clamp(unit.y + to.y - anchor.y, y, y + height),
    );
    const at = roomNear(scene, wanted, unit.radius, occupied) ?? unit;
    occupied.push(circleAt(at, unit.radius));
    return { unit, at };
  });
}

export function* deploy(table: Table): Procedure {
  const { state, content } = table;
  const seat = state.active;
  const head = yield* chooseRedeployed.ask(seat, [...groupHeads(table, seat), "ready"], null);
  if (head === "ready") {
    const next = state.order[state.order.indexOf(seat) + 1];
    state.active = next ?? state.order[0] ?? 0;
    if (next === undefined) state.phase = "turn-start";
    return;
  }
  const bases = groupOf(table, head).filter(hasBase);
  const unit = anchorOf(bases);
  const zone = zoneOf(content.table, seat);
  const [x, y, width, height] = zone;
  const allows = (point: Point): boolean => isInZone(zone, point) && canStandAt(table, unit, point, bases);
  const samples = [0.2, 0.4, 0.6, 0.8].map((share) =>
    width > height ? pointAt(x + share * width, y + height / 2) : pointAt(x + width / 2, y + share * height),
  );
  const others = samples.filter((point) => (point.x !== unit.x || point.y !== unit.y) && allows(point));
  const text = `Choose where ${groupName(table, head)} deploys`;
  const wanted = { unit, text, range: null, shape: { base: unit.radius }, allows };
  const to = yield* choosePost.ask(seat, [pointAt(unit.x, unit.y), ...others], wanted);
  for (const post of postsFor(table, bases, to)) relocate(table, post.unit, post.at);
  dropStragglers(table);
}

export const deployment = tableRule({
  id: "deployment",
  name: "Deployment",
  summary:
    "Each army starts drawn up in its zone, with its squads formed and its riders mounted. In playing order, each player may move units about that zone. An army too large for its zone spills out of it.",
  unconfirmed: OURS,
});
