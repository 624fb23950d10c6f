import "./map.css";
import village from "icon:village";
import type { ReactNode } from "react";
import { HexLayout } from "../../../boards/hex/layout.ts";
import type { Board } from "../../../games/wizard-kings/content/board.ts";
import { LONGEST_SIDE } from "../../../games/wizard-kings/content/map.ts";
import { HEX_TERRAINS, SIDE_TERRAINS } from "../../../games/wizard-kings/content/terrain.ts";
import { spoken } from "../../forms/wording.ts";
import type { MapKit } from "../../map-editor/contract.ts";
import { sizeOf } from "../../map-editor/drawings.ts";
import { Towns } from "./cities.tsx";
import { GROUND, Landscape } from "./landscape.tsx";
import {
  boardOf,
  cityBrush,
  cutOffLand,
  gridOf,
  hexBrush,
  hexUnder,
  ROAD_BRUSH,
  sideBrush,
  sideUnder,
  withSize,
} from "./map-editing.ts";
import { RADIUS, type Scene } from "./scene.ts";

/** Maps with no game on them. */
export function EmptyBoard({ board }: { board: Board }): ReactNode {
  const layout = new HexLayout(board.grid, RADIUS);
  // The landscape and the towns read no more of a scene than this.
  const scene = { content: { board }, state: { repainted: { hexes: {}, sides: {} } }, layout } as Scene;
  return (
    <>
      <Landscape scene={scene} />
      <Towns scene={scene} />
      {board.cities.map(({ hex, name, value }) => (
        <text
          key={hex}
          className="map-label"
          x={layout.centre(hex).x}
          y={layout.centre(hex).y + 32}
          fontSize="13"
        >
          {name} · {value}
        </text>
      ))}
    </>
  );
}

export const MAP_KIT: MapKit = {
  drawn: ["hexes", "roads", "sides"],
  size: { unit: "hexes", least: 2, most: LONGEST_SIDE, of: ({ hexes }) => sizeOf(hexes), change: withSize },
  area(map) {
    const { width, height } = new HexLayout(gridOf(map), RADIUS);
    return { x: 0, y: 0, width, height };
  },
  margin: 20,
  tools: [
    {
      name: "Hexes",
      help: "Click a hex, or drag across several.",
      tools: HEX_TERRAINS.map((terrain) => ({
        name: spoken(terrain),
        swatch: { fill: GROUND[terrain] },
        ...hexBrush(terrain),
      })),
    },
    {
      name: "Cities and roads",
      help: "Click a hex for a city, and name it below. Drag from hex to hex for a road. Do the same again to remove either.",
      tools: [
        ...[1, 2, 3].map((value) => ({
          name: `City of ${value}`,
          swatch: { fill: "#f4ead0", icon: village, ink: "#6b4630" },
          ...cityBrush(value),
        })),
        { name: "Road", swatch: { fill: "#c9a66b", isLine: true }, ...ROAD_BRUSH },
      ],
    },
    {
      name: "Hexsides",
      help: "Click a hexside, or drag along several, to make it differ from its hexes. Start on one that is there to rub it out.",
      tools: SIDE_TERRAINS.toReversed().map((terrain) => ({
        name: terrain === "river" ? "River" : `${spoken(terrain)} side`,
        swatch: { fill: GROUND[terrain === "river" ? "lake" : terrain], isLine: true },
        ...sideBrush(terrain),
      })),
    },
  ],
  describe(map, point) {
    const { grid, terrain, sides, roads, cityAt } = boardOf(map);
    const link = sideUnder(grid, point);
    if (link) {
      return `Between ${grid.nameOf(link.from)} and ${grid.nameOf(link.to)}, ${sides[link.side]}${roads[link.side] ? ", a road" : ""}`;
    }
    const hex = hexUnder(grid, point) ?? 0;
    return `${grid.nameOf(hex)}, ${terrain[hex]}${cityAt[hex] ? `, a city of ${cityAt[hex].value}` : ""}`;
  },
  cutOff: cutOffLand,
  Picture: ({ map }) => <EmptyBoard board={boardOf(map)} />,
};
