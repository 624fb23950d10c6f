import { NOWHERE, type Square, squareName } from "../../../boards/square/squares.ts";
import { say } from "../../../engine/sentence.ts";
import { eventKind } from "../model/events.ts";
import { squaresOf, startingAreaOf } from "../model/map.ts";
import type { Figure, Table } from "../model/state.ts";
import { FROM_OTHER_EDITIONS, mapRule } from "./sections.ts";

const placed = eventKind<{ figure: string; at: Square }>(
  "placed",
  (event, tell) =>
    say`${tell.name(event.figure)} is ${tell.rule(event.rule, "placed")} on ${squareName(event.at)}.`,
);

export function isInStartingArea(table: Table, figure: Figure, at = figure.at): boolean {
  const area = startingAreaOf(table, figure);
  return squaresOf(table, figure, at).some((square) => area.includes(square));
}

/** Every change of square goes through here, however it comes about. */
export function relocate(table: Table, figure: Figure, to: Square): void {
  figure.at = to;
  figure.turn.wasMoved = true;
  if (to !== NOWHERE && !figure.leftStart) figure.leftStart = !isInStartingArea(table, figure);
}

export function place(table: Table, figure: Figure, to: Square, rule: string, by: Figure): void {
  relocate(table, figure, to);
  placed.emit(table, rule, by.side, { figure: figure.id, at: to });
}

export const placing = mapRule({
  id: "placing",
  name: "Placing and large bases",
  summary:
    "A figure that is placed does not move: it follows no path and need not break away. A base that covers several squares occupies them all, draws range and lines of fire from whichever it likes, and cannot be knocked back.",
  rulings: [
    "A large base is moved by its top left square, does not turn, and must come to rest on one level, across no wall.",
  ],
  unconfirmed: FROM_OTHER_EDITIONS,
});
