import { armyBudget, maximumProfiles, unitClasses } from "./classes.ts";
import { PRICES } from "./prices.ts";
import { abilityCosts, levelling } from "./spending.ts";
import { commonWeapons, magicItems, weaponUpgrades } from "./weapons.ts";

export const CHECKED_RULES = [
  weaponUpgrades,
  commonWeapons,
  armyBudget,
  unitClasses,
  maximumProfiles,
  levelling,
  abilityCosts,
  magicItems,
  ...PRICES,
];

export const WARBAND_RULES = CHECKED_RULES.map(({ rule }) => rule);
