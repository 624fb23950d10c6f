import barrel from "icon:barrel";
import house from "icon:house";
import palm from "icon:palm-tree";
import pine from "icon:pine-tree";
import boulder from "icon:rock";
import rubble from "icon:stone-pile";
import waves from "icon:waves";
import windmill from "icon:windmill";
import crate from "icon:wooden-crate";
import door from "icon:wooden-door";
import { memo, type ReactNode } from "react";
import { contains, isNear, type Shape } from "../../../boards/open/shapes.ts";
import type { Ground, Patch } from "../../../games/brikwars/files/ground.ts";
import type { TableFile } from "../../../games/brikwars/files/table-file.ts";
import { pointsOf } from "../../board/svg.ts";
import { Glyph } from "../../ui/icon.tsx";

const PLATES = { grass: "#5aa757", sand: "#dfc88f", moon: "#8d939f" };
const KINDS = {
  floor: "#b9b2a3",
  rough: "#8a7350",
  deep: "#4a9fdc",
  low: "#c9c4b8",
  tall: "#7d6f66",
  door: "#d9a521",
};
const TYPES: Record<string, { colour: string; icon?: string }> = {
  woods: { colour: "#33793f", icon: pine },
  palms: { colour: "#86a850", icon: palm },
  water: { colour: "#4a9fdc", icon: waves },
  crater: { colour: "#6c727f", icon: rubble },
  crates: { colour: "#b9803f", icon: crate },
  house: { colour: "#b9412f", icon: house },
  mill: { colour: "#b9412f", icon: windmill },
  tank: { colour: "#3f566f", icon: barrel },
  rock: { colour: "#6b6560", icon: boulder },
  building: { colour: "#b4bcc9" },
};
const HEIGHTS = { floor: 0, rough: 0.05, deep: 0, low: 0.14, tall: 0.32, door: 0.2 };

export const TERRAIN_EFFECTS = {
  floor: "open ground",
  rough: "double Move",
  deep: "double Move, no attacks",
  low: "cover; can be crossed",
  tall: "blocks movement and sight",
  door: "blocks until it is opened",
};

/** Places for scenery, in staggered rows. */
function scatterIn(shape: Shape): Array<{ x: number; y: number }> {
  const places = [];
  for (let y = shape.top + 1, row = 0; y < shape.bottom; y += 1.6, row++) {
    for (let x = shape.left + 1 + (row % 2); x < shape.right; x += 2) places.push({ x, y });
  }
  return places.filter(({ x, y }) =>
    [-0.5, 0.5].every(
      (by) => contains(shape, { x: x + by, y: y - by }) && contains(shape, { x: x + by, y: y + by }),
    ),
  );
}

/** Those with a look of their own. */
export const TERRAIN_TYPES = Object.keys(TYPES);

export function paintOf({ kind, type }: Pick<Patch, "kind" | "type">): { colour: string; icon?: string } {
  const look = type !== undefined && Object.hasOwn(TYPES, type) ? TYPES[type] : undefined;
  return { colour: look?.colour ?? KINDS[kind], icon: kind === "door" ? door : look?.icon };
}

function Piece({ patch }: { patch: Patch }): ReactNode {
  const { kind, shape } = patch;
  const { colour, icon } = paintOf(patch);
  const points = pointsOf(shape.corners);
  const height = HEIGHTS[kind];
  const middle = { x: (shape.left + shape.right) / 2, y: (shape.top + shape.bottom) / 2 };
  const isSolid = height > 0.1;
  const places = !icon ? [] : isSolid ? [middle] : scatterIn(shape);
  return (
    <g>
      {height > 0 && (
        <polygon points={points} transform={`translate(${height * 0.7} ${height})`} fill="#0000004d" />
      )}
      <polygon points={points} fill={colour} className={isSolid ? "bw-brick" : "bw-plate"} />
      {kind !== "floor" && kind !== "deep" && <polygon points={points} fill="url(#bw-studs)" />}
      {kind === "floor" && <polygon points={points} fill="url(#bw-tiles)" />}
      {places.map(({ x, y }) => (
        <Glyph
          key={`${x},${y}`}
          outline={icon ?? ""}
          x={x}
          y={y}
          size={
            isSolid ? Math.max(0.8, 0.65 * Math.min(shape.right - shape.left, shape.bottom - shape.top)) : 1.2
          }
          fill={kind === "deep" ? "#fff" : "#000"}
          opacity={0.33}
        />
      ))}
    </g>
  );
}

export const Baseplate = memo(function Baseplate({
  table,
  ground,
}: {
  table: TableFile;
  ground: Ground;
}): ReactNode {
  const { width, height } = table;
  const lowestFirst = ground.patches.toSorted((a, b) => HEIGHTS[a.kind] - HEIGHTS[b.kind]);
  return (
    <g>
      <defs>
        <pattern id="bw-studs" width={0.5} height={0.5} patternUnits="userSpaceOnUse">
          <circle cx={0.27} cy={0.28} r={0.15} fill="#0000001f" />
          <circle cx={0.25} cy={0.245} r={0.145} fill="#ffffff21" />
        </pattern>
        <pattern id="bw-tiles" width={1} height={1} patternUnits="userSpaceOnUse">
          <path d="M0 1V0H1" fill="none" stroke="#00000026" strokeWidth={0.08} />
        </pattern>
      </defs>
      <rect width={width} height={height} rx={0.35} fill={PLATES[table.look]} />
      <rect width={width} height={height} fill="url(#bw-studs)" />
      {lowestFirst.map((patch) => (
        <Piece key={patch.index} patch={patch} />
      ))}
    </g>
  );
});

/** The topmost terrain at a point. */
export function patchAt({ patches }: Ground, point: { x: number; y: number }): Patch | undefined {
  return patches
    .toSorted((a, b) => HEIGHTS[b.kind] - HEIGHTS[a.kind])
    .find(({ shape }) => isNear(shape, point, 0.2));
}
