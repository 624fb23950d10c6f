import { type ReactNode, useState } from "react";
import { hasWall, Terrain, terrainAt } from "../../../boards/square/grid.ts";
import {
  edgeBetween,
  edgeName,
  parseSquare,
  type Square,
  STRIDE,
  squareName,
} from "../../../boards/square/squares.ts";
import { STATS } from "../../../games/clix/dial.ts";
import type { Edit } from "../../../games/heroclix/files/edit-file.ts";
import { cardOf, isOnMap, nameOf } from "../../../games/heroclix/model/figures.ts";
import { gridOf, objectAt } from "../../../games/heroclix/model/map.ts";
import type { Figure, Scene, Value } from "../../../games/heroclix/model/state.ts";
import { KeyButton } from "../../table/buttons.tsx";
import type { RefereeProps } from "../../table/contract.ts";
import { optionsFrom, Select, TextField, Toggle } from "../../ui/fields.tsx";
import { findFigure, type HeroClix, sceneOf } from "./scene.ts";

export function Referee(props: RefereeProps<HeroClix>): ReactNode {
  const { selected, edit } = props;
  const scene = sceneOf(props);
  // The last figure picked stays in hand while a square is picked for it.
  const [held, hold] = useState<string | null>(null);
  if (selected !== held && findFigure(scene, selected)) hold(selected);
  const figure = findFigure(scene, held);
  const square = selected === held ? undefined : parseSquare(selected ?? "");

  if (scene.state.turn === 0) return <p>The referee can make changes once set-up is over.</p>;
  return (
    <div className="stack tight referee">
      {square && <SquareForm {...{ scene, square, figure, edit }} />}
      {!square && figure && <FigureForm {...{ scene, figure, edit }} />}
      {!square && !figure && <p>Pick a figure or a square. Figures that are off the map are under Forces.</p>}
    </div>
  );
}

interface FormProps {
  scene: Scene;
  edit(edit: Edit): void;
}

const VALUES: readonly Value[] = [...STATS, "range"];

function numbered(from: number, to: number): Array<{ id: string; name: string }> {
  return Array.from({ length: to - from + 1 }, (_, at) => ({
    id: String(from + at),
    name: String(from + at),
  }));
}

function FigureForm({ scene, figure, edit }: FormProps & { figure: Figure }): ReactNode {
  const [value, setValue] = useState<Value>("attack");
  const [keyword, setKeyword] = useState("");
  const { name, printed } = cardOf(scene, figure);
  const whom = { figure: figure.id };
  return (
    <>
      <h3>{name}</h3>
      <p className="muted">To {isOnMap(figure) ? "move it" : "bring it on"}, pick a square.</p>
      <div className="row">
        <Select
          label="Click"
          value={String(figure.click)}
          options={numbered(1, printed.dial.length)}
          onChange={(click) => edit({ type: "click", ...whom, click: Number(click) })}
        />
        <Select
          label="Tokens"
          value={String(figure.tokens)}
          options={numbered(0, 2)}
          onChange={(tokens) => edit({ type: "tokens", ...whom, tokens: Number(tokens) })}
        />
      </div>
      <div className="row">
        <Select<Value>
          label="For a round"
          value={value}
          options={VALUES.map((id) => ({ id, name: id }))}
          onChange={setValue}
        />
        <KeyButton onPress={() => edit({ type: "modify", ...whom, value, by: 1 })}>+1</KeyButton>
        <KeyButton onPress={() => edit({ type: "modify", ...whom, value, by: -1 })}>−1</KeyButton>
      </div>
      <div className="row">
        <TextField label="Keyword" value={keyword} onChange={setKeyword} />
        {[true, false].map((has) => (
          <KeyButton
            key={String(has)}
            disabled={!keyword.trim()}
            onPress={() => edit({ type: "keyword", ...whom, keyword, has })}
          >
            {has ? "Give" : "Take"}
          </KeyButton>
        ))}
      </div>
      <div className="row">
        <KeyButton
          disabled={figure.status === "ko"}
          onPress={() => edit({ type: "remove", ...whom, to: "ko" })}
        >
          Knock out
        </KeyButton>
        <KeyButton
          disabled={figure.status === "sideline"}
          onPress={() => edit({ type: "remove", ...whom, to: "sideline" })}
        >
          Send to the sideline
        </KeyButton>
      </div>
    </>
  );
}

const TERRAINS = optionsFrom({
  clear: "Clear",
  hindering: "Hindering",
  water: "Water",
  blocking: "Blocking",
});
const OBJECTS = optionsFrom({ none: "None", light: "Light", heavy: "Heavy" });
const SIDES = { "Wall above": -STRIDE, "Wall below": STRIDE, "Wall to the left": -1, "Wall to the right": 1 };

function SquareForm({
  scene,
  square,
  figure,
  edit,
}: FormProps & { square: Square; figure?: Figure }): ReactNode {
  const grid = gridOf(scene);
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
          Place {nameOf(scene, figure)} here
        </KeyButton>
      )}
      <Select
        label="Terrain"
        value={TERRAINS.find(({ id }) => Terrain[id] === terrainAt(grid, square))?.id ?? "clear"}
        options={TERRAINS}
        onChange={(terrain) => edit({ type: "terrain", at, terrain })}
      />
      <Select
        label="Object"
        value={objectAt(scene, square)?.weight ?? "none"}
        options={OBJECTS}
        onChange={(weight) => edit({ type: "object", at, weight: weight === "none" ? null : weight })}
      />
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
