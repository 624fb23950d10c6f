import { stepsOf, type Way } from "../../../boards/square/costs.ts";
import { type Square, squareName } from "../../../boards/square/squares.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { capitalised, say } from "../../../engine/sentence.ts";
import type { Actor, MoveAction } from "../model/action.ts";
import { eventKind } from "../model/events.ts";
import { isInside } from "../model/figures.ts";
import { actorSeat } from "../model/keepers.ts";
import { enemiesBeside, isAnyAt, isVacant } from "../model/map.ts";
import {
  actions,
  approached,
  arrives,
  beingApproached,
  closesIn,
  pausesAt,
  shuns,
  viewChanges,
} from "../model/points.ts";
import type { Figure, Table, Token } from "../model/state.ts";
import { holdersOf } from "./break-away.ts";
import { findWays, gaitOf } from "./paths.ts";
import { moveRule } from "./sections.ts";
import { convertDisturbed, disturbedToken } from "./tokens.ts";

const moved = eventKind<{ piece: string; path: Square[]; entering: boolean }>("moved", (event, tell) => {
  const { rule, piece, path, entering } = event;
  const [name, end] = [tell.name(piece), squareName(path.at(-1) ?? 0)];
  if (rule !== "movement") return say`${tell.rule(rule)}: ${name} goes to ${end}.`;
  return say`${capitalised(name)} ${entering ? "enters the dungeon, and goes" : "moves"} to ${end}.`;
});

/** Gives false if an enemy turns the mover back. */
function* dares(table: Table, mover: Figure, enemies: readonly Figure[]): Procedure<boolean> {
  for (const enemy of enemies) {
    yield* beingApproached.run(table, { figure: enemy, mover });
    if (shuns.first(table, { figure: mover, enemy })) return false;
  }
  return true;
}

function* meet(table: Table, { figure, activation }: Actor, enemies: Figure[]): Procedure {
  activation.hasMetEnemy = true;
  for (const enemy of enemies) yield* approached.run(table, { figure: enemy, mover: figure });
  if (isInside(figure)) yield* closesIn.run(table, { figure, activation, enemies });
}

/** Everything that follows from a figure's having come along a path. */
function* arrive(table: Table, figure: Figure, path: Square[], rule: string, entering = false): Procedure {
  moved.emit(table, rule, actorSeat(table, figure), { piece: figure.id, path, entering });
  yield* arrives.run(table, { figure, path });
  yield* convertDisturbed(table);
  if (isInside(figure)) yield* viewChanges.run(table, { figure });
}

/**
 * Takes a figure along a way, pausing wherever something happens. If that changes the dungeon the move ends
 * there, and the figure can move again with what it has left. Gives what the move cost.
 */
function* walk(table: Table, actor: Actor, way: Way, rule = "movement"): Procedure<number> {
  const { figure, activation } = actor;
  const { serial } = table.state;
  let entering = !isInside(figure);
  let beside = entering ? [] : enemiesBeside(table, figure);
  /** The squares since the last pause, and how many of them it has stood on or passed. */
  let path = entering ? [] : [figure.at];
  let reached = path.length;
  let cost = 0;
  const steps = stepsOf(way);
  for (let at = path.length; at < steps.length; at++) {
    const step = steps[at] as Way;
    path.push(step.square);
    if (step !== way && !isVacant(table, step.square, figure)) continue;
    const near = enemiesBeside(table, figure, step.square);
    const met = near.length > 0 ? near.filter((enemy) => !beside.includes(enemy)) : near;
    if (met.length > 0 && !(yield* dares(table, figure, met))) break;
    figure.status = "inside";
    figure.at = step.square;
    beside = near;
    reached = path.length;
    cost = step.cost;
    if (met.length === 0 && !disturbedToken(table) && !pausesAt.first(table, { figure })) continue;
    yield* arrive(table, figure, path, rule, entering);
    path = [step.square];
    reached = 1;
    entering = false;
    if (met.length > 0 && isInside(figure)) yield* meet(table, actor, met);
    if (activation.isOver || !isInside(figure) || table.state.serial !== serial) return cost;
  }
  if (reached > (entering ? 0 : 1)) yield* arrive(table, figure, path.slice(0, reached), rule, entering);
  return cost;
}

/** Moves a figure by somebody else's doing, which sets off nothing on the way. */
export function* carry(table: Table, figure: Figure, path: Square[], rule: string): Procedure {
  figure.at = path.at(-1) ?? figure.at;
  yield* arrive(table, figure, path, rule);
}

export function* moveToken(table: Table, token: Token, way: Way): Procedure {
  const path: Square[] = [];
  for (const { square } of stepsOf(way)) {
    path.push(square);
    const isPassing = isAnyAt(table.state.chests, square) || isAnyAt(table.state.artifacts, square);
    if (!isPassing) token.at = square;
    if (disturbedToken(table)) break;
  }
  moved.emit(table, "movement", table.state.active, { piece: token.id, path, entering: false });
  yield* convertDisturbed(table);
}

/** With its speed points, unless it goes so many `squares`. */
function waysFor(table: Table, actor: Actor, isEnough?: boolean, squares?: number): Way[] {
  const { figure, activation } = actor;
  if (holdersOf(table, actor).length > 0) return [];
  const gait = gaitOf(table, figure, squares ?? activation.points, activation.freedFrom);
  gait.bySquares = squares !== undefined;
  return findWays(table, gait, isEnough);
}

export const MOVE: MoveAction = {
  key: "move",
  name: "Move",
  rule: "movement",
  kind: "move",
  cost: 0,
  aim: "square",
  isPossible: (_table, { activation }) => activation.points > 0,
  ways: waysFor,
  *perform(table, actor, way) {
    const cost = yield* walk(table, actor, way);
    actor.activation.points -= cost;
  },
};

/** A move of so many squares, whatever they cost, that takes no speed points. */
export function moveOfSquares(
  head: Pick<MoveAction, "key" | "name" | "rule" | "isPossible">,
  squares: number,
): MoveAction {
  return {
    ...MOVE,
    ...head,
    bySquares: true,
    ways: (table, actor, isEnough) => waysFor(table, actor, isEnough, squares),
    *perform(table, actor, way) {
      yield* walk(table, actor, way, head.rule);
    },
  };
}

export const movement = moveRule({
  id: "movement",
  name: "Moving",
  summary:
    "Entering a square costs 1 speed point if it is clear, 2 if hindering and 3 if water, and 1 more for a diagonal step. Crossing a chest costs 3 and the square beyond. Walls and crevasses cannot be entered, and no piece stops on another. A Hero comes into the dungeon by paying for the entrance square. A figure may move, do something else, and move again, for as long as its points last.",
  rulings: [
    "A figure takes the cheapest way to the square that you pick. To go another way, move in stages.",
    "When something new appears on the way, the move stops there, and the figure keeps the points that it has not spent.",
    "Shadow costs the same as clear ground.",
  ],
  hooks: () => [actions.give("always", () => MOVE)],
});

export const adjacency = moveRule({
  id: "adjacency",
  name: "Adjacent squares",
  summary:
    "A square has eight neighbours. A corner between two walls stops steps, adjacency and fire; the corner of a single wall does not. A door lies on the edge between two squares, is crossed only straight on, and cuts adjacency while it is shut.",
  unconfirmed: "All of this is our reading.",
});
