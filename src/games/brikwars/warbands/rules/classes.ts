import { sum } from "../../../../engine/lists.ts";
import { counted } from "../../../../engine/sentence.ts";
import { setting } from "../../../../engine/settings.ts";
import { CLASS_NAMES, SMALLEST_SQUAD, STAT_NAMES, STATS, STOCK_UNITS } from "../catalogue.ts";
import { classOf, isCharacter, isMinifig, ownAbilities, xcpLeft, xcpOwned, xcpSpent } from "../experience.ts";
import { figureCost, warbandCost } from "../price.ts";
import { typedSteps } from "../profile.ts";
import { checked } from "./check.ts";
import { warbandSwitch } from "./sections.ts";

const MOST_OF_CLASS = { hero: 1, champion: 3 } as const;
/** In steps above a plain minifig. */
const MOST_STEPS = {
  hero: { skill: 3, attacks: 3, move: 3, armor: 5, hp: 3 },
  champion: { skill: 2, attacks: 2, move: 2, armor: 3, hp: 2 },
};
const HERO_ABILITIES = 5;
/** The most CP before equipment, at the usual settings. */
export const CLASS_LIMITS = { grunt: 7, leet: 15 };
export const MOST_HP = { grunt: 1, leet: 2 };
const WANTED_SQUADS = 2;

export const armyBudget = checked(warbandSwitch, {
  id: "army-budget",
  name: "Army budget",
  summary:
    "A starting army has a limit in CP. It covers figures, creations, gear and abilities, and every XcP of its Heroes and Champions, whether spent or not. An army should have two squads of Grunts, though it may do without.",
  rulings: ["A warband takes what it did not spend into a campaign, and from then on may outgrow the limit."],
  settings: { limit: setting.number("Limit in CP", 500, { min: 1, max: 100_000 }) },
  *army(army, { limit }) {
    const cost = warbandCost(army, army.rules);
    if (cost > limit)
      yield `The warband costs ${cost} CP, which is ${cost - limit} over the limit of ${limit}.`;
    const grunts = army.units.filter((entry) => entry.class === "grunt" && isMinifig(entry));
    const squads = [...new Set(grunts.flatMap(({ squad }) => squad ?? []))].filter(
      (squad) => sum(grunts.map((entry) => (entry.squad === squad ? entry.count : 0))) >= SMALLEST_SQUAD,
    );
    if (squads.length < WANTED_SQUADS)
      yield {
        text: `An army should have two squads of Grunts, and this has ${squads.length || "none"}.`,
        warning: true,
      };
  },
  *unit(entry, rules) {
    if (isCharacter(entry, rules) || classOf(entry, rules) === "special") return;
    if (entry.xcp > 0) yield "cannot start with XcP: only Heroes and Champions do.";
    if (entry.class === "leet" && entry.learned.length > 0)
      yield "has not fought yet, so it buys its abilities at their prices in CP.";
  },
});

