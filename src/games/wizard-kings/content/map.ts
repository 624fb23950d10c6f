import { type Hex, HexGrid, type Link } from "../../../boards/hex/grid.ts";
import { type FieldPath, Misreading } from "../../../engine/content/problems.ts";
import { indexOfRepeat } from "../../../engine/lists.ts";
import { type HexTerrain, isWater, SIDE_TERRAINS, type SideTerrain } from "./terrain.ts";

export const LEGEND: Record<string, HexTerrain> = {
  ".": "clear",
  f: "forest",
  s: "swamp",
  d: "desert",
  m: "mountain",
  "~": "sea",
  o: "lake",
};

export const LONGEST_SIDE = 40;

export interface MapData {
  name: string;
  /** A row of letters from the legend for each row of hexes. Spaces are ignored. */
  hexes: string;
  cities: Array<{ name?: string; at: string; value: number }>;
  /** Each is the hexes that it runs through: "A4 B4 C3". */
  roads: string[];
  /** Hexsides that differ from the usual, by terrain: "B2-C2 B3-C2". */
  sides: Partial<Record<SideTerrain, string>>;
}

/** One map, read. */
export interface Sheet {
  grid: HexGrid;
  terrain: HexTerrain[];
  cities: Array<{ name: string | undefined; hex: Hex; value: number }>;
  roads: Link[];
  sides: Array<{ link: Link; terrain: SideTerrain }>;
}

export function hexNamed(grid: HexGrid, name: string, path: FieldPath): Hex {
  const hex = grid.named(name);
  if (hex !== undefined) return hex;
  const last = grid.nameOf(grid.hexes.length - 1);
  throw new Misreading(path, `There is no hex "${name}". They run from A1 to ${last}.`);
}

export function linkNamed(grid: HexGrid, [from = "", to = "", ...more]: string[], path: FieldPath): Link {
  if (to === "" || more.length > 0) throw new Misreading(path, "Write a hexside as two hexes: B2-C2.");
  const link = grid.link(hexNamed(grid, from, path), hexNamed(grid, to, path));
  if (!link) throw new Misreading(path, `${from} and ${to} are not next to each other.`);
  return link;
}

export function readSheet(map: MapData): Sheet {
  const rows = readRows(map.hexes);
  const grid = new HexGrid(rows[0]?.length ?? 0, rows.length);
  const terrain = rows.flat();
  const land = (name: string, path: FieldPath): Hex => {
    const hex = hexNamed(grid, name, path);
    if (isWater(terrain[hex] as HexTerrain)) throw new Misreading(path, `${name} is under water.`);
    return hex;
  };

  const cities = map.cities.map(({ name, at, value }, index) => ({
    name,
    hex: land(at, ["cities", index, "at"]),
    value,
  }));
  const twin = indexOfRepeat(cities.map(({ hex }) => hex));
  if (twin >= 0) throw new Misreading(["cities", twin, "at"], "This hex already has a city.");

  const roads = map.roads.flatMap((road, index) => {
    const names = words(road);
    for (const name of names) land(name, ["roads", index]);
    return names.slice(1).map((_, at) => linkNamed(grid, names.slice(at, at + 2), ["roads", index]));
  });
  const sides = SIDE_TERRAINS.flatMap((side) =>
    words(map.sides[side] ?? "").map((pair) => ({
      link: linkNamed(grid, pair.split(/[-–]/), ["sides", side]),
      terrain: side,
    })),
  );
  return { grid, terrain, cities, roads, sides };
}

export function words(text: string): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}

function readRows(drawing: string): HexTerrain[][] {
  const refuse = (message: string): never => {
    throw new Misreading(["hexes"], message);
  };
  const legend = Object.entries(LEGEND).map((entry) => entry.join(" "));
  const rows = drawing
    .split("\n")
    .map((line) => [...line.replace(/\s/g, "").toLowerCase()])
    .filter((row) => row.length > 0);
  const width = rows[0]?.length ?? refuse("A map needs at least one hex.");
  if (Math.max(width, rows.length) > LONGEST_SIDE)
    refuse(`A map may be at most ${LONGEST_SIDE} hexes each way.`);
  return rows.map((row, at) => {
    if (row.length !== width) refuse(`Row ${at + 1} has ${row.length} hexes, but row 1 has ${width}.`);
    return row.map((sign) => LEGEND[sign] ?? refuse(`"${sign}" is not a terrain. Use ${legend.join(", ")}.`));
  });
}
