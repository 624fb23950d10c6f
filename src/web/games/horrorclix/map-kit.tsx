import tree from "icon:dead-wood";
import person from "icon:person";
import tombstone from "icon:tombstone";
import { areaName } from "../../../boards/square/notation.ts";
import { matchName } from "../../../engine/names.ts";
import type { MapFile } from "../../../games/horrorclix/files/map-file.ts";
import { CORNER, cornersOf } from "../../../games/horrorclix/terms/corners.ts";
import type { MapKit } from "../../map-editor/contract.ts";
import { Glyph } from "../../ui/icon.tsx";
import { middleOf } from "../clix/geometry.ts";
import { areaBrush, edgeBrush, markBrush, squaresIn } from "../clix/map-editing.ts";
import {
  EDGE_HELP,
  HEIGHT_TOOLS,
  indoorTool,
  MarkedArea,
  squareKit,
  terrainTools,
} from "../clix/map-kit.tsx";
import { cutOffGround, gridOf } from "../clix/map-shape.ts";
import { groundOf, SquareMap } from "../clix/square-map.tsx";
import { LOOKS } from "./ground.tsx";

const LOOK_IDS = Object.keys(LOOKS) as Array<MapFile["look"]>;

const BARRIERS = [
  { field: "walls", name: "Wall", fill: LOOKS.graveyard.wall },
  { field: "doors", name: "Door", fill: "#d9984a" },
  { field: "windows", name: "Window", fill: "#bfe6ff" },
];

const MARKS = [
  { field: "victims", name: "Victim", icon: person, ink: "#7c1d2a" },
  { field: "tombstones", name: "Tombstone", icon: tombstone, ink: "#454552" },
  { field: "trees", name: "Tree", icon: tree, ink: "#2c2118" },
];

const [edges, marks] = [BARRIERS.map(({ field }) => field), MARKS.map(({ field }) => field)];

export const MAP_KIT: MapKit = {
  ...squareKit(
    { blank: ".", areas: ["indoor", "gray", ...marks], edges, least: 2 * CORNER + 1 },
    (map, square) => groundOf(gridOf(map), square),
  ),
  tools: [
    terrainTools(LOOKS.graveyard),
    {
      name: "Walls",
      help: EDGE_HELP,
      tools: BARRIERS.map(({ field, name, fill }) => ({
        name,
        swatch: { fill, isLine: true },
        ...edgeBrush(field, edges),
      })),
    },
    HEIGHT_TOOLS,
    {
      name: "Areas",
      help: "Drag out an area. Start inside one to rub it out.",
      tools: [
        indoorTool(LOOKS.graveyard),
        { name: "Gray area", swatch: { fill: "#a9acb4" }, ...areaBrush("gray") },
      ],
    },
    {
      name: "Marked spaces",
      help: "Click a square to mark it, and again to clear it.",
      tools: MARKS.map(({ field, name, icon, ink }) => ({
        name,
        swatch: { fill: LOOKS.graveyard.floor[0], icon, ink },
        ...markBrush(field, marks),
      })),
    },
  ],
  cutOff: cutOffGround,
  Picture({ map }) {
    const grid = gridOf(map);
    return (
      <SquareMap grid={grid} look={LOOKS[matchName(String(map.look), LOOK_IDS) ?? "graveyard"]}>
        {[...cornersOf(grid).entries()].map(([at, squares]) => (
          <MarkedArea
            key={at}
            area={areaName(squares[0] ?? 0, squares.at(-1) ?? 0)}
            colour="#4b2d73"
            label={`Corner ${at + 1}`}
          />
        ))}
        {MARKS.flatMap(({ field, icon, ink }) =>
          squaresIn(map, field).map((square) => (
            <Glyph key={square} outline={icon} size={36} fill={ink} {...middleOf(square)} />
          )),
        )}
      </SquareMap>
    );
  },
};
