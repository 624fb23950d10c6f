import { isOpenGround } from "../../../boards/square/grid.ts";
import { edgeName, sidesOf, squareName, whereInWords } from "../../../boards/square/squares.ts";
import { say } from "../../../engine/sentence.ts";
import { addMarker, removeMarkers, setWall } from "../../clix/terrain.ts";
import type { Obstacle } from "../model/combat.ts";
import { eventKind } from "../model/events.ts";
import { gridOf } from "../model/map.ts";
import type { Figure, Table } from "../model/state.ts";

export function placeOf(obstacle: Obstacle): string {
  return "edge" in obstacle ? edgeName(obstacle.edge) : squareName(obstacle.square);
}

export function describeObstacle(obstacle: Obstacle): string {
  if ("square" in obstacle) return `the blocking terrain on ${squareName(obstacle.square)}`;
  return `the wall ${whereInWords(placeOf(obstacle))}`;
}

const wrecked = eventKind<{ figure: string; obstacle: Obstacle }>(
  "wrecked",
  (event, tell) =>
    say`${tell.name(event.figure)} ${tell.rule(event.rule, "destroys")} ${describeObstacle(event.obstacle)}.`,
);

/** Removes a wall or a blocking square, and leaves debris. */
export function wreck(table: Table, figure: Figure, obstacle: Obstacle, rule: string): void {
  if ("edge" in obstacle) {
    const sides = sidesOf(obstacle.edge).filter((square) => isOpenGround(gridOf(table), square));
    setWall(table, obstacle.edge, false);
    for (const square of sides) addMarker(table, { square, kind: "debris", seat: null });
  } else {
    removeMarkers(table, ({ square }) => square === obstacle.square);
    addMarker(table, { square: obstacle.square, kind: "debris", seat: null });
  }
  wrecked.emit(table, rule, figure.side, { figure: figure.id, obstacle });
}
