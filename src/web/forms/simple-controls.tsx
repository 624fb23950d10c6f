import { type ReactNode, use } from "react";
import { matchName } from "../../engine/names.ts";
import { Toggle } from "../ui/fields.tsx";
import { type ControlProps, type FieldOf, FormContext } from "./contract.ts";
import { Labelled, Notes } from "./labelled.tsx";
import { spoken, useProblems, useWords } from "./wording.ts";

const LONGEST_LINE = 200;
const LONGEST_NARROW_NAME = 14;

export function TextControl({
  field,
  value,
  onChange,
  ...named
}: ControlProps<FieldOf<"text" | "written">>): ReactNode {
  const { data } = use(FormContext);
  const { none, suggestions } = useWords(named.path);
  const isLong =
    field.type === "text" && field.longest > LONGEST_LINE && typeof named.path.at(-1) === "string";
  const typing = {
    value: typeof value === "object" ? JSON.stringify(value) : String(value ?? ""),
    placeholder: none ?? (typeof field.usual === "string" ? field.usual : undefined),
    onChange: ({ target }: { target: { value: string } }) =>
      onChange(target.value === "" && field.optional ? undefined : target.value),
  };
  return (
    <Labelled {...named} width={isLong ? "whole" : named.path.at(-1) === "name" ? "broad" : undefined}>
      {(ties) =>
        isLong ? (
          <textarea {...ties} {...typing} rows={2} />
        ) : (
          <>
            <input type="text" {...ties} {...typing} list={suggestions && `${ties.id}-likely`} />
            {suggestions && (
              <datalist id={`${ties.id}-likely`}>
                {[...new Set(suggestions(data))].map((text) => (
                  <option key={text} value={text} />
                ))}
              </datalist>
            )}
          </>
        )
      }
    </Labelled>
  );
}

export function NumberControl({
  field,
  value,
  onChange,
  ...named
}: ControlProps<FieldOf<"number">>): ReactNode {
  const { min, max, step, usual } = field;
  const { none } = useWords(named.path);
  return (
    <Labelled {...named}>
      {(ties) => (
        <input
          type="number"
          {...{ ...ties, min, max, step }}
          value={value === undefined || value === null ? "" : String(value)}
          placeholder={none ?? String(usual ?? "")}
          onChange={({ target }) => onChange(target.value === "" ? undefined : target.valueAsNumber)}
        />
      )}
    </Labelled>
  );
}

export function SwitchControl({ field, path, label, value, onChange }: ControlProps): ReactNode {
  const usual = field.usual === true;
  return (
    <div className="form-field switch">
      <Toggle
        label={label}
        value={(value ?? usual) === true}
        onChange={(isOn) => onChange(field.optional && isOn === usual ? undefined : isOn)}
      />
      <Notes path={path} problems={useProblems(path)} />
    </div>
  );
}

interface MenuProps extends ControlProps {
  options: ReadonlyArray<{ id: string; name: string }>;
  /** Beside the menu. */
  children?: ReactNode;
}

/** A value that is not on offer is still shown, so that opening a form never changes it. */
export function Menu({ field, value, options, onChange, children, ...named }: MenuProps): ReactNode {
  const { none = "None" } = useWords(named.path);
  const written = String(value ?? field.usual ?? "");
  const chosen = matchName(
    written,
    options.map(({ id }) => id),
  );
  const isNone = field.optional === true && field.usual === undefined;
  const pick = (id: string): void =>
    onChange(id === "" ? undefined : field.type === "number" ? Number(id) : id);
  const isBroad = field.type === "item" || options.some(({ name }) => name.length > LONGEST_NARROW_NAME);
  return (
    <Labelled {...named} width={isBroad ? "broad" : undefined}>
      {(ties) => (
        <>
          <select {...ties} value={chosen ?? written} onChange={({ target }) => pick(target.value)}>
            {isNone && <option value="">{none}</option>}
            {chosen === undefined && !(isNone && written === "") && (
              <option value={written}>{written || "Choose…"}</option>
            )}
            {options.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
          {children}
        </>
      )}
    </Labelled>
  );
}

export function ChoiceControl(props: ControlProps): ReactNode {
  const { choices: names = {} } = useWords(props.path);
  const ids = props.field.type === "choice" ? props.field.choices : Object.keys(names);
  return <Menu {...props} options={ids.map((id) => ({ id, name: names[id] ?? spoken(id) }))} />;
}
