import type { CampaignRules } from "../../../engine/contract/campaign.ts";
import { InputError } from "../../../engine/errors.ts";
import { counted, say } from "../../../engine/sentence.ts";
import type { Table } from "../model/state.ts";
import { ABILITIES } from "../terms/ability-list.ts";
import { STAT_NAMES } from "../warbands/catalogue.ts";
import { budgetOf, findingsIn, problemsAmong } from "../warbands/legality.ts";
import { warbandCost } from "../warbands/price.ts";
import { gearName } from "../warbands/profile.ts";
import type { Warband } from "../warbands/warband-file.ts";
import { adjust } from "./adjustment.ts";
import { afterBattle, battleTitle } from "./after-battle.ts";
import { battleIncome } from "./battle-income.ts";
import { type Company, enlist, fit, takeStock, warbandOf } from "./company.ts";
import type { CompanyBook } from "./engagement.ts";
import { injuries } from "./injuries.ts";
import { outfit } from "./outfitting.ts";
import { facts, roster, standings } from "./standings.ts";
import { type Step, stepFile } from "./steps.ts";
import { resultOf } from "./table-result.ts";
import { xcpAwards } from "./xcp-awards.ts";

export const CAMPAIGN_RULES = [xcpAwards, injuries, battleIncome];

function join(book: CompanyBook, warband: Warband): Company {
  const { rules } = book;
  const { name, summary, type = null, units } = warband;
  const problems = problemsAmong(findingsIn({ units, rules }));
  if (problems.length > 0) throw new InputError(`${name} cannot join. ${problems.join(" ")}`);
  const cost = warbandCost(warband, rules);
  const cp = (budgetOf(rules) ?? cost) - cost;
  const company: Company = { name, summary, type, cp, fighters: [], won: 0, drawn: 0, lost: 0, worth: cost };
  const models = enlist(company, units, rules).length;
  takeStock(company, rules);
  book.tell(company, say`Musters ${counted(models, "model")} worth ${cost} CP, with ${cp} CP in hand.`);
  return company;
}

function deedOf(step: Exclude<Step, { type: "battle" }>): string {
  switch (step.type) {
    case "level":
      return `${step.unit} raises ${STAT_NAMES[step.stat]}`;
    case "learn":
      return `${step.unit} learns ${ABILITIES[step.ability].name}`;
    case "imbue":
      return `${step.unit} imbues ${step.weapon}`;
    case "buy":
      return `${step.unit} buys ${gearName(step.gear)}`;
    case "drop":
      return `${step.unit} gives up ${step.gear}`;
    case "assign":
      return `${step.unit} is reassigned`;
    case "recruit":
      return `recruits ${step.unit.count > 1 ? `${step.unit.count} × ` : ""}${step.unit.name}`;
    case "dismiss":
      return `${step.unit} leaves`;
    case "ransom":
      return `${step.unit} is ransomed`;
    case "adjust":
      return "the organiser's adjustment";
  }
}

export const campaign: CampaignRules<{ force: Warband; member: Company; step: Step; table: Table }> = {
  words: { member: "warband", game: "battle" },
  migrations: [],
  steps: () => stepFile,
  join,
  apply(book, step) {
    if (step.type === "battle") afterBattle(book, step);
    else if (step.type === "adjust") adjust(book, step);
    else outfit(book, step);
    for (const company of book.members) takeStock(company, book.rules);
  },
  title: (step) => (step.type === "battle" ? battleTitle(step) : `${step.warband}: ${deedOf(step)}`),
  takenBy(step) {
    if (step.type === "battle") return step.sides.flatMap(({ warband, guest }) => (guest ? [] : warband));
    return step.type === "adjust" ? [] : [step.warband];
  },
  standings,
  roster,
  facts,
  force(company) {
    if (fit(company).length === 0) throw new InputError(`${company.name} has nobody who is fit to fight.`);
    return warbandOf(company, fit(company));
  },
  result: resultOf,
};
