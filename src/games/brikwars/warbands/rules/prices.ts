import { sum } from "../../../../engine/lists.ts";
import { matchName, unknownName } from "../../../../engine/names.ts";
import { counted } from "../../../../engine/sentence.ts";
import { setting } from "../../../../engine/settings.ts";
import { ABILITIES } from "../../terms/ability-list.ts";
import {
  BODY_ARMOR,
  NORMAL_WEAPONS,
  SIZED_WEAPONS,
  SMALLEST_SQUAD,
  STATS,
  STEP_COSTS,
  STOCK_UNITS,
} from "../catalogue.ts";
import { isOn, ownAbilities } from "../experience.ts";
import { itemOf, profileOfEntry, profileOptions } from "../profile.ts";
import { damageText, rangeText } from "../wording.ts";
import { checked } from "./check.ts";
import { priceList } from "./sections.ts";

const stockUnits = checked(priceList, {
  id: "stock-units",
  name: "Stock units",
  summary:
    'A minifig costs 4 CP: Skill 1d6, Move 5", Armor 4. An Officer costs 7: 1d6+1, 6", 1d6+2, with Leadership. A stock Hero costs 11: 1d10, 7", 2d6, with an Ego. A horse costs 9: Size 2, 10", Armor 1d6, half a Mind.',
  unconfirmed: "The horse's figures are recalled, not confirmed.",
});

const PRICE = { min: 1, max: 20 };

const customMinifigs = checked(priceList, {
  id: "custom-minifigs",
  name: "Custom minifigs",
  summary:
    'On top of a stock unit, +1 Skill or Armor costs 1 CP, +1" of Move costs half a CP, and +1 Attack or HP costs 3. Each ability has its own price.',
  rulings: [
    "A banned ability costs nothing, since the unit plays without it.",
    "A Skill, Armor or Move that is typed freely costs a step for each point, or part of one, by which its average beats the stock's.",
  ],
  unconfirmed: "The prices of Armor, Attacks and HP are our own.",
  settings: {
    armor: setting.number("CP for +1 Armor", STEP_COSTS.armor, PRICE),
    attacks: setting.number("CP for +1 Attack", STEP_COSTS.attacks, PRICE),
    hp: setting.number("CP for +1 HP", STEP_COSTS.hp, PRICE),
  },
  *unit(entry, rules) {
    for (const { name } of entry.notes ?? [])
      yield { text: `needs the opponent's consent for ${name}, which is not enforced.`, warning: true };
    const owned = ownAbilities(entry);
    for (const [at, id] of owned.entries()) {
      const { name } = ABILITIES[id];
      if (owned.indexOf(id) < at) yield `has ${name} twice.`;
      if (!isOn(rules, id)) yield { text: `plays without ${name}, which is banned.`, warning: true };
    }
    if (owned.includes("force-of-ego") && !owned.includes("heroic-ego"))
      yield "cannot have Force of Ego without Heroic Ego, since it performs no feats.";
    if (owned.includes("gold-lust") && !entry.tags.includes("corsair"))
      yield "must be a corsair to have Gold-lust.";
  },
});

const equipmentPrices = checked(priceList, {
  id: "equipment-prices",
  name: "Equipment prices",
  summary:
    "A Hand Weapon costs 2 CP, a Heavy Weapon 3 and a Two-Handed Weapon 4; a Short-Ranged weapon 3 and a Long-Ranged one 5; an Explosive, a Shield or Body Armor 1. For each point of Size, a gun or launcher costs 3, a melee weapon or rocket 2 and an explosive 1. Nobody's load is limited.",
  rulings: [
    ...NORMAL_WEAPONS.filter(({ item }) => item.kind !== "tool").map(
      ({ item }) => `${item.name}: Use ${item.use}, range ${rangeText(item)}, Damage ${damageText(item)}.`,
    ),
    'At Size n, a gun has Use n+2, Range 4n+2" and n d6. A melee weapon has Use n+1, a reach of half n, and n d6. A launcher or a rocket has Use 2n and Range 6n". An explosive or a rocket is a blast of n d10, and a launcher fires one explosive of its Size or less.',
  ],
  unconfirmed:
    "The weapons that come in Sizes are taken from other editions; their reach, and that a rocket is used up, are our own decisions. A translation of the 2005 rules gives other figures for several weapons and for Body Armor, which we do not follow.",
  *unit(entry, rules) {
    const options = profileOptions(rules);
    const items = entry.gear.map((gear) => (gear.item === BODY_ARMOR.id ? null : itemOf(gear, options)));
    const size = entry.creation?.size ?? STOCK_UNITS[entry.stock].size;
    const limit = entry.creation?.flies ? size : 2 * size;
    for (const [gear, item] of items.entries()) {
      const written = entry.gear[gear];
      if (!item) {
        if (items.indexOf(null) < gear || written?.count !== 1)
          yield { gear, text: "can wear only one Body Armor." };
        continue;
      }
      const namesake = items.find((other) => other?.id === item.id);
      if (namesake !== item && JSON.stringify(namesake) !== JSON.stringify(item))
        yield { gear, text: `has two different things called ${item.name}: give one a name of its own.` };
      if (written && written.size > 1 && !(written.item in SIZED_WEAPONS))
        yield {
          gear,
          text: `cannot have a ${item.name} of Size ${written.size}: it comes in one Size only.`,
        };
      if (item.size > limit)
        yield {
          gear,
          text: `can use weapons of Size ${limit} at most, so never its ${item.name}.`,
          warning: true,
        };
    }
  },
});

