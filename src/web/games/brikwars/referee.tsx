import { type ReactNode, useState } from "react";
import { parsePoint } from "../../../boards/open/geometry.ts";
import type { Edit } from "../../../games/brikwars/files/edit-file.ts";
import type { BrikWars } from "../../../games/brikwars/game.ts";
import type { Scene, Unit } from "../../../games/brikwars/model/state.ts";
import { nameOf, profileOf } from "../../../games/brikwars/model/units.ts";
import { KeyButton } from "../../table/buttons.tsx";
import type { RefereeProps } from "../../table/contract.ts";
import { Select, Toggle } from "../../ui/fields.tsx";
import { patchAt } from "./baseplate.tsx";
import { findUnit, sceneOf } from "./scene.ts";

interface FormProps {
  scene: Scene;
  edit(edit: Edit): void;
}

function Count({
  label,
  value,
  most,
  onChange,
}: {
  label: string;
  value: number;
  most: number;
  onChange(value: number): void;
}): ReactNode {
  const options = Array.from({ length: Math.max(most, value) + 1 }, (_, at) => ({
    id: String(at),
    name: String(at),
  }));
  return (
    <Select
      label={label}
      value={String(value)}
      options={options}
      onChange={(picked) => onChange(Number(picked))}
    />
  );
}

function unitOptions(
  scene: Scene,
  units: readonly Unit[],
  none: string,
): Array<{ id: string; name: string }> {
  const named = units.map((unit) => ({
    id: unit.id,
    name: `${nameOf(scene, unit)}${unit.status === "out" ? " (out)" : ""}`,
  }));
  return [{ id: "", name: none }, ...named];
}

function UnitForm({ scene, unit, edit }: FormProps & { unit: Unit }): ReactNode {
  const { state, content } = scene;
  const names = [...new Set(content.musterWith(state.options).armory.map(({ name }) => name))];
  const [item, setItem] = useState(names[0] ?? "");
  const [by, setBy] = useState("");
  const whom = { unit: unit.id };
  const enemies = state.units.filter(({ seat }) => seat !== unit.seat);
  return (
    <>
      <div className="row">
        <Count
          label="Wounds"
          value={unit.wounds}
          most={profileOf(scene, unit).hp - 1}
          onChange={(wounds) => edit({ type: "wounds", ...whom, wounds })}
        />
        <Count
          label="Actions"
          value={unit.actions}
          most={3}
          onChange={(actions) => edit({ type: "actions", ...whom, actions })}
        />
        <Count
          label="Gold"
          value={unit.gold}
          most={5}
          onChange={(gold) => edit({ type: "gold", ...whom, gold })}
        />
      </div>
      <div className="row">
        <Toggle
          label="Disrupted"
          value={unit.disrupted}
          onChange={(disrupted) => edit({ type: "disrupted", ...whom, disrupted })}
        />
        <Toggle
          label="Concealed"
          value={unit.hidden}
          onChange={(hidden) => edit({ type: "hidden", ...whom, hidden })}
        />
      </div>
      <div className="row">
        <Select
          label="Item"
          value={item}
          options={names.map((name) => ({ id: name, name }))}
          onChange={setItem}
        />
        <KeyButton onPress={() => edit({ type: "item", ...whom, item, has: true })}>Give</KeyButton>
        <KeyButton onPress={() => edit({ type: "item", ...whom, item, has: false })}>Take</KeyButton>
      </div>
      <div className="row">
        <Select
          label="Taken out by"
          value={by}
          options={unitOptions(scene, enemies, "Nobody")}
          onChange={setBy}
        />
        <KeyButton onPress={() => edit({ type: "take-out", ...whom, ...(by && { by }) })}>Take out</KeyButton>
      </div>
      <KeyButton onPress={() => edit({ type: "rout", seat: unit.seat })}>Rout its army</KeyButton>
    </>
  );
}

export function Referee(props: RefereeProps<BrikWars>): ReactNode {
  const { selected, select, edit, view, setup } = props;
  const scene = sceneOf(props);
  // The last unit picked stays in hand while a point is picked for it.
  const [held, hold] = useState<string | null>(null);
  if (selected !== held && findUnit(scene, selected)) hold(selected);
  const unit = findUnit(scene, held);
  const point = parsePoint(selected ?? "");
  const patch = point && patchAt(scene.content.groundWithout([]), point);
  const isGone = !!patch && view.removed.includes(patch.index);
  return (
    <div className="stack tight referee">
      <Select
        label="Unit"
        value={held ?? ""}
        options={unitOptions(scene, view.units, "Pick one")}
        onChange={select}
      />
      {unit && point && (
        <KeyButton onPress={() => edit({ type: "place", unit: unit.id, at: [point.x, point.y] })}>
          Place it at {point.x}, {point.y}
        </KeyButton>
      )}
      {patch && (
        <KeyButton onPress={() => edit({ type: "terrain", index: patch.index, standing: isGone })}>
          {isGone ? "Put back" : "Take away"} the {patch.type ?? patch.kind}
        </KeyButton>
      )}
      {unit && <UnitForm key={unit.id} scene={scene} unit={unit} edit={edit} />}
      {!point && setup.table !== "none" && (
        <p className="muted">Pick a spot on the table to place a unit there, or to change its terrain.</p>
      )}
    </div>
  );
}
