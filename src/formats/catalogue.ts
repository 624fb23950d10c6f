import type { StandingOrders } from "../engine/contract/standing-orders.ts";
import { InputError } from "../engine/errors.ts";
import { type Words, wordsOf } from "../engine/own/words.ts";
import { infoOf, type RuleInfo } from "../engine/rule.ts";
import type { RuleChoices } from "../engine/rule-choices.ts";
import type { Library } from "./library.ts";
import { RULE_SETS, type ScenarioSummary } from "./listing.ts";

export interface GameSummary {
  id: string;
  name: string;
  blurb: string;
  defaultRuleSet: string;
  /** The first is what Play starts. */
  scenarios: ScenarioSummary[];
}

export interface GameDetails extends GameSummary {
  credits: readonly string[];
  standIns: readonly string[];
  rules: RuleInfo[];
  /** What players' own rules can say. */
  words?: Words;
  ruleSets: Array<{ id: string; name: string; summary: string; choices: RuleChoices }>;
  /** `saved` marks those that are a user's own. */
  forces: Array<{ id: string; name: string; summary: string; saved?: true }>;
  /** Any scenario can be played on any of them. */
  maps: Array<{ id: string; name: string }>;
  interruptions: ReadonlyArray<{ id: string; name: string }>;
  standingOrders?: Pick<StandingOrders, "noun" | "summary" | "settings">;
}

export function summaryOf(library: Library): GameSummary {
  const { id, name, blurb, defaultRuleSet } = library.game;
  return { id, name, blurb, defaultRuleSet, scenarios: library.scenarios() };
}

export function detailsOf(library: Library): GameDetails {
  const { credits, standIns, rules, form, interruptions, standingOrders: orders } = library.game;
  return {
    ...summaryOf(library),
    credits,
    standIns,
    rules: rules.map(infoOf),
    words: form && wordsOf(form),
    ruleSets: library.ruleSetIds().flatMap((id) => playableSet(library, id)),
    forces: library.forces(),
    maps: library.maps(),
    interruptions,
    standingOrders: orders && { noun: orders.noun, summary: orders.summary, settings: orders.settings },
  };
}

/** A user's set may have stopped reading, as when it names a plugin's rule. The workshop then says why. */
function playableSet(library: Library, id: string): GameDetails["ruleSets"] {
  try {
    const set = library.ruleSet(id);
    return [{ id, name: set.name, summary: set.summary, choices: library.rules(set).choices }];
  } catch (error) {
    if (error instanceof InputError && !library.shelf.isShipped(RULE_SETS, id)) return [];
    throw error;
  }
}
