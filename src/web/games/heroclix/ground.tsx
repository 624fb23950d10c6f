import fan from "icon:computer-fan";
import smoke from "icon:fluffy-cloud";
import gears from "icon:gears";
import grass from "icon:high-grass";
import barrier from "icon:rosa-shield";
import rubble from "icon:stone-pile";
import { memo, type ReactNode } from "react";
import type { Square } from "../../../boards/square/squares.ts";
import type { Marker } from "../../../games/clix/terrain.ts";
import { topMarker } from "../../../games/clix/terrain.ts";
import type { MapFile } from "../../../games/heroclix/files/map-file.ts";
import { battlefieldOf, gridOf, objectAt } from "../../../games/heroclix/model/map.ts";
import type { Scene } from "../../../games/heroclix/model/state.ts";
import { Glyph } from "../../ui/icon.tsx";
import { lookOf } from "../../ui/seats.tsx";
import { linesOf, middleOf, patchOf, rimOf } from "../clix/geometry.ts";
import { groundOf, type MapLook, SquareMap } from "../clix/square-map.tsx";

const STREET: MapLook = {
  floor: ["#ddd5c2", "#d7ceb9"],
  indoors: "#e2c99c",
  hindering: { fill: "#b5c394", ink: "#688241", icon: grass },
  water: { fill: "#8dbbd6", ink: "#5c94b8" },
  blocking: { fill: "#6e655d", ink: "#574f49" },
  wall: "#38312c",
};

export const LOOKS: Record<MapFile["look"], MapLook> = {
  street: STREET,
  rooftop: {
    ...STREET,
    floor: ["#a3a5a8", "#9c9ea2"],
    raised: "#dfcdad",
    hindering: { fill: "#9db582", ink: "#47632f", icon: fan },
    blocking: { fill: "#85584a", ink: "#69443a" },
  },
  indoors: {
    ...STREET,
    floor: ["#d3d8d6", "#cad0ce"],
    indoors: "#dccfb4",
    hindering: { fill: "#b3c09b", ink: "#617644", icon: gears },
    blocking: { fill: "#5c636e", ink: "#4a505a" },
  },
};

/** The referee's markers need no look: they are drawn as the terrain that they make. */
const MARKERS: Partial<Record<Marker["kind"], { fill: string; ink: string; icon: string }>> = {
  smoke: { fill: "#9a93ab", ink: "#f1eef7", icon: smoke },
  barrier: { fill: "#3f93b8", ink: "#d5f3ff", icon: barrier },
  debris: { fill: "#b9ab92", ink: "#6d6150", icon: rubble },
};

export function describeSquare(scene: Scene, square: Square): string {
  const kind = topMarker(scene, square)?.kind;
  const object = objectAt(scene, square);
  return [
    kind && MARKERS[kind] && kind,
    groundOf(gridOf(scene), square),
    object && `a ${object.weight} object`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** The map as it is now, with its markers and starting areas. */
export const Ground = memo(function Ground({ scene }: { scene: Scene }): ReactNode {
  const { file, starts } = battlefieldOf(scene);
  const { areas, terrain, turn } = scene.state;
  const showing = terrain.markers.filter((marker) => marker === topMarker(scene, marker.square));
  return (
    <SquareMap grid={gridOf(scene)} look={LOOKS[file.look]}>
      {showing.map(({ square, kind, seat }) => {
        const look = MARKERS[kind];
        return (
          look && (
            <g key={square}>
              <path d={patchOf([square])} fill={look.fill} />
              <Glyph outline={look.icon} size={32} {...middleOf(square)} fill={look.ink} />
              {seat !== null && <Owner seat={seat} square={square} />}
            </g>
          )
        );
      })}
      {[...starts.entries()].map(([area, squares]) => {
        const colour = areas.includes(area) ? lookOf(areas.indexOf(area)).colour : "#8a63b8";
        return (
          <g key={area} opacity={turn > 2 ? 0.45 : 1}>
            <path d={patchOf(squares)} fill={colour} opacity="0.13" />
            <path d={linesOf(rimOf(squares))} stroke={colour} strokeWidth="3" strokeDasharray="10 6" />
          </g>
        );
      })}
    </SquareMap>
  );
});

function Owner({ seat, square }: { seat: number; square: Square }): ReactNode {
  const { x, y } = middleOf(square);
  const { shape, colour } = lookOf(seat);
  return (
    <path
      d={shape}
      fill={colour}
      stroke="#fff"
      strokeWidth="0.25"
      transform={`translate(${x + 17} ${y - 17}) scale(4.5)`}
    />
  );
}
