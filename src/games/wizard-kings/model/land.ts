import type { Hex, Hexside } from "../../../boards/hex/grid.ts";
import type { Seat } from "../../../engine/table.ts";
import type { Kind } from "../content/army.ts";
import type { City } from "../content/board.ts";
import type { Content } from "../content/scenario.ts";
import { type HexTerrain, isWater, type SideFigures, type SideTerrain } from "../content/terrain.ts";
import { kindOf } from "./blocks.ts";
import type { Repainted, War } from "./state.ts";

/** Enough to know the lie of the land. A table fits, and so does a view beside its content. */
export interface Land {
  content: Content;
  state: { repainted: Repainted };
}

export function terrainAt({ content, state }: Land, hex: Hex): HexTerrain {
  return state.repainted.hexes[hex] ?? (content.board.terrain[hex] as HexTerrain);
}

export function terrainAcross({ content, state }: Land, side: Hexside): SideTerrain {
  return state.repainted.sides[side] ?? (content.board.sides[side] as SideTerrain);
}

/** The limits of a hexside whose terrain is `terrain`, allowing for any road over it. */
export function limitsOf({ content }: Land, side: Hexside, terrain: SideTerrain): SideFigures {
  if (!content.board.roads[side]) return content.chart[terrain];
  return terrain === "mountain" ? content.chart.pass : content.chart.road;
}

export function hexName({ content }: Pick<Land, "content">, hex: Hex): string {
  return content.board.grid.nameOf(hex);
}

/** A city's name, or else the hex's. */
export function placeName(land: Pick<Land, "content">, hex: Hex): string {
  return land.content.board.cityAt[hex]?.name ?? hexName(land, hex);
}

export function portAt(land: Land, hex: Hex): City | undefined {
  const { cityAt, grid } = land.content.board;
  const city = cityAt[hex];
  return city && grid.linksOf(hex).some(({ side }) => isWater(terrainAcross(land, side))) ? city : undefined;
}

export function isNative(land: Land, kind: Kind, hex: Hex): boolean {
  return kind.nativeTo.includes(terrainAt(land, hex));
}

export function takesRoom(kind: Kind): boolean {
  return !kind.isFort && !kind.isTreasure;
}

/** Who is where, as one player knows it. The arrays are by hex. */
export interface Survey {
  /** Other players' blocks, of whatever kind. */
  foreign: number[];
  /** The player's own blocks that count against stacking. */
  stacked: number[];
}

export function survey(war: War, seat: Seat): Survey {
  const size = war.content.board.terrain.length;
  const foreign = new Array<number>(size).fill(0);
  const stacked = new Array<number>(size).fill(0);
  for (const block of war.state.blocks) {
    if (block.owner !== seat) (foreign[block.hex] as number)++;
    else if (takesRoom(kindOf(war, block)) && block.fight?.origin !== "summoned")
      (stacked[block.hex] as number)++;
  }
  return { foreign, stacked };
}

/** Whether one more block of this kind may stop in a hex, whoever else is there. */
export function hasRoom(war: War, { stacked }: Survey, kind: Kind, hex: Hex): boolean {
  const terrain = terrainAt(war, hex);
  if (isWater(terrain) && kind.type !== "aquatic") return false;
  return !takesRoom(kind) || (stacked[hex] as number) < war.content.chart[terrain].stack;
}

/** The one player with blocks in a hex, unless they are all treasure. */
export function holderOf(war: War, hex: Hex): Seat | null {
  let holder: Seat | null = null;
  for (const block of war.state.blocks) {
    if (block.hex !== hex || kindOf(war, block).isTreasure) continue;
    if (holder !== null && holder !== block.owner) return null;
    holder = block.owner;
  }
  return holder;
}

export function citiesOf(war: War, seat: Seat): City[] {
  return war.content.board.cities.filter(({ hex }) => holderOf(war, hex) === seat);
}

export function goldAt({ state }: War, hex: Hex): number {
  return state.gold[hex] as number;
}

export function addGold(war: War, hex: Hex, amount: number): void {
  war.state.gold[hex] = goldAt(war, hex) + amount;
}
