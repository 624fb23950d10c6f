import type { Game } from "../../engine/contract/game.ts";
import type { Fields } from "../../engine/plain-data.ts";
import { writeChanges } from "../../engine/rule-choices.ts";
import { OWN_RULES, withRules } from "../own-rules.ts";
import { readSource } from "../reading/read.ts";
import { ruleSetSchema } from "../rule-sets.ts";

/** A rule set's data with every declarative rule that it turns on written in place, so that it works anywhere. */
export function wholeRuleSet(game: Game, data: Fields): Fields {
  const { name, summary, own, changes } = readSource(
    { file: "", data, lineOf: () => undefined },
    ruleSetSchema(game),
  );
  const { rules } = withRules(game, own);
  const inPlay = rules.filter(
    ({ id, own }) => own?.definition && changes.findLast(({ rule }) => rule === id)?.value,
  );
  const isDeclared = (id: string): boolean => rules.some((rule) => rule.id === id && rule.own?.definition);
  return {
    name,
    summary,
    rules: writeChanges(changes.filter(({ rule }) => !isDeclared(rule))),
    [OWN_RULES]: inPlay.map((rule) => rule.own?.definition),
  };
}
