import type { ReactNode } from "react";
import { columnName, columnOf, rowOf, type Square } from "../../../boards/square/squares.ts";
import { numbersFrom } from "../../../engine/numbers.ts";
import { CELL, cornerOf } from "./geometry.ts";

/** Letters above and numbers beside the squares from one corner to the other. */
export function Coordinates({ from, to }: { from: Square; to: Square }): ReactNode {
  const corner = cornerOf(from);
  return (
    <g className="coordinates">
      {numbersFrom(columnOf(from), columnOf(to)).map((column) => (
        <text key={column} x={(column - 0.5) * CELL} y={corner.y - 6}>
          {columnName(column)}
        </text>
      ))}
      {numbersFrom(rowOf(from), rowOf(to)).map((row) => (
        <text key={row} x={corner.x - 11} y={(row - 0.5) * CELL + 4}>
          {row}
        </text>
      ))}
    </g>
  );
}