const creationCosts = checked(priceList, {
  id: "creation-costs",
  name: "Creation costs",
  summary:
    'A creation costs its Size times its Structure Level, where Level 0 counts as a half; the Level cannot pass the Size. Each 2" of Move costs 1 CP, or 2 plus the Level if it flies. A Mind costs its Size, half a Mind half that, and each +1 Skill its Size again. From Size 2, each extra Mind costs what the first did.',
  unconfirmed: "That Size is the longest dimension is recalled, and extra Minds come from another edition.",
  *unit({ creation, stats }) {
    if (!creation) return;
    const { size, level, mind } = creation;
    if (level > size) yield `is Size ${size}, too small for Structure Level ${level}.`;
    if (creation["extra-minds"] > 0 && size < 2) yield "must be Size 2 or more to have extra Minds.";
    if (mind === "none" && stats.skill + creation["extra-minds"] > 0)
      yield "needs a Mind before it can have more Skill or extra Minds.";
    if (STATS.some((stat) => stat !== "skill" && stats[stat] > 0))
      yield "is a creation, so only its Skill is raised in steps: change its Size, Level or Move instead.";
  },
});

const crankyDiscount = checked(priceList, {
  id: "cranky-discount",
  name: "Cranky discount",
  summary: "A unit with Heroic Ego costs 1 CP less for each other such unit in its army, down to half price.",
  rulings: ["The half is of its cost before equipment."],
});

const warbandLists = checked(priceList, {
  id: "warband-lists",
  name: "Warband lists",
  summary:
    "Each entry of a warband has its own name. Entries that name the same squad deploy as one if there are three or more models in it, and a rider needs a seat on something in the same warband.",
  *army({ units, rules }) {
    const names = units.map(({ name }) => name);
    for (const [unit, entry] of units.entries()) {
      const { name, squad, rides } = entry;
      if (matchName(name, names.slice(0, unit)) !== undefined)
        yield { unit, text: `Two entries are called ${name}: rename one.` };
      const members = units.filter((other) => squad !== undefined && other.squad === squad);
      const size = sum(members.map(({ count }) => count));
      if (members[0] === entry && size < SMALLEST_SQUAD) {
        const text = `The squad ${squad} has ${counted(size, "model")}, and needs ${SMALLEST_SQUAD} to act as one.`;
        yield { unit, text, warning: true };
      }
      if (rides !== undefined && matchName(rides, names) === undefined)
        yield { unit, text: unknownName("mount", rides, names) };
      const riders = units.filter((other) => other.rides && matchName(other.rides, [name]) !== undefined);
      if (riders.length === 0) continue;
      const options = profileOptions(rules);
      const seats = entry.count * profileOfEntry(entry, options).seats;
      const wanted = sum(riders.map(({ count }) => count));
      if (wanted > seats)
        yield { unit, text: `${name} has ${counted(seats, "seat")} for ${counted(wanted, "rider")}.` };
      if (riders.some((rider) => profileOfEntry(rider, options).body !== "minifig"))
        yield { unit, text: `Only minifigs can ride ${name}.` };
    }
  },
});

export const PRICES = [
  stockUnits,
  customMinifigs,
  equipmentPrices,
  creationCosts,
  crankyDiscount,
  warbandLists,
];
