import { type Hex, HexGrid, type Link } from "../../../boards/hex/grid.ts";
import { Misreading } from "../../../engine/content/problems.ts";
import { must } from "../../../engine/errors.ts";
import type { Seat } from "../../../engine/table.ts";
import { type MapData, readSheet, type Sheet } from "./map.ts";
import { type HexTerrain, isWater, type SideTerrain } from "./terrain.ts";

export interface Placement {
  map: MapData;
  /** Whose cities these are at the start. */
  home?: Seat;
  /** Laid upside down. */
  turned: boolean;
}

export interface City {
  name: string;
  hex: Hex;
  value: number;
  home: Seat | null;
}

/** The maps of a scenario, joined. The arrays are by hex or by hexside. */
export interface Board {
  grid: HexGrid;
  terrain: readonly HexTerrain[];
  sides: readonly SideTerrain[];
  roads: readonly boolean[];
  cities: readonly City[];
  cityAt: ReadonlyArray<City | undefined>;
}

/** A hexside is water beside water, the terrain that both its hexes share, or else clear. */
function usualSide(one: HexTerrain, other: HexTerrain): SideTerrain {
  return [one, other].find(isWater) ?? (one === other ? one : "clear");
}

export function joinMaps(rows: ReadonlyArray<readonly Placement[]>): Board {
  const laid = layOut(rows);
  const size = must(laid[0], "map").sheet.grid;
  const grid = new HexGrid(size.columns * must(rows[0], "row").length, size.rows * rows.length);
  const terrain: HexTerrain[] = [];
  const sheetOf: Sheet[] = [];
  const cities: City[] = [];
  const drawn = new Map<number, SideTerrain>();
  const roads = grid.sides.map(() => false);
  const onRoad = new Set<Hex>();

  for (const { sheet, placement, across, down } of laid) {
    const place = (hex: Hex): Hex => {
      const { column, row } = size.cellOf(placement.turned ? size.hexes.length - 1 - hex : hex);
      return must(grid.hexAt({ column: column + across * size.columns, row: row + down * size.rows }), "hex");
    };
    const side = ({ from, to }: Link): number => must(grid.link(place(from), place(to)), "hexside").side;
    for (const [hex, ground] of sheet.terrain.entries()) {
      terrain[place(hex)] = ground;
      sheetOf[place(hex)] = sheet;
    }
    for (const { name, hex, value } of sheet.cities) {
      cities.push({
        name: name ?? grid.nameOf(place(hex)),
        hex: place(hex),
        value,
        home: placement.home ?? null,
      });
    }
    for (const { link, terrain } of sheet.sides) drawn.set(side(link), terrain);
    for (const link of sheet.roads) {
      roads[side(link)] = true;
      onRoad.add(place(link.from)).add(place(link.to));
    }
  }

  // Where the roads of two maps touch, they join.
  for (const { from, to, side } of grid.sides) {
    if (sheetOf[from] !== sheetOf[to] && onRoad.has(from) && onRoad.has(to)) roads[side] = true;
  }
  const sides = grid.sides.map(
    ({ from, to, side }) =>
      drawn.get(side) ?? usualSide(terrain[from] as HexTerrain, terrain[to] as HexTerrain),
  );
  // A map may be used twice, and the log must still tell its cities apart.
  const namesakes = cities.filter((city) =>
    cities.some((other) => other !== city && other.name === city.name),
  );
  for (const city of namesakes) city.name = `${city.name} ${grid.nameOf(city.hex)}`;
  const cityAt = grid.hexes.map((hex) => cities.find((city) => city.hex === hex));
  return { grid, terrain, sides, roads, cities, cityAt };
}

interface Laid {
  sheet: Sheet;
  placement: Placement;
  across: number;
  down: number;
}

function layOut(rows: ReadonlyArray<readonly Placement[]>): Laid[] {
  const laid = rows.flatMap((row, down) =>
    row.map((placement, across) => ({ sheet: readSheet(placement.map), placement, across, down })),
  );
  const size = must(laid[0], "map").sheet.grid;
  for (const { sheet, placement, across, down } of laid) {
    const refuse = (message: string): never => {
      throw new Misreading(["maps", down, across], message);
    };
    if (rows[down]?.length !== rows[0]?.length) refuse("Every row needs the same number of maps.");
    if (sheet.grid.columns !== size.columns || sheet.grid.rows !== size.rows) {
      refuse(`To join the first map, this one must be ${size.columns} hexes wide and ${size.rows} tall.`);
    }
    if (size.rows % 2 === 1 && (placement.turned || down > 0)) {
      refuse("A map needs an even number of rows to be turned, or laid below another.");
    }
  }
  return laid;
}
