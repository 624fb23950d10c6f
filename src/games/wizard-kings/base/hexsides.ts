import type { Hexside } from "../../../boards/hex/grid.ts";
import type { Kind } from "../content/army.ts";
import type { SideTerrain } from "../content/terrain.ts";
import { type Land, limitsOf, terrainAcross } from "../model/land.ts";
import type { Crossings, Realm, War } from "../model/state.ts";
import { movementRule } from "./sections.ts";

export const hexsideLimits = movementRule({
  id: "hexside-limits",
  name: "Hexside limits",
  summary:
    "In a Move phase each player may send only so many blocks over a hexside, counting both directions. Clear, desert and road take 2; forest, swamp, river and a road over mountains take 1; mountain, sea and lake take none. Blocks native to the hexside's terrain can bring any of these up to 2 in all. Horse is native to clear, amphibians to swamp, river and water.",
  rulings: [
    "Unless its map says otherwise, a hexside is water beside water, the terrain that both its hexes share, or else clear.",
    "A lake counts as sea in every way.",
  ],
  unconfirmed:
    "Every figure is a stand-in, kept in terrain/standard.yaml. Counting by player and phase, and how natives count, are our reading.",
});

export const flyers = movementRule({
  id: "flyers",
  name: "Flyers",
  summary:
    "Flyers ignore terrain and may pass over enemy blocks, but must finish on land. Two may cross any hexside, apart from whatever crosses on foot.",
  unconfirmed: "Only passing over enemies is confirmed. The rest is our reading.",
});

export const aquatics = movementRule({
  id: "aquatics",
  name: "Aquatics and amphibians",
  summary:
    "An aquatic block crosses only sea and river hexsides, and no other block may finish in a sea hex. An amphibian is a land block that can also swim across water.",
  rulings: ["A road over a river makes that hexside a road, so aquatics cannot cross it."],
  unconfirmed: "All of this is our reading.",
});

/** What one player has done to hexsides since their limits were renewed. */
export type Traffic = Pick<Realm, "crossed" | "bridges">;

export const NO_TRAFFIC: Traffic = { crossed: {}, bridges: [] };

const UNUSED: Crossings = { plain: 0, native: 0, flyer: 0 };

export function terrainFor(land: Land, { bridges }: Traffic, side: Hexside): SideTerrain {
  return bridges.includes(side) ? "clear" : terrainAcross(land, side);
}

function wayOver(kind: Kind, terrain: SideTerrain): keyof Crossings {
  if (kind.type === "flyer") return "flyer";
  return kind.nativeTo.includes(terrain) ? "native" : "plain";
}

/** How many more blocks of this kind may cross. */
export function roomOver(land: Land, traffic: Traffic, kind: Kind, side: Hexside): number {
  const used = traffic.crossed[side] ?? UNUSED;
  const terrain = terrainFor(land, traffic, side);
  const way = wayOver(kind, terrain);
  if (way === "flyer") return land.content.chart.flyers - used.flyer;
  if (kind.type === "aquatic" && (way === "plain" || land.content.board.roads[side])) return 0;
  const { limit, natives } = limitsOf(land, side, terrain);
  const inAll = natives - used.plain - used.native;
  return way === "native" ? inAll : Math.min(inAll, limit - used.plain);
}

export function cross(war: War, traffic: Traffic, kind: Kind, side: Hexside): void {
  const used = traffic.crossed[side] ?? { ...UNUSED };
  used[wayOver(kind, terrainFor(war, traffic, side))]++;
  traffic.crossed[side] = used;
}

export function renewLimits({ state }: War): void {
  for (const realm of state.realms) realm.crossed = {};
}

export function whyNotOver(war: War, traffic: Traffic, kind: Kind, side: Hexside): string {
  const terrain = war.content.board.roads[side] ? "road" : terrainFor(war, traffic, side);
  return roomOver(war, { ...traffic, crossed: {} }, kind, side) > 0
    ? `No more blocks like ${kind.name} may cross this ${terrain} hexside just now.`
    : `${kind.name} cannot cross a ${terrain} hexside.`;
}
