import { type ReactNode, useState } from "react";
import { type Grid, hasWall, Terrain, terrainAt } from "../../../boards/square/grid.ts";
import {
  edgeBetween,
  edgeName,
  parseSquare,
  type Square,
  STRIDE,
  squareName,
} from "../../../boards/square/squares.ts";
import { numbersFrom } from "../../../engine/numbers.ts";
import type { CommonEdit } from "../../../games/clix/map-edits.ts";
import { KeyButton } from "../../table/buttons.tsx";
import { optionsFrom, Select, Toggle } from "../../ui/fields.tsx";

/** The last piece picked stays in hand while a square is picked for it. */
export function useInHand(
  selected: string | null,
  isPiece: boolean,
): { held: string | null; square: Square | undefined } {
  const [held, hold] = useState<string | null>(null);
  if (selected !== held && isPiece) hold(selected);
  return { held, square: selected === held ? undefined : parseSquare(selected ?? "") };
}

export function numbered(from: number, to: number): Array<{ id: string; name: string }> {
  return numbersFrom(from, to)
    .map(String)
    .map((id) => ({ id, name: id }));
}

interface DialFormProps {
  figure: { id: string; click: number; tokens: number };
  clicks: number;
  edit(edit: CommonEdit): void;
}

export function DialForm({ figure, clicks, edit }: DialFormProps): ReactNode {
  const whom = { figure: figure.id };
  return (
    <div className="row">
      <Select
        label="Click"
        value={String(figure.click)}
        options={numbered(1, clicks)}
        onChange={(click) => edit({ type: "click", ...whom, click: Number(click) })}
      />
      <Select
        label="Tokens"
        value={String(figure.tokens)}
        options={numbered(0, 2)}
        onChange={(tokens) => edit({ type: "tokens", ...whom, tokens: Number(tokens) })}
      />
    </div>
  );
}

const TERRAINS = optionsFrom({
  clear: "Clear",
  hindering: "Hindering",
  water: "Water",
  blocking: "Blocking",
});
const SIDES = { "Wall above": -STRIDE, "Wall below": STRIDE, "Wall to the left": -1, "Wall to the right": 1 };

interface SquareFormProps {
  grid: Grid;
  square: Square;
  /** The figure in hand. */
  figure?: { id: string; name: string; at: Square };
  edit(edit: CommonEdit): void;
  /** The game's own fields. */
  children: ReactNode;
}

export function SquareForm({ grid, square, figure, edit, children }: SquareFormProps): ReactNode {
  const at = squareName(square);
  const sides = Object.entries(SIDES).filter(([, step]) => terrainAt(grid, square + step) !== Terrain.offMap);
  return (
    <>
      <h3>Square {at}</h3>
      {figure && (
        <KeyButton
          disabled={figure.at === square}
          onPress={() => edit({ type: "place", figure: figure.id, at })}
        >
          Place {figure.name} here
        </KeyButton>
      )}
      <Select
        label="Terrain"
        value={TERRAINS.find(({ id }) => Terrain[id] === terrainAt(grid, square))?.id ?? "clear"}
        options={TERRAINS}
        onChange={(terrain) => edit({ type: "terrain", at, terrain })}
      />
      {children}
      <div className="walls">
        {sides.map(([label, step]) => {
          const edge = edgeBetween(square, square + step);
          return (
            <Toggle
              key={label}
              label={label}
              value={hasWall(grid, edge)}
              onChange={(standing) => edit({ type: "wall", edge: edgeName(edge), standing })}
            />
          );
        })}
      </div>
    </>
  );
}
