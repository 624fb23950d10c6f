import { InputError } from "./errors.ts";
import { matchName } from "./names.ts";

export type SettingValue = number | boolean | string;

/** Plain data, so that forms, the command line and the rulebook all work from it. */
export type Setting<Value extends SettingValue = SettingValue> = { label: string; default: Value } & (
  | { type: "number"; min: number; max: number }
  | { type: "flag" }
  | { type: "choice"; choices: readonly string[] }
  | { type: "text" }
);

export type Settings = Record<string, Setting>;

export type ValuesOf<S extends Settings> = { [Name in keyof S]: S[Name]["default"] };

export const setting = {
  number(label: string, initial: number, range: { min: number; max: number }): Setting<number> {
    return { type: "number", label, default: initial, ...range };
  },
  flag(label: string, initial: boolean): Setting<boolean> {
    return { type: "flag", label, default: initial };
  },
  /** The first choice is the default. */
  choice<const Choice extends string>(
    label: string,
    choices: readonly [Choice, ...Choice[]],
  ): Setting<Choice> {
    return { type: "choice", label, default: choices[0], choices };
  },
  text(label: string, initial: string): Setting<string> {
    return { type: "text", label, default: initial };
  },
};

/** As `readSetting` reads it. */
export function settingText(value: SettingValue): string {
  return typeof value === "boolean" ? (value ? "on" : "off") : String(value);
}

export function readFlag(name: string, typed: SettingValue): boolean {
  if (matchName(String(typed), ["on", "true", "yes"])) return true;
  if (matchName(String(typed), ["off", "false", "no"])) return false;
  throw new InputError(`${name} must be on or off, not "${typed}".`);
}

/** Reads a value from a file, a form or the command line. */
export function readSetting(name: string, spec: Setting, typed: SettingValue): SettingValue {
  const text = String(typed).trim();
  switch (spec.type) {
    case "flag":
      return readFlag(name, typed);
    case "text":
      return text;
    case "number": {
      const value = /^[-+]?\d+$/.test(text) ? Number(text) : Number.NaN;
      if (value >= spec.min && value <= spec.max) return value;
      throw new InputError(`${name} must be a whole number from ${spec.min} to ${spec.max}, not "${text}".`);
    }
    case "choice": {
      const choice = matchName(text, spec.choices);
      if (choice !== undefined) return choice;
      throw new InputError(`${name} must be ${spec.choices.join(" or ")}, not "${text}".`);
    }
  }
}