export const unitClasses = checked(warbandSwitch, {
  id: "unit-classes",
  name: "Unit classes",
  summary:
    "Grunts and Leets each have a price limit, which counts abilities but not equipment. An army may have three Champions, Grunts with 4 XcP, and one Hero, a Grunt with 6; both can RedShirt. All else is Special: it can cost anything, and never has XcP.",
  settings: {
    "grunt-max": setting.number("Most CP for a Grunt", CLASS_LIMITS.grunt, { min: 5, max: 7 }),
    "leet-max": setting.number("Most CP for a Leet", CLASS_LIMITS.leet, { min: 13, max: 15 }),
  },
  *army({ units }) {
    for (const unitClass of ["hero", "champion"] as const) {
      const most = MOST_OF_CLASS[unitClass];
      let count = 0;
      for (const [unit, entry] of units.entries()) {
        if (entry.class !== unitClass) continue;
        count += entry.count;
        const allowed = unitClass === "hero" ? "one Hero" : `${most} Champions`;
        if (count > most)
          yield { unit, text: `An army can have only ${allowed}, and ${entry.name} makes ${count}.` };
      }
    }
  },
  *unit(entry, rules, settings) {
    const unitClass = classOf(entry, rules);
    const name = CLASS_NAMES[entry.class];
    if (unitClass === "special") {
      if (entry.class !== "special" && entry.class !== "grunt")
        yield `is not a minifig, so it is Special, not a ${name}.`;
      if (entry.xcp + xcpSpent(entry, rules) > 0) yield "is Special, and so can never have XcP.";
      return;
    }
    const most = settings[unitClass === "leet" ? "leet-max" : "grunt-max"];
    const cost = figureCost(entry, rules);
    if (cost > most)
      yield `costs ${cost} CP before equipment${isCharacter(entry, rules) ? " and XcP" : ""}, and a ${name} may cost ${most}.`;
    if (xcpLeft(entry, rules) < 0)
      yield `would spend ${xcpSpent(entry, rules)} XcP in all, but has ${xcpOwned(entry, rules)}.`;
  },
});

export const maximumProfiles = checked(warbandSwitch, {
  id: "maximum-profiles",
  name: "Maximum profiles",
  summary:
    'A Hero stops at Skill +3, 4 Attacks, Move 8", Armor +5, 4 HP and 5 abilities; a Champion at Skill +2, 3 Attacks, Move 7", Armor +3 and 3 HP. A Grunt or Leet can spend XcP on a single step of one statistic. A Grunt always has 1 HP, and a Leet at most 2.',
  rulings: [
    "A Leet's second HP does not use up its one step.",
    "The supplement gives a Champion both 4 and 5 abilities, so that is a setting.",
    "What imbued weapons add counts towards a maximum; Body Armor does not.",
    'Steps "flat" makes Skill 1d6+n and Armor 4+n; "modifiers" makes both 1d6+n; "dice" makes Skill 1d8, 1d10, 1d12 and Armor 1d6+1, 1d6+2, 2d6, 2d6+1, 2d6+2.',
  ],
  needs: ["unit-classes"],
  settings: {
    "champion-abilities": setting.number("A Champion's abilities", 4, { min: 4, max: 5 }),
    steps: setting.choice("Steps of Skill and Armor", ["flat", "modifiers", "dice"]),
  },
  *unit(entry, rules, settings) {
    const unitClass = classOf(entry, rules);
    const name = CLASS_NAMES[unitClass];
    const { stats, levels } = entry;
    if (unitClass === "grunt" || unitClass === "leet") {
      const hp = 1 + stats.hp + levels.hp;
      if (hp > MOST_HP[unitClass]) yield `would have ${hp} HP, and a ${name} can have ${MOST_HP[unitClass]}.`;
      if (sum(STATS.map((stat) => (stat === "hp" ? 0 : levels[stat]))) > 1)
        yield `is a ${name}, and so can raise only one statistic with XcP, once.`;
    } else if (unitClass !== "special") {
      const magic = entry.gear.flatMap((piece) => piece.magic ?? []);
      for (const stat of STATS) {
        const imbued = stat === "hp" ? 0 : sum(magic.map((effects) => effects[stat]));
        const start = (STOCK_UNITS[entry.stock].steps?.[stat] ?? 0) + typedSteps(entry, stat);
        const steps = start + stats[stat] + levels[stat] + imbued;
        const most = MOST_STEPS[unitClass][stat];
        if (steps > most) yield `would have ${STAT_NAMES[stat]} +${steps}, and a ${name} stops at +${most}.`;
      }
      const count = new Set([...ownAbilities(entry), ...magic.flatMap(({ abilities }) => abilities)]).size;
      const most = unitClass === "hero" ? HERO_ABILITIES : settings["champion-abilities"];
      if (count > most)
        yield `would have ${counted(count, "ability", "abilities")}, and a ${name} stops at ${most}.`;
    }
  },
});
