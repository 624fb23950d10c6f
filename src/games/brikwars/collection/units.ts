/** A unit as players write one down, and the warband entry that has its figures. */

import { clipped, quoted } from "../../../engine/content/loose.ts";
import type { Warn } from "../../../engine/contract/collecting.ts";
import { InputError } from "../../../engine/errors.ts";
import { matchName } from "../../../engine/names.ts";
import { ABILITIES, ABILITY_IDS, type AbilityId } from "../terms/ability-list.ts";
import { type DiceSum, diceText, parseDice } from "../terms/dice-sum.ts";
import { STOCK_UNITS } from "../warbands/catalogue.ts";
import { isMinifig } from "../warbands/experience.ts";
import { figureCost, modelCosts } from "../warbands/price.ts";
import { startingFigures } from "../warbands/profile.ts";
import { CLASS_LIMITS, MOST_HP } from "../warbands/rules/classes.ts";
import { blankUnit, type UnitEntry } from "../warbands/warband-file.ts";
import { gearFrom, inchesIn, type WrittenWeapon } from "./weapons.ts";

export const LABELS = ["cost", "skill", "move", "armor", "attacks", "hp", "xcp", "size", "level"] as const;
export type Label = (typeof LABELS)[number];

export interface WrittenAbility {
  name: string;
  cost?: number;
  text: string;
}

export interface WrittenUnit {
  name: string;
  stock?: UnitEntry["stock"];
  /** It is no minifig, whatever its Size. */
  isCreation?: boolean;
  stats: Partial<Record<Label, string>>;
  abilities: WrittenAbility[];
  weapons: Array<WrittenWeapon & { count?: number }>;
}

export function abilityNamed(name: string): AbilityId | undefined {
  return matchName(name, ABILITY_IDS) ?? ABILITY_IDS.find((id) => matchName(name, [ABILITIES[id].name]));
}

export function costIn(text: string): number | undefined {
  const [, number] = /^([-+]?\d{1,6}(?:\.\d+)?) ?(?:cps?)?$/i.exec(text.trim()) ?? [];
  return number === undefined ? undefined : Number(number);
}

