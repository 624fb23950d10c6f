import type { Appraisal } from "../../../engine/contract/appraisal.ts";
import { defaultSettings, type RuleChoices } from "../../../engine/rule-choices.ts";
import { diceText } from "../terms/dice-sum.ts";
import { isOn, xcpLeft } from "./experience.ts";
import { modelCosts, warbandCost } from "./price.ts";
import { profileOfEntry, profileOptions } from "./profile.ts";
import type { Army, Remark } from "./rules/check.ts";
import { CHECKED_RULES } from "./rules/index.ts";
import type { UnitEntry, Warband } from "./warband-file.ts";

export interface Finding extends Remark {
  rule: string;
}

/** The one rule that is only about a warband which has not fought yet. */
const BUDGET = "army-budget";

/** Each broken rule and each warning, for a starting army. */
export function findingsIn(army: Army): Finding[] {
  const { units, rules } = army;
  return CHECKED_RULES.flatMap(({ rule, ...checks }) => {
    const isInPlay = isOn(rules, rule.id);
    const settings = { ...defaultSettings(rule), ...rules[rule.id]?.settings };
    const found = (remark: Remark | string): Finding => ({
      rule: rule.id,
      ...(typeof remark === "string" ? { text: remark } : remark),
    });
    const ofUnits = units.flatMap((entry, unit) =>
      [...((isInPlay ? checks.unit?.(entry, rules, settings) : checks.whenOff?.(entry)) ?? [])]
        .map(found)
        .map((finding) => ({ ...finding, unit, text: `${entry.name} ${finding.text}` })),
    );
    return [...[...((isInPlay && checks.army?.(army, settings)) || [])].map(found), ...ofUnits];
  });
}

/** For a warband in the middle of a campaign. */
export function veteranFindingsIn(army: Army): Finding[] {
  return findingsIn(army).filter(({ rule }) => rule !== BUDGET);
}

export function problemsAmong(findings: readonly Finding[]): string[] {
  return findings.filter(({ warning }) => !warning).map(({ text }) => text);
}

export function budgetOf(rules: RuleChoices): number | null {
  return rules[BUDGET]?.on ? Number(rules[BUDGET].settings.limit) : null;
}

export function withBudget(rules: RuleChoices, limit: number): RuleChoices {
  return { ...rules, [BUDGET]: { on: true, settings: { limit } } };
}

export function appraiseWarband(warband: Warband, chosen: RuleChoices, budget?: number): Appraisal {
  const rules = budget === undefined ? chosen : withBudget(chosen, budget);
  const findings = findingsIn({ units: warband.units, rules });
  const costs = modelCosts(warband, rules);
  return {
    cost: warbandCost(warband, rules),
    unit: "CP",
    budget: budgetOf(rules),
    problems: problemsAmong(findings),
    warnings: findings.filter(({ warning }) => warning).map(({ text }) => text),
    items: warband.units.map((entry, at) => ({
      name: entry.count > 1 ? `${entry.name} ×${entry.count}` : entry.name,
      cost: entry.count * (costs[at] ?? 0),
      profile: figuresOf(entry, rules),
    })),
  };
}

function figuresOf(entry: UnitEntry, rules: RuleChoices): Record<string, unknown> {
  const { skill, move, armor, attacks, hp, abilities, items, redShirts } = profileOfEntry(
    entry,
    profileOptions(rules),
  );
  const gear = items.map(({ name, use, shots, range, damage }) => [
    name,
    { use, shots, range, damage: diceText(damage) },
  ]);
  return {
    skill: diceText(skill),
    move,
    armor: diceText(armor),
    attacks,
    hp,
    xcp: xcpLeft(entry, rules),
    abilities,
    redShirts,
    gear: Object.fromEntries(gear),
  };
}
