/** Cases that need no table: a roster to price, or steps of a campaign. */
import * as z from "zod";
import { DiceWanted } from "../../engine/campaign/dice.ts";
import { Ledger } from "../../engine/campaign/ledger.ts";
import { InputError } from "../../engine/errors.ts";
import type { Fields } from "../../engine/plain-data.ts";
import type { RuleChoices } from "../../engine/rule-choices.ts";
import type { Library } from "../library.ts";
import { readSource, type Source } from "../reading/read.ts";
import { writtenStepSchema } from "../saves/campaign-steps.ts";

export interface Paper {
  kind: "roster" | "campaign";
  source: Source;
}

/** What the case can expect. An illegal roster and a step that cannot be taken are InputErrors. */
export function factsOnPaper(library: Library, { kind, source }: Paper, rules: RuleChoices): Fields {
  return (kind === "roster" ? rosterFacts : campaignFacts)(library, source, rules);
}

function rosterFacts({ game, stock }: Library, source: Source, rules: RuleChoices): Fields {
  if (!game.appraise) throw new InputError(`${game.name} has no prices for its forces.`);
  const { cost, problems, warnings, items } = game.appraise(readSource(source, stock.forces), rules);
  if (problems.length > 0) throw new InputError(problems.join(" "));
  return { cost, warnings, items: Object.fromEntries(items.map((item) => [item.name, item])) };
}

function campaignFacts(library: Library, source: Source, rules: RuleChoices): Fields {
  const ledger = Ledger.start(library.game, "A case", rules);
  for (const { step, dice } of readSource(source, z.array(writtenStepSchema(library)))) {
    try {
      ledger.add({ step }, { typed: dice, random: null }, "");
    } catch (error) {
      throw error instanceof DiceWanted ? new InputError(`Dice are missing. ${error.message}`) : error;
    }
  }
  return Object.fromEntries(ledger.state().members.map((each) => [each.name, ledger.campaign.facts(each)]));
}
