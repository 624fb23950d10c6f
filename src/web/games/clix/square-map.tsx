import { squareAt } from "../../../boards/square/squares.ts";
import { numbersFrom } from "../../../engine/numbers.ts";
import { Coordinates } from "./coordinates.tsx";
import "./clix.css";
import waves from "icon:waves";
import { type ReactNode, useId } from "react";
import {
  Barrier,
  barrierAt,
  type Grid,
  hasWall,
  isIndoors,
  levelAt,
  squaresOn,
  Terrain,
  terrainAt,
} from "../../../boards/square/grid.ts";
import { columnOf, rowOf, type Square, STRIDE } from "../../../boards/square/squares.ts";
import { Glyph } from "../../ui/icon.tsx";
import { CELL, cornerOf, innerEdges, linesOf, middleOf, patchOf, rimOf } from "./geometry.ts";

/** The colours of one kind of map. */
export interface MapLook {
  /** The two shades of its chequered floor. */
  floor: [string, string];
  /** The floor above ground level, if it is not simply paler. */
  raised?: string;
  indoors: string;
  hindering: { fill: string; ink: string; icon: string };
  water: { fill: string; ink: string };
  blocking: { fill: string; ink: string };
  wall: string;
}

const TERRAIN_NAMES: Record<Terrain, string> = {
  [Terrain.offMap]: "off the map",
  [Terrain.clear]: "clear",
  [Terrain.hindering]: "hindering terrain",
  [Terrain.water]: "water",
  [Terrain.blocking]: "blocking terrain",
};

/** What a square is like, in words: "water, level 2, stairs". */
export function groundOf(grid: Grid, square: Square): string {
  return [
    TERRAIN_NAMES[terrainAt(grid, square)],
    levelAt(grid, square) > 1 && `level ${levelAt(grid, square)}`,
    grid.stairs.some((pair) => pair.includes(square)) && "stairs",
    isIndoors(grid, square) && "indoors",
    grid.gray.includes(square) && "a gray area",
  ]
    .filter(Boolean)
    .join(", ");
}

const OPENINGS = [
  { barrier: Barrier.door, paint: "#d9984a", width: 7 },
  { barrier: Barrier.window, paint: "#bfe6ff", width: 3 },
];

interface SquareMapProps {
  grid: Grid;
  look: MapLook;
  /** Drawn on the terrain, under the walls. */
  children?: ReactNode;
}

/** A map's floor, terrain, heights, walls and coordinates. */
export function SquareMap({ grid, look, children }: SquareMapProps): ReactNode {
  const id = useId();
  const squares = squaresOn(grid);
  const edges = innerEdges(grid, squares);
  const having = (terrain: Terrain): Square[] =>
    squares.filter((square) => terrainAt(grid, square) === terrain);
  const indoors = squares.filter((square) => isIndoors(grid, square));
  const size = { width: grid.width * CELL, height: grid.height * CELL, rx: 10 };
  const walls = linesOf(edges.filter((edge) => hasWall(grid, edge)));
  return (
    <g className="square-map">
      <Patterns id={id} look={look} />
      <clipPath id={`${id}-edge`}>
        <rect {...size} />
      </clipPath>
      <g clipPath={`url(#${id}-edge)`}>
        <rect {...size} fill={look.floor[0]} />
        <path d={patchOf(squares.filter((at) => (columnOf(at) + rowOf(at)) % 2))} fill={look.floor[1]} />
        {look.raised && (
          <path
            d={patchOf(squares.filter((at) => levelAt(grid, at) > 1))}
            fill={look.raised}
            opacity="0.85"
          />
        )}
        <path d={patchOf(grid.gray)} fill="#a9acb4" />
        <path d={patchOf(indoors)} fill={`url(#${id}-indoors)`} />
        <path d={patchOf(having(Terrain.hindering))} fill={`url(#${id}-hindering)`} />
        <path d={patchOf(having(Terrain.water))} fill={`url(#${id}-water)`} />
        <path d={linesOf(rimOf(having(Terrain.water)))} stroke={look.water.ink} strokeWidth="1.5" />
        <path d={linesOf(edges)} stroke="#000" opacity="0.1" />
        <path d={linesOf(rimOf(indoors))} stroke="#9a7417" strokeWidth="2" strokeDasharray="3 5" />
        <Heights grid={grid} squares={squares} />
        <path d={patchOf(having(Terrain.blocking))} transform="translate(3 5)" opacity="0.25" />
        <path d={patchOf(having(Terrain.blocking))} fill={`url(#${id}-blocking)`} />
        <path
          d={linesOf(rimOf(having(Terrain.blocking)))}
          stroke={look.wall}
          strokeWidth="2"
          strokeLinecap="square"
        />
        {children}
        <g strokeWidth="7" strokeLinecap="round">
          <path d={walls} stroke="#000" opacity="0.22" transform="translate(2 3)" />
          <path d={walls} stroke={look.wall} />
        </g>
        {OPENINGS.map(({ barrier, paint, width }) => {
          const lines = linesOf(edges.filter((edge) => barrierAt(grid, edge) === barrier));
          return (
            <g key={barrier}>
              <path d={lines} stroke={look.wall} strokeWidth={width + 4} />
              <path d={lines} stroke={paint} strokeWidth={width} strokeDasharray="0 5 18 2 18 5" />
            </g>
          );
        })}
      </g>
      <Coordinates from={squareAt(1, 1)} to={squareAt(grid.width, grid.height)} />
    </g>
  );
}

