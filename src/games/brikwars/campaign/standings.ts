import type { Grid } from "../../../engine/contract/campaign.ts";
import { sum } from "../../../engine/lists.ts";
import { counted } from "../../../engine/sentence.ts";
import { CLASS_NAMES, STAT_NAMES, STATS } from "../warbands/catalogue.ts";
import { isMinifig, ownAbilities } from "../warbands/experience.ts";
import { gearName } from "../warbands/profile.ts";
import { type Company, type Fighter, serving } from "./company.ts";

function killsOf({ fighters }: Company): number {
  return sum(fighters.map(({ kills }) => kills));
}

/** By wins, then draws, then kills, then the fewest losses. */
export function standings(companies: readonly Company[]): Grid {
  const ranked = companies.toSorted(
    (a, b) => b.won - a.won || b.drawn - a.drawn || killsOf(b) - killsOf(a) || a.lost - b.lost,
  );
  return {
    columns: ["Warband", "Played", "Won", "Drawn", "Lost", "Kills", "Models", "Worth", "CP in hand"],
    rows: ranked.map((company) => {
      const { name, won, drawn, lost, worth, cp } = company;
      return [
        name,
        won + drawn + lost,
        won,
        drawn,
        lost,
        killsOf(company),
        serving(company).length,
        worth,
        cp,
      ];
    }),
  };
}

/** Empty for one who is fit to fight. */
export function conditionOf({ fate, misses, ransom }: Fighter): string {
  if (fate === "captured" && ransom) return `held by ${ransom.captor} for ${ransom.cp} CP`;
  if (fate !== "serving") return fate;
  return misses > 0 ? `misses ${counted(misses, "battle")}` : "";
}

export function roster({ fighters }: Company): Grid {
  return {
    columns: ["Model", "Class", "XcP", "Kills", "Levels and abilities", "Gear", "Condition"],
    rows: fighters.map((fighter) => {
      const { unit, unspent, kills } = fighter;
      const levels = STATS.filter((stat) => unit.levels[stat]).map(
        (stat) => `${STAT_NAMES[stat]} +${unit.levels[stat]}`,
      );
      const lists = [
        [...levels, ...ownAbilities(unit)],
        unit.gear.map(gearName),
        [conditionOf(fighter), ...unit.injuries],
      ];
      return [
        unit.name,
        CLASS_NAMES[isMinifig(unit) ? unit.class : "special"],
        unspent,
        kills,
        ...lists.map((list) => list.filter(Boolean).join(", ")),
      ];
    }),
  };
}

export function facts(company: Company): Record<string, unknown> {
  const { cp, won, drawn, lost, worth, fighters } = company;
  const models = fighters.map(({ unit, fate, misses, ransom, kills, battles, unspent }) => {
    const { levels, injuries, hates, squad = null, rides = null } = unit;
    const lists = { injuries, hates, abilities: ownAbilities(unit), gear: unit.gear.map(gearName) };
    return [
      unit.name,
      { fate, misses, ransom, kills, battles, xcp: unspent, levels, squad, rides, ...lists },
    ];
  });
  return { cp, won, drawn, lost, worth, models: Object.fromEntries(models) };
}
