import down from "icon:plain-arrow";
import stairs from "icon:stairs";
import up from "icon:upgrade";
import waves from "icon:waves";
import type { ReactNode } from "react";
import { LONGEST_SIDE, parseArea, sidesOf, squareName } from "../../../boards/square/squares.ts";
import type { Fields } from "../../../engine/plain-data.ts";
import type { Point } from "../../board/use-camera.ts";
import { spoken } from "../../forms/wording.ts";
import type { MapKit, Tool, ToolGroup } from "../../map-editor/contract.ts";
import { sizeOf } from "../../map-editor/drawings.ts";
import { CELL, linesOf, middleOf, patchOf, rimOf } from "./geometry.ts";
import {
  areaBrush,
  edgesIn,
  edgeUnder,
  heightBrush,
  STAIRS_BRUSH,
  squaresIn,
  squareUnder,
  terrainBrush,
} from "./map-editing.ts";
import { type Layers, withSize } from "./map-shape.ts";
import type { MapLook } from "./square-map.tsx";

export const EDGE_HELP =
  "Click a line between two squares, or drag along it. Start on one that is there to rub it out.";

/** The parts of a kit that every map of squares has. `groundAt` says what a square is. */
export function squareKit(
  layers: Layers & { least: number },
  groundAt: (map: Fields, square: number) => string,
): Omit<MapKit, "tools" | "Picture" | "cutOff"> {
  function describe(map: Fields, point: Point): string {
    const [edge, square] = [edgeUnder(point), squareUnder(point)];
    const words =
      edge === undefined
        ? [
            squareName(square),
            groundAt(map, square),
            ...layers.areas.filter(
              (field) => field !== "indoor" && field !== "gray" && squaresIn(map, field).includes(square),
            ),
          ]
        : [
            `between ${sidesOf(edge).map(squareName).join(" and ")}`,
            ...layers.edges.filter((field) => edgesIn(map, field).includes(edge)),
          ];
    return spoken(words.join(", "));
  }
  return {
    drawn: ["terrain", "elevation", "stairs", ...layers.areas, ...layers.edges],
    size: {
      ...{ unit: "squares", least: layers.least, most: LONGEST_SIDE },
      of: ({ terrain }) => sizeOf(terrain),
      change: (map, size) => withSize(map, size, layers),
    },
    area: ({ terrain }) => ({
      x: 0,
      y: 0,
      width: sizeOf(terrain)[0] * CELL,
      height: sizeOf(terrain)[1] * CELL,
    }),
    margin: 22,
    describe,
  };
}

export function terrainTools({ floor, hindering, water, blocking }: MapLook): ToolGroup {
  return {
    name: "Terrain",
    help: "Click a square, or drag across several.",
    tools: [
      { name: "Clear", swatch: { fill: floor[0] }, ...terrainBrush(".") },
      { name: "Hindering", swatch: hindering, ...terrainBrush("%") },
      { name: "Water", swatch: { ...water, icon: waves }, ...terrainBrush("~") },
      { name: "Blocking", swatch: { fill: blocking.fill }, ...terrainBrush("#") },
    ],
  };
}

export function indoorTool({ indoors }: MapLook): Tool {
  return { name: "Indoors", swatch: { fill: indoors }, ...areaBrush("indoor") };
}

const RAISED = { fill: "#e6dcc6", ink: "#a3493a" };

export const HEIGHT_TOOLS: ToolGroup = {
  name: "Height",
  help: "Drag to take squares a level up or down from where you start. Stairs go on a line between two levels.",
  tools: [
    { name: "Raise", swatch: { ...RAISED, icon: up }, ...heightBrush(1) },
    { name: "Lower", swatch: { ...RAISED, icon: down }, ...heightBrush(-1) },
    { name: "Stairs", swatch: { ...RAISED, icon: stairs }, ...STAIRS_BRUSH },
  ],
};

/** A square or a rectangle, picked out and labelled. */
export function MarkedArea({
  area,
  colour,
  label,
}: {
  area: string;
  colour: string;
  label: string;
}): ReactNode {
  const squares = parseArea(area) ?? [];
  const [from, to] = [middleOf(squares[0] ?? 0), middleOf(squares.at(-1) ?? 0)];
  return (
    <g>
      <path d={patchOf(squares)} fill={colour} opacity={squares.length > 1 ? 0.1 : 0.6} />
      <path d={linesOf(rimOf(squares))} stroke={colour} strokeWidth="3" strokeDasharray="10 6" />
      <text
        className="map-label"
        x={(from.x + to.x) / 2}
        y={(from.y + to.y) / 2}
        fontSize={squares.length > 1 ? 17 : 14}
      >
        {label}
      </text>
    </g>
  );
}
