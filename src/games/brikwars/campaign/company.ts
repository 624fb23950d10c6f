/** A warband as it stands in a campaign. */
import { InputError, must } from "../../../engine/errors.ts";
import { matchName, unknownName } from "../../../engine/names.ts";
import { copyData } from "../../../engine/plain-data.ts";
import type { RuleChoices } from "../../../engine/rule-choices.ts";
import { xcpInWeapons, xcpLeft } from "../warbands/experience.ts";
import { warbandCost } from "../warbands/price.ts";
import { profileOfEntry, profileOptions } from "../warbands/profile.ts";
import type { Gear, UnitEntry, Warband } from "../warbands/warband-file.ts";

export const FATES = ["serving", "captured", "dead", "retired", "dismissed"] as const;
export type Fate = (typeof FATES)[number];

/** One model. Those that are lost stay on the roll, and keep their names. */
export interface Fighter {
  /** Its count is 1. */
  unit: UnitEntry;
  /** The name of the entry that it was recruited under. */
  kind: string;
  fate: Fate;
  /** How many of its warband's next battles it sits out. */
  misses: number;
  ransom: { cp: number; captor: string } | null;
  battles: number;
  kills: number;
  /** Its XcP that are not spent, as of the last entry. */
  unspent: number;
}

export interface Company {
  name: string;
  summary: string;
  type: string | null;
  cp: number;
  fighters: Fighter[];
  won: number;
  drawn: number;
  lost: number;
  /** What those who serve cost in CP, as of the last entry. */
  worth: number;
}

export function serving({ fighters }: Company): Fighter[] {
  return fighters.filter(({ fate }) => fate === "serving");
}

/** A captive still has its place, so nobody can be recruited into it. */
export function onStrength({ fighters }: Company): Fighter[] {
  return fighters.filter(({ fate }) => fate === "serving" || fate === "captured");
}

export function fit(company: Company): Fighter[] {
  return serving(company).filter(({ misses }) => misses === 0);
}

export function findFighter({ fighters }: Company, typed: string): Fighter | undefined {
  const names = fighters.map(({ unit }) => unit.name);
  return fighters[names.indexOf(matchName(typed, names) ?? "")];
}

export function noSuchFighter({ name, fighters }: Company, typed: string): string {
  return unknownName(
    `model in ${name} called`,
    typed,
    fighters.map(({ unit }) => unit.name),
  );
}

export function fighterNamed(company: Company, typed: string, fates: readonly Fate[] = ["serving"]): Fighter {
  const fighter = findFighter(company, typed);
  if (!fighter) throw new InputError(noSuchFighter(company, typed));
  if (!fates.includes(fighter.fate)) throw new InputError(`${fighter.unit.name} is ${fighter.fate}.`);
  return fighter;
}

/** The fighters' entries, with nobody left riding what is not among them. */
export function unitsOf(fighters: readonly Fighter[]): UnitEntry[] {
  const names = fighters.map(({ unit }) => unit.name);
  return fighters.map(({ unit: { rides, ...unit } }) =>
    rides && names.includes(rides) ? { ...unit, rides } : unit,
  );
}

export function warbandOf({ name, summary, type }: Company, fighters: readonly Fighter[]): Warband {
  return { name, summary, ...(type && { type }), units: unitsOf(fighters) };
}

const LONGEST_STEM = 75;

/** Adds a fighter for each model of these entries, under a name that nobody in the company has had. */
export function enlist(company: Company, entries: readonly UnitEntry[], rules: RuleChoices): Fighter[] {
  const { fighters } = company;
  const before = fighters.length;
  for (const entry of entries) {
    let number = entry.count > 1 || fighters.some(({ kind }) => kind === entry.name) ? 1 : 0;
    for (let nth = 0; nth < entry.count; nth++) {
      const name = (): string =>
        number === 0 ? entry.name : `${entry.name.slice(0, LONGEST_STEM)} ${number}`;
      while (findFighter(company, name())) number++;
      const unit = { ...copyData(entry), name: name(), count: 1 };
      fighters.push({
        unit,
        kind: entry.name,
        fate: "serving",
        misses: 0,
        ransom: null,
        battles: 0,
        kills: 0,
        unspent: 0,
      });
    }
  }
  const recruits = fighters.slice(before);
  for (const { unit } of recruits) if (unit.rides) unit.rides = freeMount(company, unit, rules);
  return recruits;
}

/** The first model with room, of those that the rider's entry names. */
function freeMount(company: Company, rider: UnitEntry, rules: RuleChoices): string {
  const wanted = must(rider.rides, "mount");
  const all = serving(company);
  const mount = all.find(({ kind, unit }) => {
    const taken = all.filter((other) => other.unit !== rider && other.unit.rides === unit.name).length;
    const isMeant = matchName(wanted, [kind, unit.name]) !== undefined;
    return isMeant && taken < profileOfEntry(unit, profileOptions(rules)).seats;
  });
  if (!mount) throw new InputError(`There is no free seat on ${wanted} for ${rider.name}.`);
  return mount.unit.name;
}

/** Changes its gear and leaves its unspent XcP alone, whatever was imbued in the old or the new. */
export function regear(unit: UnitEntry, gear: Gear[], rules: RuleChoices): void {
  const before = xcpInWeapons(unit, rules);
  unit.gear = gear;
  const lost = before - xcpInWeapons(unit, rules);
  if (lost > 0) unit["xcp-lost"] += lost;
  else unit.xcp -= lost;
}

/** Brings up to date the figures that are kept so that a company can be shown without rules. */
export function takeStock(company: Company, rules: RuleChoices): void {
  company.worth = warbandCost({ units: unitsOf(serving(company)) }, rules);
  for (const fighter of company.fighters) fighter.unspent = Math.max(0, xcpLeft(fighter.unit, rules));
}
