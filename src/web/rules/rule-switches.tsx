import "./rule-switches.css";
import { type ReactNode, useState } from "react";
import type { RuleInfo } from "../../engine/rule.ts";
import { amendRules, type RuleChange, type RuleChoices, rulesKnownTo } from "../../engine/rule-choices.ts";
import { counted } from "../../engine/sentence.ts";
import type { Setting, SettingValue } from "../../engine/settings.ts";
import { messageOf } from "../api.ts";
import { NumberField, Select, TextField, Toggle } from "../ui/fields.tsx";
import { Alert } from "../ui/page.tsx";
import { bySection, mentions } from "./sections.ts";

interface RuleSwitchesProps {
  rules: readonly RuleInfo[];
  /** What the changes are made to: a rule set, or the rules of a game in progress. */
  base: RuleChoices;
  changes: readonly RuleChange[];
  /** Left out where the rules can only be read. */
  onChange?(changes: RuleChange[]): void;
}

/** Every switch and setting of a game, and bans for its abilities. */
export function RuleSwitches({ rules: given, base, changes, onChange }: RuleSwitchesProps): ReactNode {
  const [refused, setRefused] = useState<{ rule: string; message: string } | null>(null);
  const [search, setSearch] = useState("");
  const rules = rulesKnownTo(given, base);
  const { choices, notices } = amendRules(rules, base, changes);

  function change(made: RuleChange): void {
    const others = changes.filter(({ rule, setting }) => rule !== made.rule || setting !== made.setting);
    const before = made.setting ? base[made.rule]?.settings[made.setting] : base[made.rule]?.on;
    const next = before === made.value ? others : [...others, made];
    try {
      amendRules(rules, base, next);
      setRefused(null);
      onChange?.(next);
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

  const list = (members: readonly RuleInfo[]): ReactNode => (
    <fieldset disabled={!onChange}>
      <ul className="rule-switches">{members.map(row)}</ul>
    </fieldset>
  );

  const found = rules.filter((rule) => (rule.house || isAdjustable(rule)) && mentions(rule, search));
  const isFeatured = (rule: RuleInfo): boolean => rule.house || search !== "";
  return (
    <div className="stack">
      <div className="row rule-search">
        <input
          type="search"
          aria-label="Find a rule"
          placeholder="Find a rule"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
          // It may lie within a form, which Enter would send.
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
        {changes.length > 0 && (
          <button type="button" className="button quiet" onClick={() => onChange?.([])}>
            Take back {counted(changes.length, "change")}
          </button>
        )}
      </div>
      {search !== "" && found.length === 0 && (
        <p className="muted">No rule that can be changed mentions that.</p>
      )}
      {bySection(found.filter(isFeatured)).map(([section, members]) => (
        <section key={section}>
          <h3 className="eyebrow">{section}</h3>
          {list(members)}
        </section>
      ))}
      {bySection(found.filter((rule) => !isFeatured(rule))).map(([section, members]) => {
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
            {list(members)}
          </details>
        );
      })}
    </div>
  );
}

function isAdjustable({ kind, settings }: RuleInfo): boolean {
  return kind !== "fixed" || Object.keys(settings).length > 0;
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
        <Select
          {...field}
          value={String(value)}
          options={spec.choices.map((id) => ({ id, name: id.replace(/(?<=[a-z])-(?=[a-z])/g, " ") }))}
        />
      );
    case "text":
      return <TextField {...field} value={String(value)} />;
  }
}
