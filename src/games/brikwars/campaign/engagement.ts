/** A battle's result, matched to the warbands as they now stand. */
import type { Book } from "../../../engine/contract/campaign.ts";
import { InputError } from "../../../engine/errors.ts";
import { matchName, unknownName } from "../../../engine/names.ts";
import { type Company, type Fighter, findFighter, fit, noSuchFighter } from "./company.ts";
import type { Fall, Side } from "./steps.ts";

export type CompanyBook = Book<Company>;

export interface Party {
  side: Side;
  /** Null for a guest. */
  company: Company | null;
  fielded: Fighter[];
  casualties: Casualty[];
}

export interface Casualty {
  /** Null for a guest's. */
  fighter: Fighter | null;
  /** The side to blame, and the model, where they are known. */
  enemy: Party | null;
  by: string | null;
  killer: Fighter | null;
}

export function partiesOf(book: CompanyBook, sides: readonly Side[]): Party[] {
  const parties = sides.map((side) => partyOf(book, side));
  const twice = parties.find(
    ({ company }, at) => company && parties.findIndex((p) => p.company === company) < at,
  );
  if (twice) throw new InputError(`${twice.side.warband} cannot be on two sides.`);
  if (sides.every(({ guest }) => guest)) throw new InputError("At least one side must be in the campaign.");
  if (sides.every(({ won }) => won)) throw new InputError("Not every side can win: for a draw, none does.");
  for (const party of parties) {
    for (const fall of party.side.fallen) {
      const fighter = participant(book, party, fall.unit);
      if (fighter === undefined) continue;
      if (fighter && party.casualties.some((casualty) => casualty.fighter === fighter)) {
        book.misfit(`${fighter.unit.name} cannot fall twice.`);
        continue;
      }
      party.casualties.push({ fighter, ...blameFor(book, fall, party, parties) });
    }
  }
  return parties;
}

function partyOf(book: CompanyBook, side: Side): Party {
  const names = book.members.map(({ name }) => name);
  const isKnown = !side.guest && matchName(side.warband, names) !== undefined;
  if (!isKnown && !side.guest) book.misfit(unknownName("warband", side.warband, names));
  const company = isKnown ? book.member(side.warband) : null;
  const party: Party = { side, company, fielded: company ? fit(company) : [], casualties: [] };
  if (side.fielded)
    party.fielded = [...new Set(side.fielded.flatMap((name) => participant(book, party, name) ?? []))];
  return party;
}

/** Null for a guest's model. Undefined, and a misfit, for one that was not in the battle. */
export function participant(
  book: CompanyBook,
  { company, fielded }: Party,
  name: string,
): Fighter | null | undefined {
  if (!company) return null;
  const fighter = findFighter(company, name);
  if (fighter && fielded.includes(fighter)) return fighter;
  const why =
    fighter?.fate !== "serving"
      ? `is ${fighter?.fate}`
      : fighter.misses > 0
        ? "is recovering"
        : "stayed at home";
  book.misfit(
    fighter
      ? `${fighter.unit.name} of ${company.name} ${why}, and so was not in this battle.`
      : noSuchFighter(company, name),
  );
  return undefined;
}

function blameFor(
  book: CompanyBook,
  { by, of }: Fall,
  own: Party,
  parties: readonly Party[],
): Omit<Casualty, "fighter"> {
  const others = parties.filter((party) => party !== own);
  const nobody = { enemy: others.find(({ side }) => side.won) ?? others[0] ?? null, by: null, killer: null };
  const named =
    of === undefined ? others : parties.filter(({ side }) => matchName(of, [side.warband]) !== undefined);
  if (named.length === 0)
    book.misfit(
      unknownName(
        "side",
        of ?? "",
        parties.map(({ side }) => side.warband),
      ),
    );
  if (by === undefined)
    return { ...nobody, enemy: (of && named.find((party) => party !== own)) || nobody.enemy };

  const having = named.filter(({ company }) => company && findFighter(company, by));
  if (having.length > 1) book.misfit(`More than one side has a model called ${by}: say which, with "of".`);
  const enemy = having[0] ?? named.find(({ company }) => !company) ?? named[0];
  const killer = enemy && participant(book, enemy, by);
  // A friend's stray shot earns nobody anything.
  if (!enemy || killer === undefined || enemy === own) return nobody;
  return { enemy, by: killer?.unit.name ?? by, killer };
}
