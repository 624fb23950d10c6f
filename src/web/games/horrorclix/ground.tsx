import flag from "icon:checkered-flag";
import tree from "icon:dead-wood";
import grass from "icon:high-grass";
import reed from "icon:reed";
import tombstone from "icon:tombstone";
import chair from "icon:wooden-chair";
import { memo, type ReactNode } from "react";
import { columnOf, rowOf, type Square } from "../../../boards/square/squares.ts";
import type { MapFile } from "../../../games/horrorclix/files/map-file.ts";
import { battlefieldOf, gridOf, objectAt } from "../../../games/horrorclix/model/map.ts";
import type { Scene } from "../../../games/horrorclix/model/state.ts";
import { Glyph } from "../../ui/icon.tsx";
import { lookOf } from "../../ui/seats.tsx";
import { linesOf, middleOf, patchOf, rimOf } from "../clix/geometry.ts";
import { groundOf, type MapLook, SquareMap } from "../clix/square-map.tsx";

const GRAVEYARD: MapLook = {
  floor: ["#93a088", "#8d9a82"],
  indoors: "#c2ab88",
  hindering: { fill: "#6f8660", ink: "#3a5233", icon: grass },
  water: { fill: "#6b93a3", ink: "#456d80" },
  blocking: { fill: "#5a5862", ink: "#44424c" },
  wall: "#2b2833",
};

export const LOOKS: Record<MapFile["look"], MapLook> = {
  graveyard: GRAVEYARD,
  manor: {
    ...GRAVEYARD,
    hindering: { fill: "#a3866a", ink: "#54392a", icon: chair },
    blocking: { fill: "#6b4a48", ink: "#523735" },
  },
  marsh: {
    ...GRAVEYARD,
    floor: ["#9aa07f", "#949a79"],
    raised: "#b3ada4",
    hindering: { ...GRAVEYARD.hindering, icon: reed },
  },
};

export function describeSquare(scene: Scene, square: Square): string {
  const object = objectAt(scene, square);
  return [groundOf(gridOf(scene), square), object && `a ${object.kind}`].filter(Boolean).join(", ");
}

interface GroundProps {
  scene: Scene;
  isRace: boolean;
  /** The corner to pick out, as the next of the seat whose turn it is. */
  goal: number | undefined;
}

/** The map as it is now, with its corners and objects. */
export const Ground = memo(function Ground({ scene, isRace, goal }: GroundProps): ReactNode {
  const { file, corners } = battlefieldOf(scene);
  const { players, objects, active } = scene.state;
  return (
    <SquareMap grid={gridOf(scene)} look={LOOKS[file.look]}>
      {[...corners.entries()].map(([corner, squares]) => {
        const holder = isRace
          ? corner === goal
            ? active
            : -1
          : players.findIndex(({ area }) => area === corner);
        const colour = holder < 0 ? "#4b2d73" : lookOf(holder).colour;
        const middle = middleOf(squares[4] ?? 0);
        return (
          <g key={corner}>
            <path d={patchOf(squares)} fill={isRace ? "#e9e0f5" : colour} opacity={isRace ? 0.5 : 0.15} />
            {isRace && corner === 0 && (
              <path
                d={patchOf(squares.filter((square) => (columnOf(square) + rowOf(square)) % 2))}
                fill="#241b33"
                opacity="0.3"
              />
            )}
            <path
              d={linesOf(rimOf(squares))}
              stroke={colour}
              strokeWidth={holder < 0 ? 3 : 6}
              strokeDasharray={corner === goal ? undefined : "10 6"}
              strokeLinecap="square"
            />
            {isRace && (
              <text className="corner-number" x={middle.x} y={middle.y + 30}>
                {corner + 1}
              </text>
            )}
            {isRace && corner === 0 && (
              <Glyph outline={flag} size={36} {...middleOf(squares[0] ?? 0)} fill="#241b33" />
            )}
          </g>
        );
      })}
      {objects.map(
        (object) =>
          "at" in object && (
            <g key={object.at} transform={`translate(${middleOf(object.at).x} ${middleOf(object.at).y})`}>
              <ellipse cy="17" rx="18" ry="5" opacity="0.25" />
              {object.kind === "tree" ? (
                <Glyph outline={tree} size={48} fill="#2c2118" />
              ) : (
                <Glyph outline={tombstone} size={36} fill="#454552" />
              )}
            </g>
          ),
      )}
    </SquareMap>
  );
});
