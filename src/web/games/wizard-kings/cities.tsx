import anchor from "icon:anchor";
import crown from "icon:crown";
import village from "icon:village";
import type { ReactNode } from "react";
import type { Hex } from "../../../boards/hex/grid.ts";
import type { RuleChoices } from "../../../engine/rule-choices.ts";
import type { Seat } from "../../../engine/table.ts";
import type { City } from "../../../games/wizard-kings/content/board.ts";
import { capital } from "../../../games/wizard-kings/house/capital.ts";
import { portAt } from "../../../games/wizard-kings/model/land.ts";
import { apparentHolder } from "../../../games/wizard-kings/view.ts";
import { Glyph } from "../../ui/icon.tsx";
import { lookOf } from "../../ui/seats.tsx";
import type { Scene } from "./scene.ts";

const LETTER_WIDTH = 5.7;
const WIDEST_NAME = 62;

/** Whose Capital a hex is. */
export function crownOf({ state }: Scene, rules: RuleChoices, hex: Hex): Seat | undefined {
  const seat = state.realms.findIndex(
    ({ marks, out }) => marks[capital.id] === hex && (!out || state.isOver),
  );
  return rules[capital.id]?.on && seat >= 0 ? seat : undefined;
}

/** What stands under the blocks. */
export function Towns({ scene }: { scene: Scene }): ReactNode {
  return scene.content.board.cities.map(({ hex, value }) => {
    const { x, y } = scene.layout.centre(hex);
    return (
      <g key={hex} transform={`translate(${x} ${y - 2})`}>
        <circle r={20 + 2 * value} className="wk-town" />
        <Glyph outline={village} size={26 + 4 * value} y={-2} fill="#6b4630" />
      </g>
    );
  });
}

function Plate({ scene, city }: { scene: Scene; city: City }): ReactNode {
  const { faces, backs, phase } = scene.state;
  const holder = phase === "set-up" ? city.home : apparentHolder(scene.content, faces, backs, city.hex);
  const isPort = portAt(scene, city.hex) !== undefined;
  const text = Math.min(WIDEST_NAME, city.name.length * LETTER_WIDTH);
  const width = text + 21 + (isPort ? 11 : 0);
  const { x, y } = scene.layout.centre(city.hex);
  return (
    <g transform={`translate(${x - width / 2} ${y + 36})`} className="wk-plate">
      <rect
        y={-7.5}
        width={width}
        height={15}
        rx={7.5}
        stroke={holder === null ? "#8c8677" : lookOf(holder).colour}
      />
      <circle cx={7.5} r={6} fill="#f4ead0" />
      <text x={7.5} y={3.5} className="value">
        {city.value}
      </text>
      <text x={16} y={3.5} textLength={text} lengthAdjust="spacingAndGlyphs">
        {city.name}
      </text>
      {isPort && <Glyph outline={anchor} size={10} x={width - 9} fill="#a9d6f5" />}
    </g>
  );
}

/** What is written over the blocks: names, crowns and GP markers. */
export function Signs({ scene, rules }: { scene: Scene; rules: RuleChoices }): ReactNode {
  const { cities, grid } = scene.content.board;
  return (
    <g pointerEvents="none">
      {cities.map((city) => (
        <Plate key={city.hex} scene={scene} city={city} />
      ))}
      {grid.hexes.map((hex) => {
        const [gold, ruler] = [scene.state.gold[hex] ?? 0, crownOf(scene, rules, hex)];
        const { x, y } = scene.layout.centre(hex);
        const apart = gold > 0 && ruler !== undefined ? 10 : 0;
        return (
          (gold > 0 || ruler !== undefined) && (
            <g key={hex} transform={`translate(${x} ${y - 41})`}>
              {ruler !== undefined && (
                <g transform={`translate(${-apart} 0)`}>
                  <circle r={10} fill="#23201b" stroke={lookOf(ruler).colour} strokeWidth={1.8} />
                  <Glyph outline={crown} size={14} fill="#ffd43b" />
                </g>
              )}
              {gold > 0 && (
                <g transform={`translate(${apart} 0)`} className="wk-gold">
                  <circle r={8.5} className="wk-coin" />
                  <text y={3.8}>{gold}</text>
                </g>
              )}
            </g>
          )
        );
      })}
    </g>
  );
}