export function unitFrom(written: WrittenUnit, warn: Warn): UnitEntry {
  if (written.name === "") throw new InputError("It has no name.");
  const unit = { ...blankUnit(clipped(written.name)), stock: written.stock ?? "minifig" };
  const notes: NonNullable<UnitEntry["notes"]> = [];
  const note = (name: string, text: string, cost = 0): void => {
    notes.push({ name: clipped(name), cost, text: clipped(text, 2000) });
  };

  /** Brackets hold the gain over a minifig, the same figure in other words, or something that it depends on. */
  function stat<T>(label: Label, title: string, parse: (text: string) => T | undefined): T | undefined {
    const [, main, aside] = /^([^(]*?) ?(?:\((.*)\))?$/.exec(written.stats[label]?.trim() ?? "") ?? [];
    if (main === "" && !aside) return undefined;
    const value = parse(main ?? "");
    if (value === undefined)
      throw new InputError(`Its ${title}, ${quoted(written.stats[label])}, cannot be read.`);
    if (aside && !/^[-+]?[\dd+ "-]+$/i.test(aside)) note(title, aside);
    return value;
  }
  const whole = (text: string): number | undefined => (/^\d{1,3}$/.test(text) ? Number(text) : undefined);
  const skill = stat("skill", "Skill", parseDice);
  const armor = stat("armor", "Armor", parseDice);
  const move = stat("move", "Move", inchesIn);
  const size = stat("size", "Size", (text) => inchesIn(text));
  const level = stat("level", "Structure Level", (text) => (/^(½|1\/2|0?\.5)$/.test(text) ? 0 : whole(text)));
  if (written.isCreation || (size ?? 1) > 1 || level) {
    if (size !== undefined && !Number.isInteger(size)) warn(`Its Size of ${size} is rounded up.`);
    unit.creation = {
      size: Math.max(1, Math.ceil(size ?? 1)),
      level: level ?? (armor?.sides === 10 && armor.plus === 0 ? Math.min(5, armor.count) : 0),
      move: move ?? 0,
      flies: false,
      mind: skill ? "full" : "none",
      "extra-minds": 0,
      monster: false,
      seats: 1,
      enclosed: false,
    };
  }
  setFigures(unit, { skill, armor, move });
  for (const [label, title] of [
    ["attacks", "Attacks"],
    ["hp", "HP"],
  ] as const) {
    const value = stat(label, title, whole) ?? 1;
    if (value === 0 || (unit.creation && value > 1)) note(title, String(value));
    else unit.stats[label] = value - 1;
  }
  const xcp = stat("xcp", "XcP", whole) ?? 0;
  if (xcp > 0) note("XcP", `${xcp}, which a Hero or Champion can be given in the builder.`);

  for (const { name, cost, text } of written.abilities) {
    const id = abilityNamed(name);
    if (!id) note(name, text, cost);
    else if (!unit.abilities.includes(id) && !isBuiltIn(unit, id)) unit.abilities.push(id);
    if (id && text) warn(`${name} plays by the rulebook, in place of the text given.`);
    if (id === "gold-lust") unit.tags.push("corsair");
    if (id === "magicks") unit.tags.push("attuned");
  }
  unit.gear = written.weapons.map((weapon) => ({
    ...gearFrom(weapon, warn, skill),
    count: weapon.count ?? 1,
  }));
  if (notes.length > 0) unit.notes = notes;
  unit.class = cheapestClass(unit);
  const declared = stat("cost", "Cost", costIn);
  if (declared === undefined) return unit;
  const [cost] = modelCosts({ units: [unit] }, {});
  // A declared cost may or may not count its weapons.
  if (declared !== cost && declared !== figureCost(unit, {}))
    warn(`It is declared at ${declared} CP, and priced here at ${cost}.`);
  return { ...unit, "declared-cost": declared };
}

function isBuiltIn({ stock }: UnitEntry, id: AbilityId): boolean {
  return STOCK_UNITS[stock].abilities.includes(id);
}

/** As steps where steps can make the very same figure, and otherwise typed. */
function setFigures(unit: UnitEntry, wanted: { skill?: DiceSum; armor?: DiceSum; move?: number }): void {
  const plain = startingFigures(unit);
  const base: NonNullable<UnitEntry["base"]> = {};
  for (const stat of ["skill", "armor"] as const) {
    const [from, to = from] = [plain[stat], wanted[stat]];
    const steps = to.plus - from.plus;
    const hasSteps = stat === "skill" || !unit.creation;
    if (to.count === from.count && to.sides === from.sides && steps >= 0 && (hasSteps || steps === 0))
      unit.stats[stat] = steps;
    else base[stat] = diceText(to);
  }
  const gain = (wanted.move ?? plain.move) - plain.move;
  if (gain >= 0 && Number.isInteger(gain)) unit.stats.move = gain;
  else base.move = wanted.move;
  if (Object.keys(base).length > 0) unit.base = base;
}

/** Champions and the Hero cost XcP, so a unit is one only if it has to be. */
function cheapestClass(unit: UnitEntry): UnitEntry["class"] {
  const cost = figureCost(unit, {});
  if (!isMinifig(unit)) return "special";
  if (unit.abilities.includes("heroic-ego") && cost <= CLASS_LIMITS.grunt) return "hero";
  if (cost <= CLASS_LIMITS.grunt && unit.stats.hp < MOST_HP.grunt) return "grunt";
  return cost <= CLASS_LIMITS.leet && unit.stats.hp < MOST_HP.leet ? "leet" : "special";
}

/** Numbers the entries of one warband that share a name. */
export function distinct(units: readonly UnitEntry[]): UnitEntry[] {
  const taken: string[] = [];
  return units.map((unit) => {
    let name = unit.name;
    for (let copy = 2; matchName(name, taken); copy++) name = `${clipped(unit.name, 75)} ${copy}`;
    taken.push(name);
    return { ...unit, name };
  });
}
