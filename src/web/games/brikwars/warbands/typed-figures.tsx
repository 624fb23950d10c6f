import type { ReactNode } from "react";
import { diceText, parseDice } from "../../../../games/brikwars/terms/dice-sum.ts";
import { startingFigures } from "../../../../games/brikwars/warbands/profile.ts";
import { NumberField, TextField, Toggle } from "../../../ui/fields.tsx";
import { NameField, RemoveButton } from "./controls.tsx";
import type { PartProps } from "./editor-props.ts";

/** What a stat block can say and the price list cannot: other dice, and abilities that no rule enforces. */
export function TypedFigures({ entry, set }: PartProps): ReactNode {
  const { skill, armor, move } = startingFigures(entry);
  const base = { skill: diceText(skill), armor: diceText(armor), move };
  const notes = entry.notes ?? [];
  const setNotes = (next: typeof notes): void => set({ notes: next.length > 0 ? next : undefined });
  const dice = (label: string, stat: "skill" | "armor"): ReactNode => (
    <TextField
      label={label}
      value={base[stat]}
      onChange={(text) => {
        const typed = parseDice(text);
        if (typed) set({ base: { ...base, [stat]: diceText(typed) } });
      }}
    />
  );
  return (
    <fieldset className="stack tight">
      <legend className="eyebrow">Off the price list</legend>
      <div className="fields">
        <Toggle
          label="Type its starting figures"
          value={!!entry.base}
          onChange={(isFree) => set({ base: isFree ? base : undefined })}
        />
        {entry.base && (
          <>
            {dice("Starting Skill", "skill")}
            {dice("Starting Armor", "armor")}
            <NumberField
              label="Starting Move"
              min={0}
              max={200}
              value={move}
              onChange={(next) => set({ base: { ...base, move: next } })}
            />
          </>
        )}
      </div>
      {[...notes.entries()].map(([at, note]) => {
        const change = (changes: Partial<typeof note>): void =>
          setNotes(notes.with(at, { ...note, ...changes }));
        return (
          <div key={at} className="piece row">
            <NameField label="Not enforced" value={note.name} onChange={(name) => name && change({ name })} />
            <NumberField
              label="CP"
              min={-1000}
              max={1000}
              value={note.cost}
              onChange={(cost) => change({ cost })}
            />
            <TextField label="What it does" value={note.text} onChange={(text) => change({ text })} />
            <RemoveButton name={note.name} onRemove={() => setNotes(notes.toSpliced(at, 1))} />
          </div>
        );
      })}
      <div className="row">
        <button
          type="button"
          className="button"
          onClick={() => setNotes([...notes, { name: "House ability", cost: 0, text: "" }])}
        >
          + An ability that is not enforced
        </button>
      </div>
    </fieldset>
  );
}
