import { listed, say } from "../../../engine/sentence.ts";
import { isOn } from "../warbands/experience.ts";
import { battleIncome, earnIncome } from "./battle-income.ts";
import { type Company, serving } from "./company.ts";
import { type CompanyBook, type Party, partiesOf } from "./engagement.ts";
import { injuries, rollInjuries, rollOldWounds } from "./injuries.ts";
import type { StepOf } from "./steps.ts";
import { awardXcp } from "./xcp-awards.ts";

export function afterBattle(book: CompanyBook, { sides }: StepOf<"battle">): void {
  const parties = partiesOf(book, sides);
  const hasInjuries = isOn(book.rules, injuries.id);
  for (const party of parties) {
    const { company, fielded, casualties } = party;
    if (!company) continue;
    score(book, company, party, parties);
    for (const fighter of fielded) fighter.battles++;
    for (const fighter of serving(company)) fighter.misses = Math.max(0, fighter.misses - 1);
    const fallen = casualties.flatMap(({ fighter }) => fighter?.unit.name ?? []);
    if (hasInjuries) rollInjuries(book, company, party);
    else if (fallen.length > 0) book.tell(company, say`${listed(fallen)} fell, but came back unharmed.`);
    awardXcp(book, company, party, parties);
    if (isOn(book.rules, battleIncome.id)) earnIncome(book, company, party);
    if (hasInjuries) rollOldWounds(book, company);
  }
}

function score(book: CompanyBook, company: Company, { side }: Party, parties: readonly Party[]): void {
  const others = parties.filter((party) => party.company !== company);
  const isDraw = !side.routed && others.every((party) => !party.side.won);
  const result = side.won ? "won" : isDraw ? "drawn" : "lost";
  company[result]++;
  const winners = others.filter((party) => party.side.won);
  const rivals =
    result === "lost" && winners.length > 0 ? winners : others.filter((party) => !party.side.won);
  const verb = {
    won: "Won against",
    drawn: "Drew with",
    lost: side.routed ? "Broke and ran from" : "Lost to",
  }[result];
  book.tell(
    company,
    say`${verb} ${listed(rivals.map((party) => party.company?.name ?? party.side.warband))}.`,
  );
}

export function battleTitle({ name, sides }: StepOf<"battle">): string {
  const names = (won: boolean): string =>
    listed(sides.filter((side) => side.won === won).map(({ warband }) => warband));
  const result = names(true) ? `${names(true)} beat ${names(false)}` : `${names(false)} drew`;
  return name ? `${name}: ${result}` : result;
}