function Patterns({ id, look }: { id: string; look: MapLook }): ReactNode {
  const { hindering, water, blocking, indoors } = look;
  const tile = (name: string, fill: string, drawing: ReactNode): ReactNode => (
    <pattern id={`${id}-${name}`} width={CELL} height={CELL} patternUnits="userSpaceOnUse">
      <rect width={CELL} height={CELL} fill={fill} />
      {drawing}
    </pattern>
  );
  const middle = { x: CELL / 2, y: CELL / 2 };
  const bricks =
    "M0 6h48M0 18h48M0 30h48M0 42h48M12 6v12M36 6v12M2 18v12M26 18v12M12 30v12M36 30v12M26 0v6M2 0v6M26 42v6M2 42v6";
  return (
    <defs>
      {tile("indoors", indoors, <path d="M0 12h48M0 24h48M0 36h48" stroke="#000" opacity="0.06" />)}
      {tile(
        "hindering",
        hindering.fill,
        <Glyph outline={hindering.icon} size={27} {...middle} fill={hindering.ink} />,
      )}
      {tile("water", water.fill, <Glyph outline={waves} size={22} {...middle} fill={water.ink} />)}
      {tile("blocking", blocking.fill, <path d={bricks} stroke={blocking.ink} strokeWidth="1.6" />)}
    </defs>
  );
}

/** Each level lies paler than the one below, casts a shadow on it, and is numbered at its corners. */
function Heights({ grid, squares }: { grid: Grid; squares: readonly Square[] }): ReactNode {
  const id = useId();
  const top = squares.reduce((highest, square) => Math.max(highest, levelAt(grid, square)), 1);
  const levels = numbersFrom(2, top);
  const corners = squares.filter(
    (square) =>
      levelAt(grid, square) > 1 &&
      [1, STRIDE].every((step) => levelAt(grid, square - step) !== levelAt(grid, square)),
  );
  return (
    <>
      {levels.map((level) => {
        const raised = squares.filter((square) => levelAt(grid, square) >= level);
        const rim = linesOf(rimOf(raised));
        return (
          <g key={level} strokeLinecap="square">
            <clipPath id={`${id}-${level}`}>
              <path d={patchOf(squares.filter((square) => levelAt(grid, square) < level))} />
            </clipPath>
            <g clipPath={`url(#${id}-${level})`} fill="#1a1424">
              <path d={patchOf(raised)} transform="translate(8 11)" opacity="0.16" />
              <path d={patchOf(raised)} transform="translate(3 5)" opacity="0.22" />
            </g>
            <path d={patchOf(raised)} fill="#fff" opacity="0.2" />
            <path d={rim} stroke="#a3493a" strokeWidth="3.5" />
          </g>
        );
      })}
      {grid.stairs.map(([a, b]) => (
        <Stairs
          key={`${a}-${b}`}
          {...(levelAt(grid, a) < levelAt(grid, b) ? { foot: a, head: b } : { foot: b, head: a })}
        />
      ))}
      {corners.map((square) => (
        <text key={square} className="level" x={cornerOf(square).x + 6} y={cornerOf(square).y + 15}>
          ▲{levelAt(grid, square)}
        </text>
      ))}
    </>
  );
}

const TREADS = ["#8f887d", "#a49d91", "#bab3a6", "#d1cabd", "#e9e3d7"];

function Stairs({ foot, head }: { foot: Square; head: Square }): ReactNode {
  const [from, to] = [middleOf(foot), middleOf(head)];
  const angle = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return (
    <g
      transform={`translate(${(from.x + to.x) / 2} ${(from.y + to.y) / 2}) rotate(${angle})`}
      stroke="#5a5348"
    >
      {TREADS.map((fill, at) => (
        <rect key={fill} x={at * 9 - 27} y="-16" width="9" height="32" fill={fill} />
      ))}
    </g>
  );
}
