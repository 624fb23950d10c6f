/** The menus for a rule's conditions, its roll and its effects. */
import type { ReactNode } from "react";
import { must } from "../../../engine/errors.ts";
import { type Deed, type Definition, MOST, NEAR } from "../../../engine/own/definition.ts";
import { COUNT } from "../../../engine/own/reading.ts";
import { effectText } from "../../../engine/own/wording.ts";
import { effectsOn, factsOf, occasionOf, pieceRoles, type Words } from "../../../engine/own/words.ts";
import { NumberField, optionsFrom, Select, Toggle } from "../../ui/fields.tsx";
import { freshCondition, freshDeed, freshGroup, rolling } from "./drafts.ts";
import { Rows } from "./rows.tsx";
import { factOptions, GroupFields, TestFields } from "./tests.tsx";

export interface ClauseProps {
  words: Words;
  definition: Definition;
  onChange(definition: Definition): void;
}

export function roleOptions(roles: readonly string[]): Array<{ id: string; name: string }> {
  return roles.map((id) => ({ id, name: `the ${id}` }));
}

export function Conditions({ words, definition, onChange }: ClauseProps): ReactNode {
  const occasion = occasionOf(words, definition.when);
  const about = [...roleOptions(Object.keys(occasion.roles)), { id: "", name: "the situation" }];
  return (
    <Rows
      noun="condition"
      items={definition.conditions}
      most={MOST.conditions}
      fresh={() => [freshCondition(words, occasion, definition.for)]}
      onChange={(conditions) => onChange({ ...definition, conditions })}
    >
      {(condition, change) => {
        const { role, fact, group } = condition;
        const facts = factsOf(words, occasion, role);
        const near = pieceRoles(words, occasion).includes(role ?? "")
          ? [{ id: NEAR, name: `number of ${words.piece}s near` }]
          : [];
        return (
          <>
            <Select
              label="About"
              value={role ?? ""}
              options={about}
              onChange={(role) => change(freshCondition(words, occasion, role || null))}
            />
            <Select
              label="Test"
              value={fact}
              options={[...factOptions(facts), ...near]}
              onChange={(fact) => change(freshCondition(words, occasion, role, fact))}
            />
            <TestFields
              fact={facts[fact] ?? COUNT}
              value={condition}
              onChange={(test) => change({ ...condition, ...test })}
            />
            {group && (
              <GroupFields
                words={words}
                value={group}
                onChange={(group) => change({ ...condition, group })}
              />
            )}
          </>
        );
      }}
    </Rows>
  );
}

const WORKS = {
  least: "that or more",
  most: "that or less",
  between: "a range of totals",
  always: "any total",
};

export function Rolling({ words, definition, onChange }: ClauseProps): ReactNode {
  const { roll, may } = definition;
  const change = (wanted: Definition["roll"]): void => onChange(rolling(words, definition, wanted));
  const toggles = (
    <div className="row own-toggles">
      {!occasionOf(words, definition.when).isChosen && (
        <Toggle
          label="Its player chooses whether"
          value={may}
          onChange={(may) => onChange({ ...definition, may })}
        />
      )}
      <Toggle
        label="Dice are rolled"
        value={roll !== null}
        onChange={(isOn) => change(isOn ? { count: 1, sides: 6, least: 5, most: null } : null)}
      />
    </div>
  );
  if (!roll) return toggles;
  const { count, sides, least, most } = roll;
  const works = least === null ? (most === null ? "always" : "most") : most === null ? "least" : "between";
  const total = least ?? most ?? count;
  const totals = { min: count, max: count * sides };
  return (
    <>
      {toggles}
      <div className="own-row row">
        <NumberField
          label="Dice"
          value={count}
          min={1}
          max={MOST.dice}
          onChange={(count) => change({ ...roll, count })}
        />
        <NumberField
          label="Sides"
          value={sides}
          min={2}
          max={MOST.sides}
          onChange={(sides) => change({ ...roll, sides })}
        />
        {least !== null && (
          <NumberField
            label="Lowest total"
            value={least}
            {...totals}
            onChange={(least) => change({ ...roll, least })}
          />
        )}
        {most !== null && (
          <NumberField
            label="Highest total"
            value={most}
            {...totals}
            onChange={(most) => change({ ...roll, most })}
          />
        )}
        <Select
          label="It works on"
          value={works}
          options={optionsFrom(WORKS)}
          onChange={(next) =>
            change({
              ...roll,
              least: next === "least" || next === "between" ? total : null,
              most: next === "most" || next === "between" ? total : null,
            })
          }
        />
      </div>
    </>
  );
}

export function Deeds({ field, ...props }: ClauseProps & { field: "deeds" | "otherwise" }): ReactNode {
  const { words, definition, onChange } = props;
  const others = definition[field === "deeds" ? "otherwise" : "deeds"];
  return (
    <Rows
      noun="effect"
      items={definition[field]}
      fewest={others.length > 0 ? 0 : 1}
      most={occasionOf(words, definition.when).kind === "knack" ? 1 : MOST.deeds}
      fresh={() => freshDeed(words, definition)}
      onChange={(deeds) => onChange({ ...definition, [field]: deeds })}
    >
      {(deed, change) => <DeedFields {...props} deed={deed} onChange={change} />}
    </Rows>
  );
}

const AROUND = "";

function DeedFields({
  words,
  definition,
  deed,
  onChange,
}: Omit<ClauseProps, "onChange"> & { deed: Deed; onChange(deed: Deed): void }): ReactNode {
  const effects = effectsOn(words, occasionOf(words, definition.when));
  const { amount: range, roles } = must(effects[deed.effect], "effect");
  const { amount, to } = deed;
  const whom = [
    ...roleOptions(roles),
    ...(roles.includes(definition.for) ? [{ id: AROUND, name: `those near the ${definition.for}` }] : []),
  ];
  return (
    <>
      {whom.length > 1 && (
        <Select
          label="To"
          value={typeof to === "string" ? to : AROUND}
          options={whom}
          onChange={(to) => onChange({ ...deed, to: to || freshGroup(words) })}
        />
      )}
      <Select
        label="Effect"
        value={deed.effect}
        options={Object.entries(effects).map(([id, effect]) => {
          const isOther = effect.roles.length > 0 && !effect.roles.includes(definition.for);
          return { id, name: effectText(effect, isOther ? `the ${effect.roles[0]}` : "it", "X") };
        })}
        onChange={(effect) => {
          const fresh = must(freshDeed(words, definition, effect)[0], "effect");
          onChange(effects[effect]?.roles.join() === roles.join() ? { ...fresh, to } : fresh);
        }}
      />
      {range && typeof amount === "number" && (
        <NumberField
          label="X"
          value={amount}
          min={range[0]}
          max={range[1]}
          onChange={(amount) => onChange({ ...deed, amount })}
        />
      )}
      {range && definition.roll && (
        <Toggle
          label="X is the roll"
          value={amount === "roll"}
          onChange={(isRoll) => onChange({ ...deed, amount: isRoll ? "roll" : 1 })}
        />
      )}
      {to && typeof to === "object" && (
        <GroupFields words={words} value={to} onChange={(to) => onChange({ ...deed, to })} />
      )}
    </>
  );
}
