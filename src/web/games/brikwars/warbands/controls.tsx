import type { ReactNode } from "react";
import type { RuleChoices } from "../../../../engine/rule-choices.ts";
import { ABILITIES, ABILITY_IDS, type AbilityId } from "../../../../games/brikwars/terms/ability-list.ts";
import { isOn } from "../../../../games/brikwars/warbands/experience.ts";
import type { Finding } from "../../../../games/brikwars/warbands/legality.ts";
import { TextField } from "../../../ui/fields.tsx";
import { RuleLink } from "../../../ui/rule-link.tsx";

interface StepperProps {
  /** What is counted, for those who cannot see where the buttons stand. */
  name: string;
  value: number;
  onChange(value: number): void;
  min?: number;
  max?: number;
  step?: number;
}

export function Stepper({ name, value, onChange, min = 0, max = 20, step = 1 }: StepperProps): ReactNode {
  const button = (sign: string, word: string, next: number): ReactNode => (
    <button
      type="button"
      className="button"
      aria-label={`${word} ${name}`}
      disabled={next < min || next > max}
      onClick={() => onChange(next)}
    >
      {sign}
    </button>
  );
  return (
    <span className="stepper">
      {button("−", "Less", value - step)}
      <span>{value}</span>
      {button("+", "More", value + step)}
    </span>
  );
}

export function StepperField({ hint, ...stepper }: StepperProps & { hint?: string }): ReactNode {
  return (
    <div className="field">
      <span>
        {stepper.name} {hint && <small className="muted">{hint}</small>}
      </span>
      <Stepper {...stepper} />
    </div>
  );
}

interface AdderProps<Id> {
  label: string;
  options: ReadonlyArray<{ id: Id; name: string }>;
  onAdd(id: Id): void;
}

/** A list that adds whatever is picked from it. */
export function Adder<Id extends string>({ label, options, onAdd }: AdderProps<Id>): ReactNode {
  return (
    <select
      className="adder"
      aria-label={label}
      value=""
      onKeyDown={(event) => {
        // On a closed list these keys would pick, and so add, whatever they first came to.
        if (
          !/^(Arrow\w+|\w)$/.test(event.key) ||
          event.ctrlKey ||
          event.metaKey ||
          !event.currentTarget.showPicker
        )
          return;
        event.preventDefault();
        event.currentTarget.showPicker();
      }}
      onChange={({ target }) => onAdd(target.value as Id)}
    >
      <option value="">{label}…</option>
      {options.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}

/** The abilities that are allowed and not yet owned, by name, each with its price. */
export function abilitiesOnOffer(
  rules: RuleChoices,
  owned: readonly AbilityId[],
  price: (id: AbilityId) => string,
): Array<{ id: AbilityId; name: string }> {
  return ABILITY_IDS.filter((id) => isOn(rules, id) && !owned.includes(id))
    .map((id) => ({ id, name: `${ABILITIES[id].name} · ${price(id)}` }))
    .sort((a, b) => a.name.localeCompare(b.name));
}

export function RemoveButton({ name, onRemove }: { name: string; onRemove(): void }): ReactNode {
  return (
    <button type="button" className="button quiet remove" aria-label={`Remove ${name}`} onClick={onRemove}>
      ×
    </button>
  );
}

interface OptionalTextProps {
  label: string;
  value: string | undefined;
  onChange(value: string | undefined): void;
}

const LONGEST_NAME = 80;

export function NameField({ label, value = "", onChange }: OptionalTextProps): ReactNode {
  return (
    <TextField
      label={label}
      value={value}
      onChange={(next) => onChange(next.trim().slice(0, LONGEST_NAME) || undefined)}
    />
  );
}

export function toggled<T>(list: readonly T[], item: T, isIn: boolean): T[] {
  return [...list.filter((each) => each !== item), ...(isIn ? [item] : [])];
}

export function Findings({ findings }: { findings: readonly Finding[] }): ReactNode {
  return [...findings.entries()].map(([key, { text, rule, warning }]) => (
    <p key={key} className={warning ? "finding" : "finding broken"} role={warning ? undefined : "alert"}>
      {text} <RuleLink rule={rule} />
    </p>
  ));
}
