/** Variations as the form holds them. One draft can stand for several. */

import type { RuleChoices } from "../../engine/rule-choices.ts";
import type { Setting, SettingValue } from "../../engine/settings.ts";
import { settingText } from "../../engine/settings.ts";
import type { Seat } from "../../engine/table.ts";
import type { WantedVariation } from "../../server/lab/protocol.ts";
import type { GameDetails } from "../../server/protocol.ts";

export interface Draft {
  key: number;
  kind: "switch" | "setting" | "rule-set" | "force";
  /** Of a rule, a rule set or a force; for a setting, RULE.SETTING. */
  id: string;
  seat: Seat;
  /** For a setting, as typed. Until then, some are suggested. */
  values?: string;
}

export interface Pick {
  id: string;
  name: string;
}

/** What a kind of draft can name, house rules first. */
export function picksFor(kind: Draft["kind"], game: GameDetails, baseline: RuleChoices): Pick[] {
  const rules = game.rules.toSorted((a, b) => Number(b.house) - Number(a.house));
  switch (kind) {
    case "switch":
      return rules
        .filter((rule) => rule.kind !== "fixed")
        .map(({ id, name }) => ({ id, name: `${name}: ${baseline[id]?.on ? "off" : "on"}` }));
    case "setting":
      return rules.flatMap(({ id, name, settings }) =>
        Object.entries(settings).map(([setting, { label }]) => ({
          id: `${id}.${setting}`,
          name: `${name}: ${label}`,
        })),
      );
    case "rule-set":
      return game.ruleSets;
    case "force":
      return game.forces;
  }
}

/** A setting's value in the baseline, and others worth trying. */
export function settingOf(
  { id }: Draft,
  game: GameDetails,
  baseline: RuleChoices,
): { now: string; suggested: string; isText: boolean } {
  const [rule = "", setting = ""] = id.split(".");
  const spec = game.rules.find((each) => each.id === rule)?.settings[setting];
  const now = baseline[rule]?.settings[setting] ?? "";
  const others = spec ? alternatives(spec, now).filter((value) => value !== now) : [];
  return {
    now: settingText(now),
    suggested: others.map(settingText).join(", "),
    isText: spec?.type === "text",
  };
}

function alternatives(spec: Setting, now: SettingValue): readonly SettingValue[] {
  if (spec.type === "flag") return [true, false];
  if (spec.type !== "number") return spec.type === "choice" ? spec.choices : [];
  const step = Math.max(1, Math.round(Number(now) / 2));
  return [Math.max(spec.min, Number(now) - step), Math.min(spec.max, Number(now) + step)];
}

export function variationsOf(draft: Draft, game: GameDetails, baseline: RuleChoices): WantedVariation[] {
  const { kind, id, seat } = draft;
  if (kind === "rule-set") return [{ ruleSet: id }];
  if (kind === "force") return [{ force: id, seat }];
  if (kind === "switch") return [{ change: { rule: id, value: !baseline[id]?.on } }];
  const [rule = "", setting] = id.split(".");
  const { suggested, isText } = settingOf(draft, game, baseline);
  const typed = draft.values ?? suggested;
  return (isText ? [typed] : typed.trim().split(/[\s,]+(?=[^\s,])/)).map((value) => ({
    change: { rule, setting, value },
  }));
}
