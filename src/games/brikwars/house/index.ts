import type { Rule } from "../../../engine/rule.ts";
import { forcedRout } from "./forced-rout.ts";
import { imbuedWeapons } from "./imbued-weapons.ts";
import { lastingInjuries } from "./lasting-injuries.ts";

/** Those that act in a battle. The rest are in `warbands/rules` and `campaign`. */
export const HOUSE_RULES: readonly Rule[] = [imbuedWeapons, forcedRout, lastingInjuries];
