import { type ReactNode, use } from "react";
import { isFields } from "../../engine/plain-data.ts";
import { valueAt } from "../../formats/reading/data.ts";
import type { Field } from "../../server/content/protocol.ts";
import { Toggle } from "../ui/fields.tsx";
import { ControlContext, type ControlProps, type FieldOf, FormContext } from "./contract.ts";
import { ItemControl } from "./item-control.tsx";
import { Legend } from "./labelled.tsx";
import { blankOf, labelAt, spoken, useWords, withField, wordsAt } from "./wording.ts";

type FieldsProps = Pick<ControlProps, "path" | "value" | "onChange"> & { fields: Record<string, Field> };

export function FieldGrid({ fields, path, value, onChange }: FieldsProps): ReactNode {
  const Control = use(ControlContext);
  const { wording, data } = use(FormContext);
  const group = isFields(value) ? value : {};
  return (
    <div className="form-grid">
      {Object.entries(fields).map(
        ([name, field]) =>
          (group[name] !== undefined || (wordsAt(wording, [...path, name]).when?.(group, data) ?? true)) && (
            <Control
              key={name}
              field={field}
              path={[...path, name]}
              label={labelAt(wording, [...path, name])}
              value={group[name]}
              onChange={(next) => onChange(withField(group, name, next))}
            />
          ),
      )}
    </div>
  );
}

function fieldsOf(field: FieldOf<"group" | "variant">, value: unknown): Record<string, Field> {
  if (field.type === "group") return field.fields;
  const kind: Field = { type: "choice", choices: Object.keys(field.groups) };
  const { name, ...rest } = field.groups[String(valueAt(value, [field.by]))] ?? {};
  return { ...(name && { name }), [field.by]: kind, ...rest };
}

/** The fields of a group. On becoming another variant, it keeps those that the two have in common. */
export function GroupFields({
  field,
  path,
  value,
  onChange,
}: ControlProps<FieldOf<"group" | "variant">>): ReactNode {
  function change(next: unknown): void {
    const fields = fieldsOf(field, next);
    const isAnother = field.type === "variant" && valueAt(next, [field.by]) !== valueAt(value, [field.by]);
    const kept = Object.entries(next as object).filter(([name]) => Object.hasOwn(fields, name));
    onChange(
      isAnother ? { ...(blankOf({ type: "group", fields }) as object), ...Object.fromEntries(kept) } : next,
    );
  }
  return <FieldGrid fields={fieldsOf(field, value)} path={path} value={value} onChange={change} />;
}

export function GroupControl(props: ControlProps<FieldOf<"group" | "variant">>): ReactNode {
  const { field, path, label, value, onChange } = props;
  const { blank = blankOf(field) } = useWords(path);
  const canBeAbsent = field.optional && field.usual === undefined;
  const legend = canBeAbsent ? (
    <Toggle
      label={label}
      value={value !== undefined}
      onChange={(isOn) => onChange(isOn ? blank : undefined)}
    />
  ) : (
    label
  );
  return (
    <Legend path={path} label={legend}>
      {(value !== undefined || !canBeAbsent) && <GroupFields {...props} />}
    </Legend>
  );
}

export function RowControl({ field, path, label, value, onChange }: ControlProps<FieldOf<"row">>): ReactNode {
  const Control = use(ControlContext);
  const { places = [] } = useWords(path);
  const row: unknown[] = Array.isArray(value) ? value : field.places.map(() => null);
  return (
    <Legend path={path} label={label}>
      <div className="form-grid narrow">
        {[...field.places.entries()].map(([at, place]) => (
          <Control
            key={at}
            field={place}
            path={[...path, at]}
            label={places[at] ?? String(at + 1)}
            value={row[at]}
            onChange={(next) => onChange(row.with(at, next ?? null))}
          />
        ))}
      </div>
    </Legend>
  );
}

/** A word that stands for nothing being there, or else the thing itself. */
export function WordOrControl(props: ControlProps<FieldOf<"word-or">>): ReactNode {
  const { field, path, value, onChange } = props;
  const { word, other } = field;
  const { none = spoken(word), blank = blankOf(other) } = useWords(path);
  if (other.type === "item") return <ItemControl {...props} field={other} first={{ id: word, name: none }} />;
  const isWord = typeof value === "string";
  return (
    <div className="stack tight whole">
      <Toggle label={none} value={isWord} onChange={(isOn) => onChange(isOn ? word : blank)} />
      {!isWord && other.type === "group" && <GroupFields {...props} field={other} />}
    </div>
  );
}
