import { rulesIn } from "../../../engine/rule.ts";
import { counted, listed, type Phrase, say } from "../../../engine/sentence.ts";
import { classOf, isCharacter, isOn } from "../warbands/experience.ts";
import { type Company, type Fighter, onStrength } from "./company.ts";
import { type CompanyBook, type Party, participant } from "./engagement.ts";

export const campaignSwitch = rulesIn("Campaigns", "switch", "house");

export const xcpAwards = campaignSwitch({
  id: "xcp-awards",
  name: "XcP awards",
  summary:
    "After a battle, a Hero or Champion gains 1 XcP for each unit that it took out of action. All who fought and survived gain 1, except Specials. Objectives, and awards that the players agree on, add more.",
  rulings: [
    "To survive is to be alive after the injury rolls, even as a captive.",
    "Only enemies count as kills.",
  ],
  needs: ["unit-classes"],
});

export function xcpPhrase(amount: number): Phrase {
  return { rule: xcpAwards.id, text: `${amount} XcP` };
}

/** False if this fighter gains none. */
export function award({ rules }: CompanyBook, { unit }: Fighter, amount: number): boolean {
  const gains = isOn(rules, xcpAwards.id) && classOf(unit, rules) !== "special";
  if (gains) unit.xcp += amount;
  return gains;
}

/** Comes after the injury rolls. */
export function awardXcp(book: CompanyBook, company: Company, party: Party, parties: readonly Party[]): void {
  const alive = onStrength(company).filter((fighter) => party.fielded.includes(fighter));
  for (const fighter of party.fielded) {
    const kills = parties
      .flatMap(({ casualties }) => casualties)
      .filter(({ killer }) => killer === fighter).length;
    fighter.kills += kills;
    const earns = kills > 0 && isCharacter(fighter.unit, book.rules) && alive.includes(fighter);
    if (earns && award(book, fighter, kills)) {
      book.tell(company, say`${fighter.unit.name} gains ${xcpPhrase(kills)} for ${counted(kills, "kill")}.`);
    }
  }
  for (const { unit, xcp, for: reason } of party.side.awards) {
    const fighter = participant(book, party, unit);
    if (!fighter || !alive.includes(fighter)) continue;
    const { name } = fighter.unit;
    const given = say`${name} gains ${xcpPhrase(xcp)}${reason ? ` for ${reason}` : ""}.`;
    book.tell(
      company,
      award(book, fighter, xcp) ? given : say`${name} cannot gain XcP, and goes without its award.`,
    );
  }
  const survivors = alive.filter((fighter) => award(book, fighter, 1)).map(({ unit }) => unit.name);
  if (survivors.length === 0) return;
  const named = survivors.length > 3 ? `${survivors.length} models` : listed(survivors);
  book.tell(
    company,
    say`${named} ${survivors.length > 1 ? "each gain" : "gains"} ${xcpPhrase(1)} for surviving.`,
  );
}
