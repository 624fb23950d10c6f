import { must } from "../../../engine/errors.ts";
import { sum } from "../../../engine/lists.ts";
import { slug } from "../../../engine/names.ts";
import type { RuleChoices } from "../../../engine/rule-choices.ts";
import { average } from "../terms/chances.ts";
import { type DiceSum, d, parseDice, raised } from "../terms/dice-sum.ts";
import { LONG_RANGED, limb } from "../terms/equipment.ts";
import type { Item, Profile, Repertoire } from "../terms/profile.ts";
import {
  BODY_ARMOR,
  COMMON_WEAPONS,
  NORMAL_WEAPONS,
  type Priced,
  SIZED_WEAPONS,
  STOCK_UNITS,
  type Stat,
  UPGRADES,
} from "./catalogue.ts";
import type { Gear, UnitEntry, Upgrades } from "./warband-file.ts";

/** The rules that shape a profile. Plain JSON: a battle keeps it, so that its units can be shown without rules. */
export interface ProfileOptions {
  steps: "flat" | "modifiers" | "dice";
  classes: boolean;
  levels: boolean;
  upgrades: boolean;
  magic: boolean;
}

export function profileOptions(choices: RuleChoices): ProfileOptions {
  const isOn = (rule: string): boolean => choices[rule]?.on ?? true;
  const steps = isOn("maximum-profiles") ? choices["maximum-profiles"]?.settings.steps : undefined;
  return {
    steps: steps === "modifiers" || steps === "dice" ? steps : "flat",
    classes: isOn("unit-classes"),
    levels: isOn("levelling"),
    upgrades: isOn("weapon-upgrades"),
    magic: isOn("magic-items"),
  };
}

const SKILL_DICE = [d(1, 6), d(1, 8), d(1, 10), d(1, 12)];
const ARMOR_DICE = [d(1, 6), d(1, 6, 1), d(1, 6, 2), d(2, 6), d(2, 6, 1), d(2, 6, 2)];
const RANKS = { grunt: 0, special: 0, leet: 1, champion: 2, hero: 3 };
const STOCK_RANKS = { minifig: 0, horse: 0, officer: 1, hero: 3 };
const ANY_CLICHE: Repertoire = { name: "Action hero", feats: ["leap", "smite", "dodge"] };
const ANY_MAGICK: Repertoire = { name: "Battle", feats: ["blast", "smite", "mend"] };
/** The upgrade chart starts a rifle from this range. */
const CHART_RIFLE_RANGE = 12;

function onLadder(ladder: readonly DiceSum[], steps: number): DiceSum {
  const rung = Math.min(steps, ladder.length - 1);
  return raised(must(ladder[rung], "rung"), steps - rung);
}

export function plainGear({ item, size }: Gear): Priced {
  const listed = [...NORMAL_WEAPONS, ...COMMON_WEAPONS].find((each) => each.item.id === item);
  return SIZED_WEAPONS[item]?.(size) ?? must(listed, `gear "${item}"`);
}

export function gearName(gear: Gear): string {
  return gear.name ?? (gear.item === BODY_ARMOR.id ? BODY_ARMOR.name : plainGear(gear).item.name);
}

/** Use is rounded once, after every step. */
function upgraded(item: Item, ...charts: Array<Upgrades | undefined>): Item {
  const [damage = 0, range = 0, use = 0, shots = 0] = UPGRADES.map((step) =>
    sum(charts.map((chart) => chart?.[step] ?? 0)),
  );
  if (damage + range + use + shots === 0) return item;
  const start = item === LONG_RANGED ? CHART_RIFLE_RANGE : item.range;
  return {
    ...item,
    damage: raised(item.damage, 2 * damage),
    range: start && start + 3 * range,
    thrown: item.thrown && raised(item.thrown, 3 * range),
    use: Math.max(1, Math.ceil(item.use + damage / 4 + range / 2 - use)),
    shots: item.shots + shots,
  };
}

export function itemOf(gear: Gear, options: ProfileOptions): Item {
  let { item } = plainGear(gear);
  const { custom, tags } = gear;
  const magic = options.magic ? gear.magic : undefined;
  if (options.upgrades && custom) {
    const { use = item.use, shots = item.shots, range = item.range, damage = "" } = custom;
    item = { ...item, use, shots, range, damage: parseDice(damage) ?? item.damage };
  }
  item = upgraded(item, options.upgrades && !custom ? gear.upgrades : undefined, magic);
  const name = gear.name ?? item.name;
  return {
    ...item,
    id: slug(name),
    name,
    hands: gear.hands ?? item.hands,
    pointed: tags.includes("pointed"),
    pistol: tags.includes("pistol"),
    channeling: tags.includes("channeling"),
    enchantment: magic ?? null,
  };
}

