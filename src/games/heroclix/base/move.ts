import { isOpenGround, squaresNear } from "../../../boards/square/grid.ts";
import { pathOf, type Route } from "../../../boards/square/paths.ts";
import { NOWHERE, type Square, squareName } from "../../../boards/square/squares.ts";
import type { OptionDisplay, Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { counted, listed, say } from "../../../engine/sentence.ts";
import { halved } from "../../clix/dial.ts";
import { always, showSquare } from "../../clix/picking.ts";
import type { Action, ActionOffer, ActionType, MoveStyle } from "../model/combat.ts";
import { eventKind } from "../model/events.ts";
import { heldObject, nameOf } from "../model/figures.ts";
import { gridOf, hasRoomForObject } from "../model/map.ts";
import { actionsOffered, speedValue } from "../model/points.ts";
import type { Figure, GameObject, Table } from "../model/state.ts";
import { breakAway, breakAwayNeeds } from "./break-away.ts";
import { possiblePassengers, setDown } from "./carrying.ts";
import {
  destinationsOf,
  dropSquares,
  type MovePlan,
  objectsInReach,
  planMove,
  targetsFrom,
  withErrand,
  withWaypoint,
} from "./move-plan.ts";
import { handleObject, showObject } from "./objects.ts";
import { squareQuestion } from "./picking.ts";
import { isInStartingArea, relocate } from "./placing.ts";
import { FROM_OTHER_EDITIONS, mapRule } from "./sections.ts";
import { wreck } from "./wreckage.ts";

/** Something decided before the destination. */
export type MoveExtra =
  | { kind: "carry"; figure: Figure }
  | { kind: "pick-up"; object: GameObject }
  | { kind: "put-down"; object: GameObject }
  | { kind: "via" }
  | { kind: "skip" };

export type MoveOption = Route | MoveExtra;

/** The `data` of a destination's option. */
export interface Destination {
  path: Square[];
  /** If an attack follows the move, the ids of those whom it could target from there. */
  targets?: string[];
}

export const moved = eventKind<{ figure: string; path: Square[]; passengers: string[] }>(
  "moved",
  (event, tell) => {
    const { figure, path, passengers, rule } = event;
    const means = rule === "movement" ? [] : say`${tell.rule(rule)}: `;
    const where = path.length > 1 ? `moves to ${squareName(path.at(-1) ?? NOWHERE)}` : "holds its ground";
    const load =
      passengers.length > 0
        ? say`, ${tell.rule("carrying", "carrying")} ${listed(passengers.map(tell.name))}`
        : [];
    return say`${means}${tell.name(figure)} ${where}${load}.`;
  },
);

function keyOf(option: MoveOption): string {
  if (!("kind" in option)) return squareName(option.square);
  if (option.kind === "carry") return `carry:${option.figure.id}`;
  return option.kind === "pick-up" ? `pick-up:${option.object.id}` : option.kind;
}

function show(table: Table, option: MoveOption, plan: MovePlan): OptionDisplay {
  if (!("kind" in option)) {
    const targets = targetsFrom(table, plan, option.square)?.map(({ id }) => id);
    const data: Destination = { path: pathOf(option), ...(targets && { targets }) };
    return { ...showSquare(option.square, "destination"), data };
  }
  switch (option.kind) {
    case "carry":
      return { label: `Carry ${nameOf(table, option.figure)}`, kind: "carry", rule: "carrying" };
    case "pick-up":
      return { ...showObject(option.object, "Pick up", "pick-up"), rule: "objects" };
    case "put-down":
      return { label: "Put the object down", kind: "put-down", rule: "objects" };
    case "via":
      return { label: "Go by way of…", kind: "via", rule: "improved-movement" };
    case "skip":
      return { label: "Stay here", kind: "decline" };
  }
}

function detailOf(table: Table, { figure, style, footing, limit, passengers, errand }: MovePlan): string {
  return [
    `Up to ${counted(limit, "square")}`,
    passengers.length > 0 && `carrying ${listed(passengers.map((passenger) => nameOf(table, passenger)))}`,
    errand && (errand.deed === "pick-up" ? "picking up the object" : "putting down the object"),
    footing.mustBreakAway && `must roll ${breakAwayNeeds(table, figure, style)} or more to break away`,
  ]
    .filter(Boolean)
    .join(" · ");
}

function whyNotThere(table: Table, { figure, footing, limit, reach }: MovePlan): Record<string, string> {
  const grid = gridOf(table);
  const reached = new Set(reach.shortest.map(({ square }) => square));
  const reasons: Record<string, string> = { "*": `It is more than ${counted(limit, "square")} away.` };
  for (const square of squaresNear(grid, figure.at, limit)) {
    const name = squareName(square);
    if (!isOpenGround(grid, square)) reasons[name] = "Nobody can stand in blocking terrain.";
    else if (!footing.isFree(square)) reasons[name] = "Somebody is already there.";
    else if (!reached.has(square)) reasons[name] = "Terrain or an enemy stops the move before it gets there.";
    else if (!footing.canEndAt(square)) reasons[name] = "Its base does not fit there.";
  }
  return reasons;
}

export const chooseMove = question<Table, MoveOption, MovePlan>({
  id: "move",
  key: keyOf,
  text: (table, { figure }) => `Choose where ${nameOf(table, figure)} moves`,
  detail: detailOf,
  show,
  subject: ({ figure }) => figure.id,
  whyNot: whyNotThere,
  narrows: (option) => "kind" in option && option.kind !== "skip",
});

export const chooseDrop = squareQuestion({
  id: "put-down",
  text: () => "Choose where the object is put down",
  narrows: always,
});

export const chooseWaypoint = squareQuestion({
  id: "via",
  text: (table, { figure }) => `Choose a square for ${nameOf(table, figure)} to go by`,
  narrows: always,
});

function extrasFor(table: Table, plan: MovePlan): MoveExtra[] {
  const { figure, style, passengers, footing, errand, via } = plan;
  if (via !== undefined) return [];
  const extras: MoveExtra[] = footing.destroys ? [{ kind: "via" }] : [];
  if (errand) return extras;
  for (const friend of style.noCarrying ? [] : possiblePassengers(table, figure, passengers)) {
    extras.push({ kind: "carry", figure: friend });
  }
  if (passengers.length > 0) return extras;
  const held = heldObject(table, figure);
  if (held && (hasRoomForObject(table, figure.at) || dropSquares(table, plan).length > 0)) {
    extras.push({ kind: "put-down", object: held });
  }
  for (const object of objectsInReach(table, plan)) extras.push({ kind: "pick-up", object });
  return style.optional ? [...extras, { kind: "skip" }] : extras;
}

function* amend(
  table: Table,
  plan: MovePlan,
  extra: Exclude<MoveExtra, { kind: "skip" }>,
): Procedure<MovePlan> {
  const { figure, style, passengers } = plan;
  switch (extra.kind) {
    case "carry":
      return planMove(table, figure, style, [...passengers, extra.figure]);
    case "pick-up":
      return withErrand(table, plan, { deed: "pick-up", object: extra.object });
    case "put-down": {
      const at = yield* chooseDrop.ask(figure.side, dropSquares(table, plan), { figure });
      return withErrand(table, plan, { deed: "put-down", object: extra.object, at });
    }
    case "via": {
      const squares = destinationsOf(table, plan).map(({ square }) => square);
      return withWaypoint(plan, yield* chooseWaypoint.ask(figure.side, squares, { figure }));
    }
  }
}

/** A whole move. Gives how many squares it was allowed and used, or undefined if it did not happen. */
export function* makeMove(table: Table, action: Action, style: MoveStyle): Procedure<MoveStyle["after"]> {
  let plan = planMove(table, action.figure, style);
  for (;;) {
    const options = (destinationsOf(table, plan) as MoveOption[]).concat(extrasFor(table, plan));
    const option = yield* chooseMove.ask(action.figure.side, options, plan);
    if (!("kind" in option)) {
      if (plan.footing.mustBreakAway && !(yield* breakAway(table, action, style))) return undefined;
      yield* travel(table, plan, option);
      return { spent: option.steps, of: plan.limit };
    }
    if (option.kind === "skip") return undefined;
    plan = yield* amend(table, plan, option);
  }
}

function* travel(
  table: Table,
  { figure, style, passengers, footing, errand }: MovePlan,
  route: Route,
): Procedure {
  const path = pathOf(route);
  figure.leftStart ||= path.some((square) => !isInStartingArea(table, figure, square));
  for (const passenger of passengers) relocate(table, passenger, NOWHERE);
  relocate(table, figure, route.square);
  moved.emit(table, style.rule, figure.side, {
    figure: figure.id,
    path,
    passengers: passengers.map(({ id }) => id),
  });
  for (const obstacle of footing.obstaclesOn(path)) wreck(table, figure, obstacle, "improved-movement");
  if (errand)
    handleObject(table, figure, errand.object, errand.deed, errand.deed === "put-down" ? errand.at : NOWHERE);
  yield* setDown(table, figure, passengers);
}

/** An action that is one move and nothing more. */
export function moveAction(
  key: string,
  name: string,
  move: MoveStyle,
  type: ActionType = "move",
): ActionOffer {
  return {
    key,
    rule: move.rule,
    name,
    type,
    move,
    perform: (table, action) => makeMove(table, action, move),
  };
}

const MOVE = moveAction("move", "Move", { rule: "movement" });

export const movement = mapRule({
  id: "movement",
  name: "Movement",
  summary:
    "A figure moves up to its speed in squares, in any of eight directions. It may pass through friends but not enemies, and must end on an empty square. It stops as soon as it is next to an enemy, unless that is one it has just broken away from. A move of no squares is still a move.",
  unconfirmed: FROM_OTHER_EDITIONS,
  hooks: () => [
    actionsOffered.give("always", () => MOVE),
    speedValue.replace("always", (_table, { move }, _self, speed) =>
      move?.halfSpeed ? halved(speed) : undefined,
    ),
    speedValue.replace("always", (_table, { hindered }, _self, speed) =>
      hindered ? halved(speed) : undefined,
    ),
  ],
});
