import { distance, type Square, squareAt } from "../../../boards/square/squares.ts";
import { type Judge, judge } from "../../../engine/judgement.ts";
import { chooseMap } from "../../clix/set-up.ts";
import { chooseDeployment, chooseObjectSquare, chooseWeight } from "../base/deployment.ts";
import { chooseArea, chooseTurnOrder } from "../base/set-up.ts";
import { chooseTheme } from "../house/themed-team.ts";
import { cardOf, figuresOf, printedValue, startingForce } from "../model/figures.ts";
import { battlefieldOf, gridOf } from "../model/map.ts";
import type { Table } from "../model/state.ts";

function fromCentre(table: Table, square: Square): number {
  const { width, height } = gridOf(table);
  return distance(square, squareAt(Math.ceil(width / 2), Math.ceil(height / 2)));
}

const indifferent = () => (): number => 0;

export const SET_UP_JUDGES: readonly Judge[] = [
  judge(
    chooseTheme,
    () =>
      ({ generic, members }) =>
        members + (generic ? 0 : 100),
  ),
  judge(chooseTurnOrder, () => (order) => Number(order === "first")),
  judge(chooseMap, indifferent),
  judge(chooseArea, indifferent),

  judge(chooseWeight, (table, _about, seat) => {
    const strong = startingForce(table, seat).some((figure) =>
      cardOf(table, figure).clicks[0]?.abilities.includes("super-strength"),
    );
    const wanted = strong && table.state.objectsLeft[seat] === 1 ? "heavy" : "light";
    return (weight) => Number(weight === wanted);
  }),

  // On the way from its own starting area to the middle, and not in a heap.
  judge(chooseObjectSquare, (table, _about, seat) => {
    const home = battlefieldOf(table).starts[table.state.areas[seat] ?? 0] ?? [];
    return (square) => {
      const crowding = table.state.objects.filter(({ at }) => distance(at, square) <= 2).length;
      return (
        -Math.abs(Math.min(...home.map((at) => distance(at, square))) - 3) -
        fromCentre(table, square) / 2 -
        crowding * 3
      );
    };
  }),

  // Fighters in front, and everyone close together.
  judge(chooseDeployment, (table, { figure }) => {
    const eagerness = printedValue(table, figure, "damage") > 1 ? 1 : 0.2;
    const friends = figuresOf(table, figure.side);
    return (square) =>
      friends.filter(({ at }) => distance(at, square) === 1).length * 0.4 -
      fromCentre(table, square) * eagerness;
  }),
];
