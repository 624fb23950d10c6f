/** The menus for what a rule tests: one fact, and the pieces around a piece. */
import type { ReactNode } from "react";
import { must } from "../../../engine/errors.ts";
import { slug } from "../../../engine/names.ts";
import { type Group, MOST, type Test } from "../../../engine/own/definition.ts";
import { ANY_NUMBER, comparisonsFor } from "../../../engine/own/reading.ts";
import { COMPARISON_WORDS } from "../../../engine/own/wording.ts";
import { type FactWords, kindOf, type Words } from "../../../engine/own/words.ts";
import { NumberField, optionsFrom, Select, TextField, Toggle } from "../../ui/fields.tsx";
import { freshTest } from "./drafts.ts";
import { Rows } from "./rows.tsx";

interface Editing<Value> {
  value: Value;
  onChange(value: Value): void;
}

export function factOptions(facts: Record<string, FactWords>): Array<{ id: string; name: string }> {
  return Object.entries(facts).map(([id, { type, label }]) => ({
    id,
    name:
      type === "flag"
        ? `being ${label}`
        : type === "list"
          ? `having ${label || "a power"}`
          : label.replace(/,$/, ""),
  }));
}

export function TestFields({ fact, value: test, onChange }: Editing<Test> & { fact: FactWords }): ReactNode {
  const { comparison, value } = test;
  if (typeof value === "boolean") {
    return (
      <Select
        label="Comparison"
        value={value ? "is" : "not"}
        options={optionsFrom({ is: "yes", not: "no" })}
        onChange={(picked) => onChange({ ...test, value: picked === "is" })}
      />
    );
  }
  const names =
    fact.type === "list" ? { ...COMPARISON_WORDS, is: "has", not: "does not have" } : COMPARISON_WORDS;
  return (
    <>
      <Select
        label="Comparison"
        value={comparison}
        options={comparisonsFor(fact).map((id) => ({ id, name: names[id] }))}
        onChange={(comparison) => onChange({ ...test, comparison })}
      />
      {typeof value === "number" ? (
        <NumberField
          label="Number"
          value={value}
          min={ANY_NUMBER[0]}
          max={ANY_NUMBER[1]}
          onChange={(value) => onChange({ ...test, value })}
        />
      ) : (
        <Names fact={fact} value={value} onChange={(value) => onChange({ ...test, value })} />
      )}
    </>
  );
}

function Names({
  fact: { choices },
  value: names,
  onChange,
}: Editing<string[]> & { fact: FactWords }): ReactNode {
  if (!choices) {
    const type = (text: string): void => {
      const typed = text.split("/").flatMap((name) => (slug(name) ? name.trim().slice(0, 80) : []));
      if (typed.length > 0) onChange(typed.slice(0, MOST.names));
    };
    return <TextField label="Name (or several, between slashes)" value={names.join(" / ")} onChange={type} />;
  }
  const options = optionsFrom(choices).sort((a, b) => a.name.localeCompare(b.name));
  const none = { id: "", name: "(nothing else)" };
  return [...[...names, ""].entries()]
    .slice(0, MOST.names)
    .map(([at, name]) => (
      <Select
        key={at}
        label={at === 0 ? "Which" : "Or"}
        value={name}
        options={at === 0 ? options : [none, ...options]}
        onChange={(picked) => onChange(picked ? names.toSpliced(at, 1, picked) : names.toSpliced(at, 1))}
      />
    ));
}

const SIDE_NAMES: Record<Group["side"], string> = {
  friend: "friends",
  "friend-or-self": "friends and itself",
  enemy: "enemies",
  any: "friends and enemies",
};

export function GroupFields({ words, value: group, onChange }: Editing<Group> & { words: Words }): ReactNode {
  const { facts } = kindOf(words, words.piece);
  const testOf = (fact: string): Test => freshTest(fact, must(facts[fact], "fact"));
  return (
    <div className="own-group stack tight">
      <div className="row">
        <Select
          label="Counting"
          value={group.side}
          options={optionsFrom(SIDE_NAMES)}
          onChange={(side) => onChange({ ...group, side })}
        />
        {words.distance && group.within !== null && (
          <NumberField
            label={`Within ${words.distance[1]}`}
            value={group.within}
            min={1}
            max={MOST.distance}
            onChange={(within) => onChange({ ...group, within })}
          />
        )}
        {words.distance && (
          <Toggle
            label="At any distance"
            value={group.within === null}
            onChange={(isAny) => onChange({ ...group, within: isAny ? null : 1 })}
          />
        )}
      </div>
      <Rows
        noun="test of them"
        items={group.tests}
        most={MOST.conditions}
        fresh={() => Object.keys(facts).slice(0, 1).map(testOf)}
        onChange={(tests) => onChange({ ...group, tests })}
      >
        {(test, change) => (
          <>
            <Select
              label="Their"
              value={test.fact}
              options={factOptions(facts)}
              onChange={(fact) => change(testOf(fact))}
            />
            <TestFields fact={must(facts[test.fact], "fact")} value={test} onChange={change} />
          </>
        )}
      </Rows>
    </div>
  );
}
