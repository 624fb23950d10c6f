import { type ReactNode, useState } from "react";
import type { Hex } from "../../../boards/hex/grid.ts";
import { numbersFrom } from "../../../engine/numbers.ts";
import type { Seat } from "../../../engine/table.ts";
import { HEX_TERRAINS, SIDE_TERRAINS } from "../../../games/wizard-kings/content/terrain.ts";
import type { WizardKings } from "../../../games/wizard-kings/game.ts";
import { armyOf, kindOf } from "../../../games/wizard-kings/model/blocks.ts";
import { hexName, placeName, terrainAcross, terrainAt } from "../../../games/wizard-kings/model/land.ts";
import type { Edit } from "../../../games/wizard-kings/referee.ts";
import type { Face } from "../../../games/wizard-kings/view.ts";
import type { RefereeProps } from "../../table/contract.ts";
import { NumberField, Select } from "../../ui/fields.tsx";
import { nameOf, type Scene, sceneOf, selectedFace, selectedHex } from "./scene.ts";

interface FormProps {
  scene: Scene;
  edit(edit: Edit): void;
}

function named<Id extends string>(ids: readonly Id[]): Array<{ id: Id; name: string }> {
  return ids.map((id) => ({ id, name: id }));
}

export function Referee(props: RefereeProps<WizardKings>): ReactNode {
  const scene = sceneOf(props);
  const { selected, viewer, edit } = props;
  const face = selectedFace(scene, selected);
  const hex = selectedHex(scene, selected);
  if (hex === undefined) return <p>Pick a hex or one of your own blocks. Other players change theirs.</p>;
  return (
    <div className="stack tight" key={selected}>
      {face?.id ? (
        <BlockForm scene={scene} edit={edit} face={face} id={face.id} />
      ) : (
        <>
          <HexForm scene={scene} edit={edit} hex={hex} />
          {viewer !== null && <AddForm scene={scene} edit={edit} hex={hex} seat={viewer} />}
        </>
      )}
    </div>
  );
}

function BlockForm({ scene, edit, face, id }: FormProps & { face: Face; id: string }): ReactNode {
  const which = { seat: face.owner, block: id };
  const steps = numbersFrom(1, kindOf(scene, face).steps).map(String);
  const hexes = scene.content.board.grid.hexes.map((hex) => ({
    id: hexName(scene, hex),
    name: placeName(scene, hex),
  }));
  return (
    <>
      <strong>{nameOf(scene, face)}</strong>
      <Select
        label="Steps"
        value={String(face.steps)}
        options={named(steps)}
        onChange={(count) => edit({ type: "steps", ...which, steps: Number(count) })}
      />
      <Select
        label="Hex"
        value={hexName(scene, face.hex)}
        options={hexes}
        onChange={(hex) => edit({ type: "move", ...which, hex })}
      />
      <button type="button" className="button" onClick={() => edit({ type: "steps", ...which, steps: 0 })}>
        Return it to the pool
      </button>
    </>
  );
}

function HexForm({ scene, edit, hex }: FormProps & { hex: Hex }): ReactNode {
  const at = hexName(scene, hex);
  const [gold, setGold] = useState(scene.state.gold[hex] ?? 0);
  return (
    <>
      <strong>{placeName(scene, hex)}</strong>
      <div className="row">
        <NumberField label="GP markers" value={gold} min={0} max={999} onChange={setGold} />
        <button
          type="button"
          className="button"
          disabled={gold === scene.state.gold[hex]}
          onClick={() => edit({ type: "gold", hex: at, gold })}
        >
          Set gold
        </button>
      </div>
      <Select
        label="Terrain"
        value={terrainAt(scene, hex)}
        options={named(HEX_TERRAINS)}
        onChange={(terrain) => edit({ type: "terrain", hex: at, terrain })}
      />
      {scene.content.board.grid.linksOf(hex).map(({ to, side }) => (
        <Select
          key={side}
          label={`Hexside to ${placeName(scene, to)}`}
          value={terrainAcross(scene, side)}
          options={named(SIDE_TERRAINS)}
          onChange={(terrain) => edit({ type: "hexside", hex: at, toward: hexName(scene, to), terrain })}
        />
      ))}
    </>
  );
}

function AddForm({ scene, edit, hex, seat }: FormProps & { hex: Hex; seat: Seat }): ReactNode {
  const { kinds } = armyOf(scene, seat);
  const [chosen, choose] = useState(kinds[0]?.id ?? "");
  const steps = kinds.find(({ id }) => id === chosen)?.steps ?? 1;
  return (
    <div className="row">
      <Select label="New block" value={chosen} options={kinds} onChange={choose} />
      <button
        type="button"
        className="button"
        onClick={() => edit({ type: "add", seat, kind: chosen, steps, hex: hexName(scene, hex) })}
      >
        Add
      </button>
    </div>
  );
}
