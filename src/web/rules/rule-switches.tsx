import "./rules.css";
import { type ReactNode, useState } from "react";
import type { RuleInfo } from "../../engine/rule.ts";
import { amendRules, type RuleChange, type RuleChoices, rulesKnownTo } from "../../engine/rule-choices.ts";
import type { Setting, SettingValue } from "../../engine/settings.ts";
import { messageOf } from "../api.ts";
import { NumberField, Select, TextField, Toggle } from "../ui/fields.tsx";
import { Alert } from "../ui/page.tsx";
import { bySection } from "./sections.ts";

interface RuleSwitchesProps {
  rules: readonly RuleInfo[];
  /** What the changes are made to: a rule set, or the rules of a game in progress. */
  base: RuleChoices;
  changes: readonly RuleChange[];
  onChange(changes: RuleChange[]): void;
}

/** Every switch and setting of a game, and bans for its abilities. */
export function RuleSwitches({ rules: given, base, changes, onChange }: RuleSwitchesProps): ReactNode {
  const [refused, setRefused] = useState<{ rule: string; message: string } | null>(null);
  const rules = rulesKnownTo(given, base);
  const { choices, notices } = amendRules(rules, base, changes);

  function change(made: RuleChange): void {
    const others = changes.filter(({ rule, setting }) => rule !== made.rule || setting !== made.setting);
    const before = made.setting ? base[made.rule]?.settings[made.setting] : base[made.rule]?.on;
    const next = before === made.value ? others : [...others, made];
    try {
      amendRules(rules, base, next);
      setRefused(null);
      onChange(next);
    } catch (error) {
      setRefused({ rule: made.rule, message: messageOf(error) });
    }
  }

  function row(rule: RuleInfo): ReactNode {
    const choice = choices[rule.id];
    const notice = notices.find((text) => text.startsWith(`${rule.id} `));
    return (
      <li key={rule.id} className="rule-switch">
        {rule.kind === "fixed" ? (
          <strong>
            {rule.name} <span className="badge">Always on</span>
          </strong>
        ) : (
          <Toggle
            label={rule.name}
            value={!!choice?.on}
            onChange={(value) => change({ rule: rule.id, value })}
          />
        )}
        <p className="muted">{rule.summary}</p>
        {notice && (
          <p className="notice" role="status">
            {withNames(notice, rules, [rule.id, ...rule.needs])}
          </p>
        )}
        {refused?.rule === rule.id && <Alert>{refused.message}</Alert>}
        <div className="row">
          {choice?.on &&
            Object.entries(rule.settings).map(([setting, spec]) => (
              <SettingField
                key={setting}
                spec={spec}
                value={choice.settings[setting] ?? spec.default}
                onChange={(value) => change({ rule: rule.id, setting, value })}
              />
            ))}
        </div>
      </li>
    );
  }

  const adjustable = rules.filter((rule) => rule.kind !== "fixed" || Object.keys(rule.settings).length > 0);
  const featured = rules.filter((rule) => rule.house);
  return (
    <div className="stack">
      {bySection(featured).map(([section, members]) => (
        <section key={section}>
          <h3 className="eyebrow">{section}</h3>
          <ul className="rule-switches">{members.map(row)}</ul>
        </section>
      ))}
      {bySection(adjustable.filter((rule) => !rule.house)).map(([section, members]) => {
        const off = members.filter(({ id }) => !choices[id]?.on).length;
        const banning = members.every(({ kind }) => kind === "ability");
        return (
          <details key={section} className="fold">
            <summary>
              {section}{" "}
              <span className="muted">
                {off > 0 ? `${off} ${banning ? "banned" : "off"}` : banning && "turn one off to ban it"}
              </span>
            </summary>
            <ul className="rule-switches">{members.map(row)}</ul>
          </details>
        );
      })}
    </div>
  );
}

/** The engine's notices speak in ids, as the command line does. */
function withNames(notice: string, rules: readonly RuleInfo[], ids: readonly string[]): string {
  return notice.replace(/[\w-]+/g, (word) =>
    ids.includes(word) ? (rules.find(({ id }) => id === word)?.name ?? word) : word,
  );
}

interface SettingProps {
  spec: Setting;
  value: SettingValue;
  onChange(value: SettingValue): void;
}

export function SettingField({ spec, value, onChange }: SettingProps): ReactNode {
  const field = { label: spec.label, onChange };
  switch (spec.type) {
    case "flag":
      return <Toggle {...field} value={value === true} />;
    case "number":
      return <NumberField {...field} value={Number(value)} min={spec.min} max={spec.max} />;
    case "choice":
      return (
        <Select {...field} value={String(value)} options={spec.choices.map((id) => ({ id, name: id }))} />
      );
    case "text":
      return <TextField {...field} value={String(value)} />;
  }
}
