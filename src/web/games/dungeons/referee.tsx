import { type ReactNode, useState } from "react";
import { parseSquare, type Square, squareName } from "../../../boards/square/squares.ts";
import type { Edit } from "../../../games/dungeons/files/edit-file.ts";
import { GROUNDS } from "../../../games/dungeons/layout/dungeon.ts";
import { faceOf, isInside, nameOf } from "../../../games/dungeons/model/figures.ts";
import { boardOf } from "../../../games/dungeons/model/map.ts";
import type { Figure, Scene } from "../../../games/dungeons/model/state.ts";
import { KeyButton } from "../../table/buttons.tsx";
import type { RefereeProps } from "../../table/contract.ts";
import { NumberField, Select } from "../../ui/fields.tsx";
import { type Dungeons, findFigure, sceneOf } from "./scene.ts";

interface FormProps {
  scene: Scene;
  edit(edit: Edit): void;
}

const PLAIN_ITEM = { gold: 0, speed: 0, attack: 0, defense: 0, abilities: [], potion: false };

function optionsOf<Name extends string>(names: readonly Name[]): Array<{ id: Name; name: string }> {
  return names.map((id) => ({ id, name: id }));
}

function FigureForm({ scene, figure, edit }: FormProps & { figure: Figure }): ReactNode {
  const [gold, setGold] = useState(figure.gold);
  const whom = { figure: figure.id };
  return (
    <>
      <h3>{nameOf(scene, figure)}</h3>
      <div className="row">
        <Select
          label="Click"
          value={String(figure.click)}
          options={optionsOf([...faceOf(scene, figure).dial.keys()].map(String))}
          onChange={(click) => edit({ type: "click", ...whom, click: Number(click) })}
        />
        <Select
          label="Action tokens"
          value={String(figure.actionTokens)}
          options={optionsOf(["0", "1", "2"])}
          onChange={(tokens) => edit({ type: "tokens", ...whom, tokens: Number(tokens) })}
        />
      </div>
      <div className="row">
        <NumberField label="Gold" value={gold} min={0} max={100_000} onChange={setGold} />
        <KeyButton onPress={() => edit({ type: "gold", ...whom, gold })}>Set</KeyButton>
      </div>
      <div className="row">
        {(["speed", "attack", "defense"] as const).map((stat) => (
          <KeyButton
            key={stat}
            onPress={() =>
              edit({ type: "item", ...whom, item: { ...PLAIN_ITEM, name: `a ${stat} charm`, [stat]: 1 } })
            }
          >
            +1 {stat === "defense" ? "defence" : stat}
          </KeyButton>
        ))}
        <KeyButton onPress={() => edit({ type: "remove", ...whom })}>Eliminate</KeyButton>
      </div>
    </>
  );
}

function SquareForm({ scene, square, edit }: FormProps & { square: Square }): ReactNode {
  const { cards } = scene.content;
  const [figure, setFigure] = useState(cards[0]?.id ?? "");
  const at = squareName(square);
  return (
    <>
      <h3>{at}</h3>
      <Select
        label="Terrain"
        value={GROUNDS[boardOf(scene).ground[square] ?? 0] ?? "wall"}
        options={optionsOf(GROUNDS)}
        onChange={(terrain) => edit({ type: "terrain", at, terrain })}
      />
      <div className="row">
        <Select label="Figure" value={figure} options={cards} onChange={setFigure} />
        <KeyButton onPress={() => edit({ type: "place", figure, at })}>Put it here</KeyButton>
      </div>
      <div className="row">
        {(["token", "chest", "artifact"] as const).map((piece) => (
          <KeyButton key={piece} onPress={() => edit({ type: "piece", at, piece })}>
            Add {piece}
          </KeyButton>
        ))}
      </div>
    </>
  );
}

function Form({ scene, selected, edit }: FormProps & { selected: string }): ReactNode {
  const { tokens, chests, artifacts, doors } = scene.state;
  const figure = findFigure(scene, selected);
  const piece = [...tokens, ...chests, ...artifacts].find(({ id }) => id === selected);
  const square = parseSquare(selected);
  if (figure && isInside(figure))
    return <FigureForm key={figure.id} scene={scene} figure={figure} edit={edit} />;
  if (piece)
    return (
      <KeyButton onPress={() => edit({ type: "piece", at: squareName(piece.at), piece: "nothing" })}>
        Take it away
      </KeyButton>
    );
  if (boardOf(scene).doors.some(({ id }) => id === selected)) {
    return (
      <Select
        label="The door is"
        value={doors[selected] ?? "shut"}
        options={optionsOf(["shut", "open", "broken"] as const)}
        onChange={(position) => edit({ type: "door", edge: selected, position })}
      />
    );
  }
  if (square) return <SquareForm scene={scene} square={square} edit={edit} />;
  return <p>Pick a figure, a piece or a door. To move a figure or bring one on, pick a square.</p>;
}

export function Referee(props: RefereeProps<Dungeons>): ReactNode {
  if (props.view.round === 0) return <p>The referee can make changes once set-up is over.</p>;
  return (
    <div className="stack tight referee">
      <Form scene={sceneOf(props)} selected={props.selected ?? ""} edit={props.edit} />
    </div>
  );
}
