import "./dungeons.css";
import stairs from "icon:stairs";
import {
  boardFor,
  GROUND_SYMBOLS,
  GROUNDS,
  type GroundName,
} from "../../../games/dungeons/layout/dungeon.ts";
import { spoken } from "../../forms/wording.ts";
import type { MapKit, Tool } from "../../map-editor/contract.ts";
import { listIn } from "../../map-editor/drawings.ts";
import { Glyph } from "../../ui/icon.tsx";
import { linesOf, middleOf } from "../clix/geometry.ts";
import { digging, edgeBrush, edgesIn, markBrush, rectangleBrush, terrainBrush } from "../clix/map-editing.ts";
import { MarkedArea, squareKit } from "../clix/map-kit.tsx";
import { GROUND_NAMES, LOOKS, Masonry } from "./map.tsx";
import { cutOffRooms, wholeDungeon } from "./map-editing.ts";

const FLOOR = "#d5c7ab";

const DOORS = [
  { field: "wooden-doors", name: "Wooden door", fill: "#b9772e" },
  { field: "iron-doors", name: "Iron door", fill: "#7d8896" },
];

const TILES = [
  { field: "chambers", name: "Chamber", fill: "#3565b0" },
  { field: "hallways", name: "Hallway", fill: "#2f8560" },
];

const [edges, tiles] = [DOORS.map(({ field }) => field), TILES.map(({ field }) => field)];

function groundTool(ground: GroundName, at: number): Tool {
  const swatch = LOOKS[ground] ?? { fill: ground === "wall" ? "#4a3f39" : FLOOR };
  return {
    name: ground === "clear" ? "Floor" : spoken(ground),
    swatch,
    ...terrainBrush(GROUND_SYMBOLS.charAt(at)),
  };
}

export const MAP_KIT: MapKit = {
  ...squareKit(
    { blank: "#", areas: [...tiles, "entrances"], edges, least: 3 },
    (map, square) => GROUND_NAMES[GROUNDS[boardFor(wholeDungeon(map)).ground[square] ?? 0] ?? "wall"],
  ),
  tools: [
    {
      name: "Ground",
      help: "Click a square, or drag across several. All floor must lie in a tile.",
      tools: GROUNDS.map(groundTool),
    },
    {
      name: "Tiles",
      help: "Drag out a tile; on solid rock, this digs it out. Click one to take it away. The first chamber is the central one.",
      tools: TILES.map(({ field, name, fill }) => ({
        name,
        swatch: { fill },
        ...digging(rectangleBrush(field, tiles)),
      })),
    },
    {
      name: "Ways in",
      help: "A door goes on a line between two squares, with wall at both ends. Each team needs an entrance. Click again to remove.",
      tools: [
        ...DOORS.map(({ field, name, fill }) => ({
          name,
          swatch: { fill, isLine: true },
          ...edgeBrush(field, edges),
        })),
        {
          name: "Entrance",
          swatch: { fill: FLOOR, icon: stairs, ink: "#7a6a52" },
          ...markBrush("entrances"),
        },
      ],
    },
  ],
  cutOff: cutOffRooms,
  Picture({ map }) {
    const dungeon = wholeDungeon(map);
    return (
      <>
        <Masonry dungeon={dungeon} />
        {TILES.flatMap(({ field, name, fill }) =>
          listIn(map, field).map((area, at) => (
            <MarkedArea
              key={area}
              area={area}
              colour={fill}
              label={field === "chambers" && at === 0 ? "Central" : name}
            />
          )),
        )}
        {DOORS.map(({ field, fill }) => (
          <g key={field}>
            <path d={linesOf(edgesIn(map, field))} stroke="#211b18" strokeWidth="13" />
            <path d={linesOf(edgesIn(map, field))} stroke={fill} strokeWidth="8" />
          </g>
        ))}
        {dungeon.openings.map((square) => (
          <Glyph key={square} outline={stairs} size={32} fill="#5a4a32" {...middleOf(square)} />
        ))}
      </>
    );
  },
};