/** Its Skill, Armor and Move before any step: the stock's or the creation's, unless others are typed. */
export function startingFigures({ creation, stock, base }: UnitEntry): {
  skill: DiceSum;
  armor: DiceSum;
  move: number;
} {
  const { skill, armor, move } = STOCK_UNITS[stock];
  const built = creation && (creation.level ? d(creation.level, 10) : d(1, 6));
  if (!base) return { skill, armor: built ?? armor, move: creation?.move ?? move };
  return {
    skill: parseDice(base.skill ?? "") ?? skill,
    armor: parseDice(base.armor ?? "") ?? built ?? armor,
    move: base.move ?? creation?.move ?? move,
  };
}

/** How many steps its typed figures amount to, on average. Worse figures earn nothing back. */
export function typedSteps(entry: UnitEntry, stat: Stat): number {
  if (!entry.base || stat === "attacks" || stat === "hp") return 0;
  const [typed, plain] = [startingFigures(entry), startingFigures({ ...entry, base: undefined })];
  const gain = stat === "move" ? typed.move - plain.move : average(typed[stat]) - average(plain[stat]);
  return Math.max(0, Math.ceil(gain));
}

export function profileOfEntry(entry: UnitEntry, options: ProfileOptions): Profile {
  const { creation, injuries } = entry;
  const stock = STOCK_UNITS[entry.stock];
  const isHorse = !creation && entry.stock === "horse";
  const isMinifig = !creation && !isHorse;
  const steps = (stat: Stat): number => entry.stats[stat] + (options.levels ? entry.levels[stat] : 0);
  const suffered = (injury: string): number => injuries.filter((each) => each === injury).length;
  const notation = !creation && entry.stock === "minifig" && !entry.base ? options.steps : "flat";
  const base = startingFigures(entry);
  const armor = {
    flat: raised(base.armor, steps("armor")),
    modifiers: d(1, 6, steps("armor")),
    dice: onLadder(ARMOR_DICE, steps("armor")),
  }[notation];
  const items = entry.gear
    .filter(({ item }) => item !== BODY_ARMOR.id)
    .flatMap((gear) => Array<Item>(gear.count).fill(itemOf(gear, options)))
    .map((item): Item => (isMinifig ? item : { ...item, hands: 0, burden: 0 }));
  const size = creation?.size ?? stock.size;
  const isLiving = creation?.monster ?? true;
  return {
    name: entry.name,
    icon: entry.icon ?? (isMinifig ? "meeple" : isLiving ? "horse-head" : "jeep"),
    ...(entry.photo && { photo: entry.photo }),
    class: isMinifig ? entry.class : "special",
    body: isMinifig ? "minifig" : isLiving ? "creature" : "machine",
    size,
    skill: notation === "dice" ? onLadder(SKILL_DICE, steps("skill")) : raised(base.skill, steps("skill")),
    move: Math.max(0, base.move + steps("move") - suffered("leg")),
    flies: creation?.flies ?? false,
    armor: raised(armor, -suffered("chest")),
    bodyArmor: entry.gear.some(({ item }) => item === BODY_ARMOR.id),
    attacks: 1 + steps("attacks"),
    hp: size + steps("hp"),
    mind: creation?.mind ?? (isHorse ? "half" : "full"),
    minds: 1 + (creation?.["extra-minds"] ?? 0),
    seats: creation?.seats ?? (isHorse ? 1 : 0),
    enclosed: creation?.enclosed ?? false,
    rank: Math.max(options.classes ? RANKS[entry.class] : 0, STOCK_RANKS[entry.stock]),
    redShirts: options.classes && (entry.class === "hero" || entry.class === "champion"),
    items: isHorse ? [limb("Kick"), ...items] : items,
    abilities: [...new Set<string>([...stock.abilities, ...entry.abilities, ...entry.learned])],
    firstAbilities: [...new Set<string>([...stock.abilities, ...entry.abilities])],
    corsair: entry.tags.includes("corsair"),
    cliche: entry.cliche ?? ANY_CLICHE,
    magick: entry.magick ?? ANY_MAGICK,
    injuries,
    hates: entry.hates,
  };
}
