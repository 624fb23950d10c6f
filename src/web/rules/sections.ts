import { slug } from "../../engine/names.ts";
import type { RuleInfo } from "../../engine/rule.ts";

/** Rules under their headings: the players' own first, then the house rules, and otherwise in the game's own order. */
export function bySection(rules: readonly RuleInfo[]): Array<[section: string, rules: RuleInfo[]]> {
  const sections = new Map<string, RuleInfo[]>();
  for (const rule of rules.toSorted(
    (a, b) => Number(!a.own) - Number(!b.own) || Number(b.house) - Number(a.house),
  )) {
    sections.set(rule.section, [...(sections.get(rule.section) ?? []), rule]);
  }
  return [...sections];
}

/** Whether each word of `search` is somewhere in the rule. */
export function mentions(rule: RuleInfo, search: string): boolean {
  const text = slug(
    [rule.id, rule.name, rule.section, rule.summary, rule.unconfirmed, ...rule.rulings].join(" "),
  );
  return slug(search)
    .split("-")
    .every((word) => text.includes(word));
}
