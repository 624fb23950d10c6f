import "./dial-editor.css";
import type { ReactNode } from "react";
import { matchName } from "../../../engine/names.ts";
import { isFields } from "../../../engine/plain-data.ts";
import { STATS, type Stat } from "../../../games/clix/dial.ts";
import { type MonsterSlot, monsterSlotText } from "../../../games/clix/monsters/monster-file.ts";
import { spoken } from "../../forms/wording.ts";
import { Icon } from "../../ui/icon.tsx";
import type { EditorProps } from "../../workshop/item-page.tsx";
import { type PowerLook, SLOT_COLOURS, STAT_ICONS } from "./dial.tsx";

export interface PowerChoice extends Pick<PowerLook, "name" | "colour"> {
  id: string;
}

export const FIRST_DIAL = [
  [8, 10, 17, 3],
  [7, 9, 16, 2],
  [7, 9, 16, 2],
  [6, 8, 15, 2],
  [6, 8, 14, 1],
];

interface DialEditorProps extends Pick<EditorProps, "draft" | "problems"> {
  powersFor(stat: Stat): readonly PowerChoice[];
  help?: string;
}

/** A value that is still being typed may be blank, so it is whatever comes before the first space. */
function partsOf(slot: unknown): { value: string; power: string } {
  const text = isFields(slot) ? monsterSlotText(slot as unknown as MonsterSlot) : String(slot ?? "");
  const [value = "", ...power] = text.split(" ");
  return { value, power: power.join(" ").trim() };
}

/** A row for each click, with a value and a menu of powers for each slot. */
export function DialEditor({ draft, problems, powersFor, help }: DialEditorProps): ReactNode {
  const dial = (Array.isArray(draft.data.dial) ? draft.data.dial : []) as unknown[][];
  const faults = problems.filter(({ path }) => path[0] === "dial");
  const withDial = (next: unknown[][]): typeof draft.data => ({ ...draft.data, dial: next });
  return (
    <section className="card stack tight">
      <h2>Dial</h2>
      {help && <p className="muted">{help}</p>}
      <table className="dial-editor">
        <thead>
          <tr>
            <th scope="col">#</th>
            {STATS.map((stat) => (
              <th key={stat} scope="col">
                <Icon outline={STAT_ICONS[stat]} /> {spoken(stat)}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {[...dial.entries()].map(([row, click]) => (
            <tr key={row}>
              <th scope="row">{row + 1}</th>
              {STATS.map((stat, column) => (
                <SlotEditor
                  key={stat}
                  label={`${spoken(stat)} on click ${row + 1}`}
                  {...partsOf(click[column])}
                  powers={powersFor(stat)}
                  isFaulty={faults.some(({ path }) => path[1] === row && path[2] === column)}
                  onChange={(slot) => draft.type(withDial(dial.with(row, click.with(column, slot))))}
                />
              ))}
              <td>
                <button
                  type="button"
                  className="button quiet"
                  aria-label={`Remove click ${row + 1}`}
                  disabled={dial.length === 1}
                  onClick={() => draft.change(withDial(dial.toSpliced(row, 1)))}
                >
                  ×
                </button>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {[...new Set(faults.map(({ message }) => message))].map((message) => (
        <p key={message} className="form-problem">
          {message}
        </p>
      ))}
      <div className="row">
        <button
          type="button"
          className="button"
          onClick={() => draft.change(withDial([...dial, dial.at(-1) ?? [0, 0, 0, 0]]))}
        >
          Add a click
        </button>
      </div>
    </section>
  );
}

interface SlotEditorProps {
  label: string;
  value: string;
  power: string;
  powers: readonly PowerChoice[];
  isFaulty: boolean;
  onChange(slot: string): void;
}

function SlotEditor({ label, value, power, powers, isFaulty, onChange }: SlotEditorProps): ReactNode {
  const id = matchName(
    power,
    powers.map((each) => each.id),
  );
  const colour = powers.find((each) => each.id === id)?.colour;
  const write = (number: string, named: string): void => onChange(`${number} ${named}`.trimEnd());
  return (
    <td>
      <div className="slot-editor">
        <input
          type="text"
          aria-label={label}
          aria-invalid={isFaulty}
          style={colour && SLOT_COLOURS[colour]}
          value={value}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => write(target.value.replace(/\s/g, ""), power)}
        />
        <select
          aria-label={`${label}: power`}
          value={id ?? power}
          onChange={({ target }) => write(value, target.value)}
        >
          <option value="">None</option>
          {power !== "" && id === undefined && <option value={power}>{power}</option>}
          {powers.map((each) => (
            <option key={each.id} value={each.id}>
              {each.name}
            </option>
          ))}
        </select>
      </div>
    </td>
  );
}
