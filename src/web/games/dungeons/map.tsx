import { Coordinates } from "../clix/coordinates.tsx";
import "../clix/clix.css";
import exitSign from "icon:exit-door";
import portal from "icon:magic-portal";
import stairs from "icon:stairs";
import rubble from "icon:stone-pile";
import vortex from "icon:vortex";
import waves from "icon:waves";
import { memo, type ReactNode, useId } from "react";
import {
  columnOf,
  DIRECTIONS,
  NOWHERE,
  rectangle,
  rowOf,
  type Square,
  squareAt,
} from "../../../boards/square/squares.ts";
import {
  boardFor,
  type Dungeon,
  GROUNDS,
  type GroundName,
  isWall,
  type TileArea,
} from "../../../games/dungeons/layout/dungeon.ts";
import type { Scene } from "../../../games/dungeons/model/state.ts";
import type { Area } from "../../board/use-camera.ts";
import { Glyph } from "../../ui/icon.tsx";
import { lookOf } from "../../ui/seats.tsx";
import { CELL, cornerOf, linesOf, middleOf, patchOf, rimOf } from "../clix/geometry.ts";

const MARGIN = 22;

export const LOOKS: Partial<Record<GroundName, { fill: string; icon?: string; ink?: string }>> = {
  hindering: { fill: "#a08d6a", icon: rubble, ink: "#5f5039" },
  water: { fill: "#5f9fb8", icon: waves, ink: "#3b7790" },
  crevasse: { fill: "#0b0908" },
  shadow: { fill: "#6d6575" },
  teleport: { fill: "#b79be0", icon: portal, ink: "#55318f" },
  vortex: { fill: "#7fd1bd", icon: vortex, ink: "#1c6b59" },
};

export const GROUND_NAMES: Record<GroundName, string> = {
  wall: "wall",
  clear: "clear",
  hindering: "rubble, which is hindering",
  water: "water",
  crevasse: "a crevasse",
  shadow: "shadow",
  teleport: "a teleport",
  vortex: "a vortex",
};

function boundsOf(tiles: readonly TileArea[]): { from: Square; to: Square } {
  const [columns, rows] = [columnOf, rowOf].map((part) =>
    tiles.flatMap(({ from, to }) => [part(from), part(to)]),
  ) as [number[], number[]];
  return {
    from: squareAt(Math.min(...columns), Math.min(...rows)),
    to: squareAt(Math.max(...columns), Math.max(...rows)),
  };
}

export function rectOf({ from, to }: Pick<TileArea, "from" | "to">): Area {
  const [start, end] = [cornerOf(from), cornerOf(to)];
  return { ...start, width: end.x - start.x + CELL, height: end.y - start.y + CELL };
}

/** These tiles, with room for the letters and numbers. */
export function areaAround(tiles: readonly TileArea[]): Area {
  const { x, y, width, height } = rectOf(boundsOf(tiles));
  return { x: x - MARGIN, y: y - MARGIN, width: width + MARGIN + 8, height: height + MARGIN + 8 };
}

/** Flagstones, terrain, and the masonry around them. */
export const Masonry = memo(function Masonry({ dungeon }: { dungeon: Dungeon }): ReactNode {
  const id = useId();
  const board = boardFor(dungeon);
  const floor = board.tiles.flatMap(({ squares }) => squares);
  const bounds = boundsOf(dungeon.tiles);
  const isShown = (square: Square): boolean =>
    [columnOf, rowOf].every((part) => part(bounds.from) <= part(square) && part(square) <= part(bounds.to));
  const walls = [...new Set(floor.flatMap((square) => DIRECTIONS.map((step) => square + step)))].filter(
    (square) => isWall(board, square) && isShown(square),
  );
  const halls = board.tiles.filter(({ kind }) => kind === "hallway").flatMap(({ squares }) => squares);
  return (
    <g className="square-map">
      <pattern id={id} width="32" height="32" patternUnits="userSpaceOnUse">
        <rect width="32" height="32" fill="#4a3f39" />
        <path d="M0 0h32M0 16h32M8 0v16M24 16v16" stroke="#2c2521" strokeWidth="2" />
      </pattern>
      <rect {...rectOf(bounds)} rx="8" fill="#211b18" />
      <path d={patchOf(walls)} fill={`url(#${id})`} />
      <path d={patchOf(floor)} fill="#d5c7ab" />
      <path d={patchOf(halls)} fill="#c2b59e" />
      <path
        d={patchOf(floor.filter((square) => (columnOf(square) + rowOf(square)) % 2 === 0))}
        fill="#0000000c"
      />
      {GROUNDS.map((name, ground) => {
        const look = LOOKS[name];
        const squares = look ? floor.filter((square) => board.ground[square] === ground) : [];
        return (
          <g key={name}>
            <path d={patchOf(squares)} fill={look?.fill} />
            {squares.map(
              (square) =>
                look?.icon && (
                  <Glyph key={square} outline={look.icon} size={30} fill={look.ink} {...middleOf(square)} />
                ),
            )}
          </g>
        );
      })}
      <path d={patchOf(floor)} fill="none" stroke="#3a2c1826" />
      <path className="tile-seams" d={linesOf(board.tiles.flatMap(({ squares }) => rimOf(squares)))} />
      <path className="wall-faces" d={linesOf(rimOf(floor))} />
      <Coordinates {...boundsOf(dungeon.tiles)} />
    </g>
  );
});

/** Stairs at each opening, and a sign in a team's colour on the one that it leaves by. */
export function Openings({ scene: { state, content } }: { scene: Scene }): ReactNode {
  return (
    <g className="square-map">
      {state.dungeon.openings.map((square) => (
        <Glyph key={square} outline={stairs} size={32} fill="#7a6a52" {...middleOf(square)} />
      ))}
      {content.teams.map((seat) => {
        const exit = state.teams[seat]?.exit ?? NOWHERE;
        const { x, y } = middleOf(exit);
        return (
          exit !== NOWHERE && (
            <g key={seat} className="exit-sign" transform={`translate(${x} ${y})`}>
              <rect x="-22" y="-22" width="44" height="44" rx="6" fill={lookOf(seat).colour} />
              <Glyph outline={exitSign} size={32} fill="#fff" />
            </g>
          )
        );
      })}
    </g>
  );
}

/** Where each Hero who is yet to come in is drawn: on the rock nearest its entrance. */
export function queuesOutside({ state }: Scene): Map<string, Square> {
  const places = new Map<string, Square>();
  const waiting = state.figures.filter(({ status }) => status === "waiting");
  if (waiting.length === 0 || state.round === 0) return places;
  const { from, to } = boundsOf(state.dungeon.tiles);
  const rock = new Set(rectangle(from, to).filter((square) => isWall(boardFor(state.dungeon), square)));
  for (const { id, side } of state.figures.filter(({ side }) => waiting.some((hero) => hero.side === side))) {
    const entrance = middleOf(state.teams[side]?.entrance ?? NOWHERE);
    const gap = (square: Square): number =>
      Math.hypot(middleOf(square).x - entrance.x, middleOf(square).y - entrance.y);
    const [nearest] = [...rock].sort((a, b) => gap(a) - gap(b));
    if (nearest !== undefined && waiting.some((hero) => hero.id === id)) places.set(id, nearest);
    rock.delete(nearest ?? NOWHERE);
  }
  return places;
}
