import cactus from "icon:cactus";
import grass from "icon:grass";
import oak from "icon:oak";
import pine from "icon:pine-tree";
import reed from "icon:reed";
import { memo, type ReactNode } from "react";
import type { Hex, Link } from "../../../boards/hex/grid.ts";
import type { Point } from "../../../boards/hex/layout.ts";
import { hashText } from "../../../engine/random.ts";
import { type HexTerrain, isWater } from "../../../games/wizard-kings/content/terrain.ts";
import { hexName, terrainAcross, terrainAt } from "../../../games/wizard-kings/model/land.ts";
import { pointsOf } from "../../board/svg.ts";
import { Glyph } from "../../ui/icon.tsx";
import type { Scene } from "./scene.ts";

export const GROUND: Record<HexTerrain, string> = {
  clear: "#c3cb85",
  forest: "#6f9a57",
  swamp: "#86a48a",
  desert: "#e8ce8f",
  mountain: "#ab9f8c",
  sea: "#4c88ad",
  lake: "#69a6c2",
};

/** Where in a hex its trees or peaks stand, back to front. */
const PLOTS = [
  [0, -30],
  [-24, -16],
  [23, -16],
  [0, -4],
  [-26, 11],
  [25, 11],
  [-9, 22],
  [10, 29],
] as const;

/** A number from -1 to 1 that is always the same for the same words, so that the map never shimmers. */
function wobble(...words: Array<string | number>): number {
  return hashText(words.join()) / 2 ** 31;
}

function Peak({ x, y, size }: Point & { size: number }): ReactNode {
  return (
    <g transform={`translate(${x} ${y}) scale(${size / 20})`}>
      <path d="M-12 8L-1-12L12 8Z" fill="#8a7d6c" stroke="#5d5245" strokeWidth={0.8} strokeLinejoin="round" />
      <path d="M-1-12L12 8H2L3 0L-1-4Z" fill="#6b5f51" />
      <path d="M-1-12L3.4-5.2L.8-6.2L-1.2-3.6L-2.6-6L-4.8-5Z" fill="#f4f1ea" />
    </g>
  );
}

function Feature({
  terrain,
  hex,
  plot,
  x,
  y,
}: Point & { terrain: HexTerrain; hex: Hex; plot: number }): ReactNode {
  const luck = wobble(hex, plot);
  const at = { x: x + 3 * wobble(hex, plot, "x"), y: y + 3 * wobble(hex, plot, "y") };
  const ripple = (d: string, stroke: string): ReactNode => (
    <path d={`M${at.x - 10} ${at.y}${d}`} className="wk-ripple" stroke={stroke} />
  );
  switch (terrain) {
    case "forest":
      return (
        <Glyph
          outline={luck > 0.2 ? oak : pine}
          size={25 + 3 * luck}
          {...at}
          fill={luck > 0.2 ? "#3f6f3a" : "#2c5a35"}
        />
      );
    case "mountain":
      return <Peak {...at} size={23 + 5 * luck} />;
    case "swamp":
      return plot % 2 ? (
        <Glyph outline={reed} size={19} {...at} fill="#46654b" />
      ) : (
        ripple("h9m3 0h8m-16 4h11", "#5b8790")
      );
    case "desert":
      if (luck > 0.6) return <Glyph outline={cactus} size={17} {...at} fill="#8d9457" />;
      return luck > -0.5 && ripple("q6-7 12-2t9 1", "#c6a560");
    case "clear":
      return luck > 0.45 && <Glyph outline={grass} size={11} {...at} fill="#93a35b" />;
    default:
      return luck > 0.35 && ripple("q2.5-4 5 0t5 0t5 0t5 0", "#ffffff55");
  }
}

/** A line from one point to another that sways to either side on the way. */
function meander(from: Point, to: Point, sway: number): string {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const bend = (share: number, side: number): string =>
    `${from.x + dx * share - dy * side} ${from.y + dy * share + dx * side}`;
  return `M${from.x} ${from.y}C${bend(0.33, sway)} ${bend(0.67, -sway)} ${to.x} ${to.y}`;
}

function Painting({ scene }: { scene: Scene }): ReactNode {
  const { layout, content } = scene;
  const { grid, roads, cityAt } = content.board;
  const edges = (links: readonly Link[], sway: number): string =>
    links.map((link) => meander(...layout.ends(link), sway)).join("");
  const sidesOf = (terrain: string): Link[] =>
    grid.sides.filter(({ side }) => terrainAcross(scene, side) === terrain);
  const isWet = (hex: Hex): boolean => isWater(terrainAt(scene, hex));
  const coast = edges(
    grid.sides.filter(({ from, to }) => isWet(from) !== isWet(to)),
    0.1,
  );
  const straits = grid.sides.filter(
    ({ from, to, side }) => isWater(terrainAcross(scene, side)) && !isWet(from) && !isWet(to),
  );
  const rivers = edges(sidesOf("river"), 0.2);
  const road = grid.sides
    .filter(({ side }) => roads[side])
    .map(({ from, to, side }) => meander(layout.centre(from), layout.centre(to), 0.14 * wobble(side)))
    .join("");
  const ground = (hex: Hex): ReactNode => {
    const shade = `color-mix(in srgb, ${GROUND[terrainAt(scene, hex)]} ${97 + 3 * wobble(hex)}%, #000)`;
    return <polygon key={hex} points={pointsOf(layout.corners(hex, 1.01))} fill={shade} />;
  };

  return (
    <g className="wk-landscape">
      {grid.hexes.filter(isWet).map(ground)}
      <path d={coast} className="wk-shallows" />
      {grid.hexes.filter((hex) => !isWet(hex)).map(ground)}
      <path d={coast} className="wk-beach" />
      <path d={edges(grid.sides, 0)} className="wk-grid" />
      {["forest", "swamp", "desert", "mountain"].map((terrain) => (
        <path key={terrain} d={edges(sidesOf(terrain), 0)} className={`wk-side ${terrain}`} />
      ))}
      <path d={edges(straits, 0.1)} className="wk-strait" />
      <path d={rivers} className="wk-bank" />
      <path d={rivers} className="wk-river" />
      {grid.hexes.map((hex) => {
        const { x, y } = layout.centre(hex);
        return PLOTS.map(([right, down], plot) =>
          cityAt[hex] && plot > 2 ? null : (
            <Feature
              key={`${right},${down}`}
              terrain={terrainAt(scene, hex)}
              hex={hex}
              plot={plot}
              x={x + right}
              y={y + down}
            />
          ),
        );
      })}
      {sidesOf("mountain").flatMap((link) => {
        const [a, b] = layout.ends(link);
        const shares = roads[link.side] ? [0.12, 0.88] : [0.2, 0.5, 0.8];
        return shares.map((share) => (
          <Peak
            key={`${link.side}/${share}`}
            x={a.x + (b.x - a.x) * share}
            y={a.y + (b.y - a.y) * share}
            size={14}
          />
        ));
      })}
      <path d={road} className="wk-verge" />
      <path d={road} className="wk-road" />
      {grid.hexes.map((hex) => (
        <text
          key={hex}
          x={layout.centre(hex).x}
          y={layout.centre(hex).y - 38}
          className={isWet(hex) ? "wk-coordinate wet" : "wk-coordinate"}
        >
          {hexName(scene, hex)}
        </text>
      ))}
    </g>
  );
}

/** The painted maps. They change only when the referee repaints them. */
export const Landscape = memo(
  Painting,
  ({ scene: a }, { scene: b }) =>
    a.content === b.content && JSON.stringify(a.state.repainted) === JSON.stringify(b.state.repainted),
);
