import "./forms.css";
import type { ReactNode } from "react";
import type { Fields } from "../../engine/plain-data.ts";
import type { Field } from "../../server/content/protocol.ts";
import { ControlContext, type ControlProps, FormContext, type FormState } from "./contract.ts";
import { FieldGrid, GroupControl, RowControl, WordOrControl } from "./group-controls.tsx";
import { IconField } from "./icon-field.tsx";
import { ItemControl } from "./item-control.tsx";
import { ListControl, TableControl } from "./list-controls.tsx";
import { OwnPowersControl } from "./own-powers-control.tsx";
import { PictureField } from "./picture-field.tsx";
import { ChoiceControl, NumberControl, SwitchControl, TextControl } from "./simple-controls.tsx";
import { labelAt, useWords } from "./wording.ts";

/** Headings, each with the fields under it. A field that none of them has goes under the first. */
export type FormParts = Record<string, readonly string[]>;

interface SchemaFormProps extends FormState {
  /** From `contentApi(game, kind).form()`. */
  form: Field;
  parts: FormParts;
  /** Fields that the page edits in some other way. */
  without?: readonly string[];
  isListedOnly?: boolean;
  onChange(data: Fields): void;
}

/** A form for one kind of content, drawn from its schema, with each problem beside its field. */
export function SchemaForm({
  form,
  parts,
  without = [],
  isListedOnly,
  onChange,
  ...state
}: SchemaFormProps): ReactNode {
  const fields = form.type === "group" ? form.fields : {};
  const placed = [...Object.values(parts).flat(), ...without];
  const unplaced = Object.keys(fields).filter((name) => !isListedOnly && !placed.includes(name));
  return (
    <FormContext value={state}>
      <ControlContext value={Control}>
        {Object.entries(parts).map(([heading, names], at) => (
          <section
            key={heading}
            className={
              labelAt(state.wording, names.slice(0, 1)) === heading
                ? "card stack tight self-titled"
                : "card stack tight"
            }
          >
            <h2>{heading}</h2>
            <FieldGrid
              fields={Object.fromEntries(
                [...names, ...(at === 0 ? unplaced : [])].flatMap((name) =>
                  fields[name] ? [[name, fields[name]]] : [],
                ),
              )}
              path={[]}
              value={state.data}
              onChange={(next) => onChange(next as Fields)}
            />
          </section>
        ))}
      </ControlContext>
    </FormContext>
  );
}

function Control(props: ControlProps): ReactNode {
  const { field, path, label, onChange } = props;
  const { choices, ...words } = useWords(path);
  const Own = typeof path.at(-1) === "number" ? words.Item : words.Control;
  const text = typeof props.value === "string" ? props.value : undefined;
  if (Own) return <Own {...props} />;
  if (path.at(-1) === "icon") return <IconField label={label} value={text} onChange={onChange} />;
  if (path.at(-1) === "photo") return <PictureField label={label} value={text} onChange={onChange} />;
  if (path.at(-1) === "own-powers") return <OwnPowersControl {...props} />;
  switch (field.type) {
    case "text":
    case "written":
      return choices ? <ChoiceControl {...props} /> : <TextControl {...props} field={field} />;
    case "number":
      return choices ? <ChoiceControl {...props} /> : <NumberControl {...props} field={field} />;
    case "switch":
      return <SwitchControl {...props} />;
    case "choice":
      return <ChoiceControl {...props} />;
    case "item":
      return <ItemControl {...props} field={field} />;
    case "group":
    case "variant":
      return <GroupControl {...props} field={field} />;
    case "list":
      return <ListControl {...props} field={field} />;
    case "row":
      return <RowControl {...props} field={field} />;
    case "table":
      return <TableControl {...props} field={field} />;
    case "word-or":
      return <WordOrControl {...props} field={field} />;
  }
}
