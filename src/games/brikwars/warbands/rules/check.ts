import type { Rule, RuleMaker, RuleSpec } from "../../../../engine/rule.ts";
import type { RuleChoices } from "../../../../engine/rule-choices.ts";
import type { Settings, ValuesOf } from "../../../../engine/settings.ts";
import type { UnitEntry } from "../warband-file.ts";

/** Something to say about a warband. A warning leaves it legal. */
export interface Remark {
  text: string;
  warning?: true;
  /** The places of the entry and of its piece of gear, if it is about them. */
  unit?: number;
  gear?: number;
}

export interface Army {
  units: readonly UnitEntry[];
  rules: RuleChoices;
}

type Remarks = Iterable<Remark | string>;

interface Checks<Values> {
  army?(army: Army, settings: Values): Remarks;
  /** Its remarks are about that entry, whose name they leave out. */
  unit?(entry: UnitEntry, rules: RuleChoices, settings: Values): Remarks;
  /** What an entry may not have while the rule is off. */
  whenOff?(entry: UnitEntry): Remarks;
}

/** A rule of warband building: its record, and how a warband is held to it. */
export interface WarbandRule extends Checks<Record<string, unknown>> {
  rule: Rule;
}

export function checked<S extends Settings = Record<never, never>>(
  make: RuleMaker,
  { army, unit, whenOff, ...spec }: RuleSpec<S> & Checks<ValuesOf<S>>,
): WarbandRule {
  return { rule: make(spec), army, unit, whenOff } as WarbandRule;
}
