import { Terrain, terrainAt } from "../../../boards/square/grid.ts";
import type { Square } from "../../../boards/square/squares.ts";
import { InputError } from "../../../engine/errors.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { tellDeployment } from "../../clix/log.ts";
import { overflowFrom } from "../../clix/set-up.ts";
import { eventKind } from "../model/events.ts";
import { battlefieldOf, gridOf, isEmpty } from "../model/map.ts";
import { nameOf } from "../model/monsters.ts";
import { playerAt, type Table } from "../model/state.ts";
import { squareQuestion } from "./picking.ts";

const deployed = eventKind<{ figure: string; at: Square }>("deployed", tellDeployment);

export const chooseDeployment = squareQuestion({
  id: "deploy",
  text: (table, { figure }) => `Place ${nameOf(table, figure)} at the start`,
  whyNot: () => ({ "*": "A monster starts on an empty space of its starting area." }),
  setUp: true,
  inSight: true,
});

export function* deployAMonster(table: Table): Procedure {
  const { state } = table;
  const figure = state.order.flatMap((seat) =>
    state.monsters.filter(({ owner, status }) => owner === seat && status === "waiting"),
  )[0];
  if (!figure) {
    state.phase = state.round >= table.content.scenario.rounds ? "scoring" : "round-start";
    return;
  }
  const grid = gridOf(table);
  const area = battlefieldOf(table).corners[playerAt(table, figure.owner).area ?? 0] ?? [];
  const inside = area.filter((square) => isEmpty(table, square));
  const isClear = (square: Square): boolean =>
    terrainAt(grid, square) === Terrain.clear && isEmpty(table, square);
  const squares = inside.length > 0 ? inside : overflowFrom(grid, area, isClear);
  if (squares.length === 0) throw new InputError(`There is no room on the map for ${nameOf(table, figure)}.`);
  state.active = figure.owner;
  figure.at = yield* chooseDeployment.ask(figure.owner, squares, { figure });
  figure.status = "alive";
  deployed.emit(table, "set-up", figure.owner, { figure: figure.id, at: figure.at });
}
