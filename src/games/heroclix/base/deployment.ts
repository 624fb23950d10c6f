import { squaresOn, Terrain, terrainAt } from "../../../boards/square/grid.ts";
import { parseSquare, type Square, squareName } from "../../../boards/square/squares.ts";
import { InputError } from "../../../engine/errors.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { counted, say } from "../../../engine/sentence.ts";
import { tellDeployment } from "../../clix/log.ts";
import { overflowFrom } from "../../clix/set-up.ts";
import { eventKind } from "../model/events.ts";
import { cardOf, nameOf, startingForce } from "../model/figures.ts";
import { battlefieldOf, canStandAt, gridOf, objectAt, squaresOf, startingAreaOf } from "../model/map.ts";
import { gameBegins } from "../model/points.ts";
import { addObject, type Figure, opponentOf, type Table, type Weight } from "../model/state.ts";
import { squareQuestion } from "./picking.ts";
import { isInStartingArea } from "./placing.ts";

const objectPlaced = eventKind<{ weight: Weight; at: Square }>(
  "object-placed",
  ({ seat, weight, at }, tell) =>
    say`${tell.side(seat)} places a ${tell.rule("objects", `${weight} object`)} on ${squareName(at)}.`,
);

const deployed = eventKind<{ figure: string; at: Square }>("deployed", tellDeployment);

export const chooseWeight = question<Table, Weight | "done">({
  id: "object",
  key: (option) => option,
  text: () => "Place an object?",
  detail: ({ state }, _about, seat) =>
    `You may place ${counted(state.objectsLeft[seat] ?? 0, "more object")}`,
  show: (_table, option) =>
    option === "done"
      ? { label: "No more objects", kind: "decline" }
      : { label: `A ${option} object`, rule: "objects" },
  narrows: (option) => option !== "done",
  setUp: true,
});

export const chooseObjectSquare = squareQuestion<{ figure?: Figure; weight: Weight }>({
  id: "object-square",
  text: (_table, { weight }) => `Choose a square for the ${weight} object`,
  whyNot: () => ({ "*": "An object goes on an empty clear square outside the starting areas." }),
  setUp: true,
});

export const chooseDeployment = squareQuestion({
  id: "deploy",
  text: (table, { figure }) => `Deploy ${nameOf(table, figure)}`,
  detail: () => "Pick a square in your starting area",
  whyNot: () => ({ "*": "A figure deploys on an empty square of its starting area." }),
  setUp: true,
});

function objectSquares(table: Table): Square[] {
  const grid = gridOf(table);
  const starts = new Set(battlefieldOf(table).starts.flat());
  return squaresOn(grid).filter(
    (square) => terrainAt(grid, square) === Terrain.clear && !starts.has(square) && !objectAt(table, square),
  );
}

export function* placeAnObject(table: Table): Procedure {
  const { state } = table;
  const seat = [state.active, opponentOf(state.active)].find((candidate) => state.objectsLeft[candidate]);
  const squares = seat === undefined ? [] : objectSquares(table);
  if (seat === undefined || squares.length === 0) {
    state.phase = "deployment";
    return;
  }
  const weight = yield* chooseWeight.ask(seat, ["light", "heavy", "done"], null);
  if (weight !== "done") {
    const at = yield* chooseObjectSquare.ask(seat, squares, { weight });
    addObject(state, weight, at);
    objectPlaced.emit(table, "set-up", seat, { weight, at });
  }
  state.objectsLeft[seat] = weight === "done" ? 0 : (state.objectsLeft[seat] ?? 0) - 1;
  state.active = opponentOf(seat);
}

/** The squares of its starting area where it fits; failing those, the nearest outside. */
function deploymentSquares(table: Table, figure: Figure): Square[] {
  const area = startingAreaOf(table, figure);
  const fits = (at: Square): boolean => canStandAt(table, figure, at);
  const inside = area.filter(
    (at) => fits(at) && squaresOf(table, figure, at).every((square) => area.includes(square)),
  );
  if (inside.length > 0) return inside;
  const outside = overflowFrom(gridOf(table), area, fits);
  if (outside.length === 0) throw new InputError(`There is no room on the map for ${nameOf(table, figure)}.`);
  return outside;
}

function presetSquare(table: Table, figure: Figure): Square | undefined {
  const name =
    table.content.scenario.seats[figure.owner]?.squares[startingForce(table, figure.owner).indexOf(figure)];
  const square = name === undefined ? undefined : parseSquare(name);
  return square && canStandAt(table, figure, square) ? square : undefined;
}

function deploy(table: Table, figure: Figure, at: Square): void {
  figure.at = at;
  figure.status = "on-map";
  figure.leftStart = !isInStartingArea(table, figure);
}

export function* deployAFigure(table: Table): Procedure {
  const { state } = table;
  const waiting = (): Figure[] => state.figures.filter(({ status }) => status === "undeployed");
  for (const figure of waiting()) {
    const square = presetSquare(table, figure);
    if (square) deploy(table, figure, square);
  }
  const turnToDeploy = (figure: Figure): number => Number(figure.owner !== state.first);
  const [figure] = waiting().sort(
    (a, b) =>
      turnToDeploy(a) - turnToDeploy(b) || cardOf(table, b).base.length - cardOf(table, a).base.length,
  );
  if (figure) {
    deploy(
      table,
      figure,
      yield* chooseDeployment.ask(figure.owner, deploymentSquares(table, figure), { figure }),
    );
    deployed.emit(table, "set-up", figure.owner, { figure: figure.id, at: figure.at });
    return;
  }
  yield* gameBegins.run(table, {});
  state.active = state.first;
  state.phase = "turn-start";
}
