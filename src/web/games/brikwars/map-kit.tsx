import "./battle.css";
import eraser from "icon:cancel";
import flag from "icon:flying-flag";
import hand from "icon:grab";
import { fieldWith, zoneOf } from "../../../games/brikwars/files/ground.ts";
import type { Terrain } from "../../../games/brikwars/terms/terrain.ts";
import type { MapKit, Tool } from "../../map-editor/contract.ts";
import { lookOf } from "../../ui/seats.tsx";
import { Baseplate, paintOf, patchAt, TERRAIN_EFFECTS } from "./baseplate.tsx";
import {
  cutOffGround,
  ERASE_BRUSH,
  MOVE_BRUSH,
  pieceBrush,
  sizeOf,
  tableOf,
  withSize,
  ZONE_BRUSH,
} from "./map-editing.ts";

function piece(name: string, kind: Terrain["kind"], type?: string): Tool {
  const { colour, icon } = paintOf({ kind, type });
  return {
    name,
    swatch: { fill: colour, icon, ink: "#0008" },
    ...pieceBrush({ kind, ...(type && { type }) }),
  };
}

const DRAWING = "Drag out a rectangle, or turn Rectangles off and draw round any shape.";
const GREY = "#565e70";

export const TABLE_KIT: MapKit = {
  drawn: ["width", "height", "zones"],
  size: { unit: "inches", least: 12, most: 200, of: sizeOf, change: withSize },
  area: (map) => ({ x: 0, y: 0, width: sizeOf(map)[0], height: sizeOf(map)[1] }),
  margin: 0.8,
  tools: [
    {
      name: "Tall",
      help: `Blocks movement and sight; a door until it is opened. ${DRAWING}`,
      tools: [
        piece("Wall", "tall", "wall"),
        piece("House", "tall", "house"),
        piece("Rock", "tall", "rock"),
        piece("Door", "door"),
      ],
    },
    {
      name: "Low",
      help: `Gives cover, and can be crossed. ${DRAWING}`,
      tools: [piece("Low wall", "low", "wall"), piece("Crates", "low", "crates")],
    },
    {
      name: "Ground",
      help: `All but a floor cost double Move, and nobody attacks from deep water. ${DRAWING}`,
      tools: [
        piece("Woods", "rough", "woods"),
        piece("Crater", "rough", "crater"),
        piece("Deep water", "deep", "water"),
        piece("Floor", "floor", "building"),
      ],
    },
    {
      name: "Arrange",
      help: "Drag a piece to move it, or click to remove it. Draw a zone for each seat, in order, or none to use the edges.",
      tools: [
        { name: "Move", swatch: { fill: GREY, icon: hand }, ...MOVE_BRUSH },
        { name: "Remove", swatch: { fill: GREY, icon: eraser }, ...ERASE_BRUSH },
        { name: "Zone", swatch: { fill: GREY, icon: flag }, ...ZONE_BRUSH },
      ],
    },
  ],
  describe(map, point) {
    const patch = patchAt(fieldWith(tableOf(map), []), point);
    return `${point.x}" across, ${point.y}" down${patch ? `, ${patch.type ?? patch.kind}: ${TERRAIN_EFFECTS[patch.kind]}` : ""}`;
  },
  cutOff: cutOffGround,
  Picture({ map }) {
    const table = tableOf(map);
    const seats = table.zones.length > 0 ? [...table.zones.keys()] : [0, 1];
    return (
      <>
        <Baseplate table={table} ground={fieldWith(table, [])} />
        {seats.map((seat) => {
          const [x, y, width, height] = zoneOf(table, seat);
          return (
            <g key={seat}>
              <rect
                {...{ x, y, width, height }}
                fill="none"
                stroke={lookOf(seat).colour}
                strokeWidth="0.18"
                strokeDasharray="0.6 0.4"
              />
              <text className="map-label" x={x + width / 2} y={y + height / 2} fontSize="0.9">
                Seat {seat + 1}
              </text>
            </g>
          );
        })}
      </>
    );
  },
};
