import { expect, test } from "vitest";
import { cellName, HexGrid } from "../../src/boards/hex/grid.ts";
import { HexLayout } from "../../src/boards/hex/layout.ts";
import { distancesFrom, linksAlong, routesFrom } from "../../src/boards/hex/reach.ts";

const grid = new HexGrid(7, 6);
const names = (hexes) => hexes.map((hex) => grid.nameOf(hex)).sort();
const around = (name) => names(grid.linksOf(grid.named(name)).map(({ to }) => to));

test("even rows lean left and odd rows lean right", () => {
  expect(around("B2")).toEqual(["A2", "B1", "B3", "C1", "C2", "C3"]);
  expect(around("B3")).toEqual(["A2", "A3", "A4", "B2", "B4", "C3"]);
  expect(around("A1")).toEqual(["A2", "B1"]);
});

test("columns go on past Z, and names may be typed in any case", () => {
  expect([25, 26, 52].map((column) => cellName({ column, row: 0 }))).toEqual(["Z1", "AA1", "BA1"]);
  expect([grid.named(" b2"), grid.named("H1")]).toEqual([8, undefined]);
});

test("distance is the fewest links, between every two hexes", () => {
  for (const from of grid.hexes) {
    expect(grid.hexes.map((to) => grid.distance(from, to))).toEqual(distancesFrom(grid, [from], () => true));
  }
});

test("a route stops where it is halted, and goes round what is closed", () => {
  const [start, wall, bog] = ["A1", "B1", "A2"].map((name) => grid.named(name));
  const reach = (passage) => routesFrom(grid, start, 3, passage);
  const round = reach(({ from, to }) => (from === start && to === wall ? "closed" : "open"));
  const toWall = linksAlong(round.find(({ link }) => link.to === wall));
  expect(toWall.map(({ to }) => grid.nameOf(to))).toEqual(["A2", "B1"]);
  const mired = reach(({ to }) => (to === wall ? "closed" : to === bog ? "halts" : "open"));
  expect(names(mired.map(({ link }) => link.to))).toEqual(["A2"]);
});

test("a hexside is drawn between two corners that its hexes share", () => {
  const layout = new HexLayout(grid, 10);
  const isCornerOf = (hex, { x, y }) =>
    layout.corners(hex).some((at) => Math.hypot(at.x - x, at.y - y) < 1e-9);
  for (const link of grid.sides) {
    for (const end of layout.ends(link))
      expect(isCornerOf(link.from, end) && isCornerOf(link.to, end)).toBe(true);
  }
});
