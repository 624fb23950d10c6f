import type { Grid } from "../../../boards/square/grid.ts";
import { regraded } from "../model/points.ts";
import { dragulaRule } from "./section.ts";

const roofedGrids = new WeakMap<Grid, Grid>();

function roofed(grid: Grid): Grid {
  let covered = roofedGrids.get(grid);
  if (!covered) {
    covered = { ...grid, indoor: grid.indoor.slice() };
    for (const square of grid.gray) covered.indoor[square] = 1;
    roofedGrids.set(grid, covered);
  }
  return covered;
}

export const grayIsIndoor = dragulaRule({
  id: "gray-is-indoor",
  name: "Gray areas are indoors",
  summary:
    "The gray areas of an outdoor map count as indoors, so neither Leap/Climb nor hovering crosses their walls or blocking terrain.",
  needs: ["race"],
  hooks: () => [regraded.give("always", (_table, { grid }) => roofed(grid))],
});
