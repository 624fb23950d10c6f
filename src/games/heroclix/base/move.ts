import type { Route } from "../../../boards/square/paths.ts";
import { pathOf } from "../../../boards/square/paths.ts";
import type { Square } from "../../../boards/square/squares.ts";
import { NOWHERE } from "../../../boards/square/squares.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { listed, say } from "../../../engine/sentence.ts";
import { halved } from "../../clix/dial.ts";
import { tellMove } from "../../clix/log.ts";
import type { Action, ActionOffer, ActionType, MoveStyle } from "../model/combat.ts";
import { eventKind } from "../model/events.ts";
import { heldObject } from "../model/figures.ts";
import { hasRoomForObject } from "../model/map.ts";
import { actionsOffered, speedValue } from "../model/points.ts";
import type { Table } from "../model/state.ts";
import { breakAway } from "./break-away.ts";
import { possiblePassengers, setDown } from "./carrying.ts";
import type { MoveExtra, MoveOption } from "./choose-move.ts";
import { chooseDrop, chooseMove } from "./choose-move.ts";
import type { MovePlan } from "./move-plan.ts";
import {
  destinationsOf,
  dropSquares,
  objectsInReach,
  planMove,
  withErrand,
  withWaypoint,
} from "./move-plan.ts";
import { handleObject } from "./objects.ts";
import { chooseWaypoint } from "./picking.ts";
import { isInStartingArea, relocate } from "./placing.ts";
import { FROM_OTHER_EDITIONS, mapRule } from "./sections.ts";
import { wreck } from "./wreckage.ts";

const moved = eventKind<{ figure: string; path: Square[]; passengers: string[] }>("moved", (event, tell) => {
  const { passengers } = event;

  const load =
    passengers.length > 0
      ? say`, ${tell.rule("carrying", "carrying")} ${listed(passengers.map(tell.name))}`
      : [];
  return say`${tellMove(event, tell)}${load}.`;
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
