/** XcP: what a unit has, and what it has spent them on. */
import { sum } from "../../../engine/lists.ts";
import type { RuleChoices } from "../../../engine/rule-choices.ts";
import { ABILITIES, type AbilityId } from "../terms/ability-list.ts";
import type { UnitClass } from "../terms/profile.ts";
import { STATS, STEP_COSTS, STOCK_UNITS, type Stat, UPGRADE_COSTS, UPGRADES } from "./catalogue.ts";
import type { Magic, UnitEntry } from "./warband-file.ts";

const STARTING_XCP: Partial<Record<UnitClass, number>> = { champion: 4, hero: 6 };
/** Flight costs 2 CP for 2", and the ground Move that it replaces cost 1. */
const FLIGHT_PER_INCH = 0.5;

export function isOn(rules: RuleChoices, rule: string): boolean {
  return rules[rule]?.on ?? true;
}

export function isMinifig({ creation, stock }: UnitEntry): boolean {
  return !creation && stock !== "horse";
}

/** Horses and creations are Special without saying so, and without classes everyone is. */
export function classOf(entry: UnitEntry, rules: RuleChoices): UnitClass {
  return isOn(rules, "unit-classes") && isMinifig(entry) ? entry.class : "special";
}

/** A Hero or a Champion. */
export function isCharacter(entry: UnitEntry, rules: RuleChoices): boolean {
  return classOf(entry, rules) in STARTING_XCP;
}

export function abilityCost(id: AbilityId, rules: RuleChoices): number {
  return isOn(rules, id) ? Number(rules[id]?.settings.cost ?? ABILITIES[id].cost) : 0;
}

/** Its own, however they were paid for. */
export function ownAbilities({ creation, stock, abilities, learned }: UnitEntry): AbilityId[] {
  return [...(creation ? [] : STOCK_UNITS[stock].abilities), ...abilities, ...learned];
}

/** In CP. The prices that we could not confirm are settings. */
export function stepCost(stat: Stat, rules: RuleChoices): number {
  return Number(rules["custom-minifigs"]?.settings[stat] ?? STEP_COSTS[stat]);
}

export function levelCost(stat: Stat, earlierSteps: number): number {
  return (stat === "hp" ? 2 : 1) + earlierSteps;
}

export function nextAbilityCost(entry: UnitEntry): number {
  return 1 + ownAbilities(entry).length;
}

/** In XcP, or for a Leet in CP. */
export function learningCost(entry: UnitEntry): number {
  const next = nextAbilityCost(entry);
  return sum(entry.learned.map((_, at) => next - 1 - at));
}

export function magicCost(magic: Magic, rules: RuleChoices): number {
  return (
    magic.flight * FLIGHT_PER_INCH +
    sum(UPGRADES.map((upgrade) => magic[upgrade] * UPGRADE_COSTS[upgrade])) +
    sum(STATS.map((stat) => (stat === "hp" ? 0 : magic[stat] * stepCost(stat, rules)))) +
    sum(magic.abilities.map((id) => abilityCost(id, rules)))
  );
}

export function effectsIn({ abilities, ...figures }: Magic): number {
  return abilities.length + Object.values(figures).filter((figure) => figure > 0).length;
}

/** All that it has ever had. */
export function xcpOwned(entry: UnitEntry, rules: RuleChoices): number {
  const unitClass = classOf(entry, rules);
  return unitClass === "special" ? 0 : (STARTING_XCP[unitClass] ?? 0) + entry.xcp;
}

export function xcpInWeapons({ gear }: UnitEntry, rules: RuleChoices): number {
  return sum(gear.map(({ magic, count }) => (magic ? count * magicCost(magic, rules) : 0)));
}

export function xcpSpent(entry: UnitEntry, rules: RuleChoices): number {
  const levels = STATS.flatMap((stat) =>
    Array.from({ length: entry.levels[stat] }, (_, n) => levelCost(stat, n)),
  );
  const learning = classOf(entry, rules) === "leet" ? 0 : learningCost(entry);
  return sum(levels) + learning + xcpInWeapons(entry, rules) + entry["xcp-lost"];
}

export function xcpLeft(entry: UnitEntry, rules: RuleChoices): number {
  return xcpOwned(entry, rules) - xcpSpent(entry, rules);
}
