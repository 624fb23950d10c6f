import type { Fields } from "../../../engine/plain-data.ts";
import { capitalised } from "../../../engine/sentence.ts";
import "./own.css";
import { type ReactNode, useId } from "react";
import { type Definition, writeDefinition } from "../../../engine/own/definition.ts";
import { effectText, inEnglish } from "../../../engine/own/wording.ts";
import {
  effectsOn,
  type OccasionWords,
  occasionOf,
  pieceRoles,
  type Words,
} from "../../../engine/own/words.ts";
import { Select, TextField, Toggle } from "../../ui/fields.tsx";
import { Alert } from "../../ui/page.tsx";
import { type ClauseProps, Conditions, Deeds, Rolling, roleOptions } from "./clauses.tsx";
import { freshDefinition, freshGroup, moved } from "./drafts.ts";
import { GroupFields } from "./tests.tsx";
import { tryReading } from "./try-reading.ts";

interface DefinitionFormProps {
  words: Words;
  as: "rule" | "power";
  /** As its file has it. */
  value: Fields;
  onChange(value: Fields & { name: string }): void;
}

/** A declarative rule as menus, each of which offers only what the game allows, with its wording below. */
export function DefinitionForm(props: DefinitionFormProps): ReactNode {
  const { words, as, value } = props;
  const definition = tryReading(words, value, as);
  const onChange = (changed: Definition): void => props.onChange(writeDefinition(changed));
  if (typeof definition === "string") {
    return (
      <div className="stack tight">
        <Alert>This cannot be shown in the form. {definition}</Alert>
        <button
          type="button"
          className="button own-add"
          onClick={() => onChange(freshDefinition(words, String(value.name ?? "")))}
        >
          Start it again
        </button>
      </div>
    );
  }
  const occasion = occasionOf(words, definition.when);
  const { reaches, roll } = definition;
  const clause = { words, definition, onChange };
  return (
    <div className="own-form stack">
      <div className="row own-titles">
        <TextField
          label="Name"
          value={definition.name}
          onChange={(name) => onChange({ ...definition, name: name.slice(0, 80) })}
        />
        <TextField
          label="A word of introduction (optional)"
          value={definition.summary}
          onChange={(text) => onChange({ ...definition, summary: text.slice(0, 500) })}
        />
      </div>
      <section className="own-preview" aria-label="In plain English">
        <p className="eyebrow">In plain English</p>
        <p role="status">{inEnglish(words, definition, as)}</p>
      </section>
      <Part title="When">
        <When {...clause} />
        {as === "power" && (
          <Toggle
            label={`It is felt by ${words.piece}s around its bearer`}
            value={reaches !== null}
            onChange={(isOn) => onChange({ ...definition, reaches: isOn ? freshGroup(words) : null })}
          />
        )}
        {reaches && (
          <GroupFields
            words={words}
            value={reaches}
            onChange={(reaches) => onChange({ ...definition, reaches })}
          />
        )}
      </Part>
      <Part title="If">
        <Conditions {...clause} />
      </Part>
      {Object.keys(effectsOn(words, occasion)).length > 0 && (
        <Part title="Then">
          {occasion.kind === "moment" && <Rolling {...clause} />}
          <Deeds {...clause} field="deeds" />
        </Part>
      )}
      {(roll?.least ?? roll?.most) != null && (
        <Part title="If the roll fails">
          <Deeds {...clause} field="otherwise" />
        </Part>
      )}
    </div>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className="stack tight">
      <legend className="eyebrow">{title}</legend>
      {children}
    </fieldset>
  );
}

const KINDS: Record<OccasionWords["kind"], string> = {
  value: "Change a value",
  moment: "Do something",
  knack: "Grant or forbid something",
};

function When({ words, definition, onChange }: ClauseProps): ReactNode {
  const id = useId();
  const pieces = pieceRoles(words, occasionOf(words, definition.when));
  return (
    <div className="own-row row">
      <div className="field">
        <label htmlFor={id}>Occasion</label>
        <select
          id={id}
          value={definition.when}
          onChange={({ target }) => onChange(moved(words, definition, target.value))}
        >
          {Object.entries(KINDS).map(([kind, label]) => (
            <optgroup key={kind} label={label}>
              {words.occasions
                .filter((occasion) => occasion.kind === kind)
                .map((occasion) => (
                  <option key={occasion.id} value={occasion.id}>
                    {capitalised(effectText(occasion, "", "X"))}
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
      </div>
      {pieces.length > 1 && (
        <Select
          label="Whose rule it is"
          value={definition.for}
          options={roleOptions(pieces)}
          onChange={(role) => onChange({ ...definition, for: role })}
        />
      )}
    </div>
  );
}
