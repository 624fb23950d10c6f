import { InputError, must } from "./errors.ts";
import { requireName } from "./names.ts";
import { type OwnRule, ownRuleInfo, type RuleInfo } from "./rule.ts";
import {
  readFlag,
  readSetting,
  type Setting,
  type Settings,
  type SettingValue,
  setting,
  settingText,
} from "./settings.ts";

/** Every rule of a game, on or off, with every setting. This is what a saved game holds. */
export type RuleChoices = Record<
  string,
  { on: boolean; settings: Record<string, SettingValue>; own?: OwnRule }
>;

/** `morale=off` is `{ rule: "morale", value: "off" }`; `morale.threshold=40` also has a `setting`. */
export interface RuleChange {
  rule: string;
  setting?: string;
  value: SettingValue;
}

export function defaultSettings(rule: RuleInfo): Record<string, SettingValue> {
  return Object.fromEntries(Object.entries(rule.settings).map(([name, spec]) => [name, spec.default]));
}

export function parseChange(text: string): RuleChange {
  const [, rule, setting, value] = /^([^.=]+)(?:\.([^=]+))?=(.*)$/s.exec(text) ?? [];
  if (rule === undefined || value === undefined) {
    throw new InputError(`"${text}" is not a change. Write RULE=off, RULE=on or RULE.SETTING=VALUE.`);
  }
  return { rule: rule.trim(), value: value.trim(), ...(setting && { setting: setting.trim() }) };
}

export function changeText({ rule, setting, value }: RuleChange): string {
  return `${rule}${setting ? `.${setting}` : ""}=${settingText(value)}`;
}

/** As a rule set's file has them. The settings of a rule that is off are dropped, as a file cannot say both. */
export function writeChanges(changes: readonly RuleChange[]): Record<string, unknown> {
  return Object.fromEntries(
    [...new Set(changes.map(({ rule }) => rule))].map((id) => {
      const own = changes.filter(({ rule }) => rule === id);
      const isOn = own.findLast(({ setting }) => setting === undefined)?.value !== false;
      const settings = own.flatMap(({ setting, value }) => (setting === undefined ? [] : [[setting, value]]));
      return [id, isOn && settings.length > 0 ? Object.fromEntries(settings) : isOn ? "on" : "off"];
    }),
  );
}

/** The change with its names spelled as the game does, and its value of the right type. */
export function checkChange(rules: readonly RuleInfo[], change: RuleChange): RuleChange {
  const ids = rules.map((rule) => rule.id);
  const rule = must(rules[ids.indexOf(requireName("rule", change.rule, ids))], "rule");
  if (change.setting === undefined) {
    const on = readFlag(rule.id, change.value);
    if (!on && rule.kind === "fixed") throw new InputError(`${rule.id} is fixed: it cannot be turned off.`);
    return { rule: rule.id, value: on };
  }
  const setting = requireName(`${rule.id} setting`, change.setting, Object.keys(rule.settings));
  const spec = must(rule.settings[setting], "setting");
  return { rule: rule.id, setting, value: readSetting(`${rule.id}.${setting}`, spec, change.value) };
}

/** Everything on at its defaults. Declarative rules are off, so that saving one changes no rule set. */
export function usualChoices(rules: readonly RuleInfo[]): RuleChoices {
  return Object.fromEntries(
    rules.map((rule) => [
      rule.id,
      { on: !rule.own?.definition, settings: defaultSettings(rule), ...(rule.own && { own: rule.own }) },
    ]),
  );
}

/** Applies changes in order, to the usual choices. Notices name what was turned off as a result. */
export function chooseRules(
  rules: readonly RuleInfo[],
  changes: readonly RuleChange[],
): { choices: RuleChoices; notices: string[] } {
  const choices = usualChoices(rules);
  for (const change of changes) {
    const { rule, setting, value } = checkChange(rules, change);
    const choice = must(choices[rule], "rule choice");
    if (setting === undefined) choice.on = value === true;
    else choice.settings[setting] = value;
  }
  const notices = dropUnsupported(rules, choices);
  refuseConflicts(rules, choices);
  return { choices, notices };
}

/** The changes that lead from one set of choices to another. */
export function changesBetween(before: RuleChoices, after: RuleChoices): RuleChange[] {
  return Object.entries(after).flatMap(([rule, { on, settings }]) => [
    ...(before[rule]?.on === on ? [] : [{ rule, value: on }]),
    ...Object.entries(settings)
      .filter(([setting, value]) => before[rule]?.settings[setting] !== value)
      .map(([setting, value]) => ({ rule, setting, value })),
  ]);
}

/** A game's rules, with the players' own as these choices have them, whatever has become of them since. */
export function rulesKnownTo(rules: readonly RuleInfo[], choices: RuleChoices): RuleInfo[] {
  const kept = Object.entries(choices).flatMap(([id, { own, settings }]) => {
    const today = rules.find((rule) => rule.id === id);
    return own && !(own.plugin && today?.own?.plugin)
      ? { ...ownRuleInfo(id, own), settings: settled(settings) }
      : [];
  });
  return [...rules.filter((rule) => !kept.some(({ id }) => id === rule.id)), ...kept];
}

/** Stands in for the settings of a plugin that is not loaded, so that their values are kept. */
function settled(values: Record<string, SettingValue>): Settings {
  const standIn = (name: string, value: SettingValue): Setting => {
    if (typeof value === "number") return setting.number(name, value, { min: value, max: value });
    return typeof value === "boolean" ? setting.flag(name, value) : setting.choice(name, [value]);
  };
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, standIn(name, value)]));
}

/** Changes to stored choices. Rules and settings that the game no longer has are left behind. */
export function amendRules(
  rules: readonly RuleInfo[],
  stored: RuleChoices,
  changes: readonly RuleChange[],
): ReturnType<typeof chooseRules> {
  return chooseRules(rulesKnownTo(rules, stored), [
    ...changesBetween({}, todaysChoices(rules, stored)),
    ...changes,
  ]);
}

/** Stored choices, for the rules that there are today. A switch that they have never heard of is off. */
export function todaysChoices(rules: readonly RuleInfo[], stored: RuleChoices): RuleChoices {
  return Object.fromEntries(
    rulesKnownTo(rules, stored).map((rule) => {
      const { on = rule.kind !== "switch", settings = {} } = stored[rule.id] ?? {};
      const known = Object.entries(settings).filter(([name]) => name in rule.settings);
      return [
        rule.id,
        {
          on,
          settings: { ...defaultSettings(rule), ...Object.fromEntries(known) },
          ...(rule.own && { own: rule.own }),
        },
      ];
    }),
  );
}

function dropUnsupported(rules: readonly RuleInfo[], choices: RuleChoices): string[] {
  for (const rule of rules) {
    const choice = choices[rule.id];
    const missing = rule.needs.find((id) => !choices[id]?.on);
    if (!choice?.on || missing === undefined) continue;
    choice.on = false;
    return [`${rule.id} is off too, because it needs ${missing}.`, ...dropUnsupported(rules, choices)];
  }
  return [];
}

function refuseConflicts(rules: readonly RuleInfo[], choices: RuleChoices): void {
  for (const rule of rules) {
    const rival = choices[rule.id]?.on && rule.conflicts.find((id) => choices[id]?.on);
    if (rival) throw new InputError(`${rule.id} cannot be played with ${rival}: turn one of them off.`);
  }
}
