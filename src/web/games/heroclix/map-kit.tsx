import flag from "icon:flying-flag";
import { matchName } from "../../../engine/names.ts";
import type { MapFile } from "../../../games/heroclix/files/map-file.ts";
import type { MapKit } from "../../map-editor/contract.ts";
import { listIn } from "../../map-editor/drawings.ts";
import { edgeBrush, rectangleBrush } from "../clix/map-editing.ts";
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

const START = "#8a63b8";
const LOOK_IDS = Object.keys(LOOKS) as Array<MapFile["look"]>;

export const MAP_KIT: MapKit = {
  ...squareKit({ blank: ".", areas: ["indoor", "starts"], edges: ["walls"], least: 2 }, (map, square) =>
    groundOf(gridOf(map), square),
  ),
  tools: [
    terrainTools(LOOKS.street),
    {
      name: "Walls",
      help: EDGE_HELP,
      tools: [
        { name: "Wall", swatch: { fill: LOOKS.street.wall, isLine: true }, ...edgeBrush("walls", ["walls"]) },
      ],
    },
    HEIGHT_TOOLS,
    {
      name: "Areas",
      help: "Drag out an area; click one to take it away. Starting areas come in opposite pairs, in order round the map.",
      tools: [
        indoorTool(LOOKS.street),
        { name: "Starting area", swatch: { fill: START, icon: flag }, ...rectangleBrush("starts") },
      ],
    },
  ],
  cutOff: cutOffGround,
  Picture: ({ map }) => (
    <SquareMap grid={gridOf(map)} look={LOOKS[matchName(String(map.look), LOOK_IDS) ?? "street"]}>
      {listIn(map, "starts").map((area, at) => (
        <MarkedArea key={area} area={area} colour={START} label={`Start ${at + 1}`} />
      ))}
    </SquareMap>
  ),
};
