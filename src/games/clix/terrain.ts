/** A map as play has changed it. */
import { alteredGrid, Barrier, type Grid, Terrain } from "../../boards/square/grid.ts";
import type { Edge, Square } from "../../boards/square/squares.ts";
import type { Seat } from "../../engine/table.ts";

export interface Marker {
  square: Square;
  kind: "smoke" | "barrier" | "debris" | "clear" | "hindering" | "water" | "blocking";
  /** It goes when this seat's next turn starts; null if it stays. */
  seat: Seat | null;
  /** The figure that made it, if it goes when that figure leaves the map. */
  source?: string;
}

/** Replaced whole and never changed in place, so that the grid worked out from it can be kept. */
export interface TerrainChanges {
  /** Later ones lie on top. */
  readonly markers: readonly Marker[];
  readonly walls: ReadonlyArray<{ edge: Edge; standing: boolean; door?: true }>;
}

export interface Changeable {
  state: { terrain: TerrainChanges };
}

const MARKER_TERRAIN: Record<Marker["kind"], Terrain> = {
  smoke: Terrain.hindering,
  barrier: Terrain.blocking,
  debris: Terrain.hindering,
  clear: Terrain.clear,
  hindering: Terrain.hindering,
  water: Terrain.water,
  blocking: Terrain.blocking,
};

const changedGrids = new WeakMap<TerrainChanges, Grid>();

export function changedGrid(printed: Grid, changes: TerrainChanges): Grid {
  if (changes.markers.length === 0 && changes.walls.length === 0) return printed;
  let grid = changedGrids.get(changes);
  if (!grid) {
    grid = alteredGrid(
      printed,
      changes.markers.map(({ square, kind }) => [square, MARKER_TERRAIN[kind]]),
      changes.walls.map(({ edge, standing, door }) => [
        edge,
        standing ? Barrier[door ? "door" : "wall"] : Barrier.none,
      ]),
    );
    changedGrids.set(changes, grid);
  }
  return grid;
}

/** Of the markers stacked on a square, the only one that has any effect. */
export function topMarker({ state }: Changeable, square: Square): Marker | undefined {
  return state.terrain.markers.findLast((marker) => marker.square === square);
}

export function addMarker({ state }: Changeable, marker: Marker): void {
  state.terrain = { ...state.terrain, markers: [...state.terrain.markers, marker] };
}

export function removeMarkers({ state }: Changeable, goes: (marker: Marker) => boolean): void {
  const markers = state.terrain.markers.filter((marker) => !goes(marker));
  if (markers.length < state.terrain.markers.length) state.terrain = { ...state.terrain, markers };
}

export function setWall({ state }: Changeable, edge: Edge, standing: boolean | "door"): void {
  const others = state.terrain.walls.filter((wall) => wall.edge !== edge);
  const wall = standing === "door" ? { edge, standing: true, door: true as const } : { edge, standing };
  state.terrain = { ...state.terrain, walls: [...others, wall] };
}
