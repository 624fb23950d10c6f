import { type ReactNode, useId, useState } from "react";

interface FieldProps<Value> {
  label: ReactNode;
  value: Value;
  onChange(value: Value): void;
}

export function Toggle({ label, value, onChange }: FieldProps<boolean>): ReactNode {
  return (
    <label className="toggle">
      <input
        type="checkbox"
        role="switch"
        checked={value}
        aria-checked={value}
        onChange={(event) => onChange(event.target.checked)}
      />
      <span>{label}</span>
    </label>
  );
}

interface SelectProps<Value> extends FieldProps<Value> {
  options: ReadonlyArray<{ id: Value; name: string }>;
}

export function Select<Value extends string>({
  label,
  value,
  options,
  onChange,
}: SelectProps<Value>): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.target.value as Value)}>
        {options.map((option) => (
          <option key={option.id} value={option.id}>
            {option.name}
          </option>
        ))}
      </select>
    </div>
  );
}

/** The options of a `Select` that has names of its own for a fixed set of values. */
export function optionsFrom<Value extends string>(
  names: Record<Value, string>,
): Array<{ id: Value; name: string }> {
  return (Object.keys(names) as Value[]).map((id) => ({ id, name: names[id] }));
}

interface NumberProps extends FieldProps<number> {
  min: number;
  max: number;
}

/** Reports only whole numbers within its limits; anything else is marked, and dropped on leaving. */
export function NumberField({ label, value, min, max, onChange }: NumberProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <label className="field">
      <span>{label}</span>
      <input
        type="number"
        required
        min={min}
        max={max}
        title={`A whole number from ${min} to ${max}`}
        value={typed ?? value}
        onBlur={() => setTyped(null)}
        onChange={({ target }) => {
          setTyped(target.value);
          if (target.validity.valid) onChange(target.valueAsNumber);
        }}
      />
    </label>
  );
}

export function TextField({ label, value, onChange }: FieldProps<string>): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <label className="field">
      <span>{label}</span>
      <input
        type="text"
        value={typed ?? value}
        onBlur={() => setTyped(null)}
        onChange={({ target }) => {
          setTyped(target.value);
          onChange(target.value);
        }}
      />
    </label>
  );
}
