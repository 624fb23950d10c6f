import type { Rule } from "../../../engine/rule.ts";
import { artifacts } from "./artifacts.ts";
import { battles } from "./battle.ts";
import { building, income } from "./building.ts";
import { combatTurns } from "./combat-turn.ts";
import { fog } from "./fog.ts";
import { aquatics, flyers, hexsideLimits } from "./hexsides.ts";
import { hitsRule } from "./hits.ts";
import { movement, stacking } from "./movement.ts";
import { pinning } from "./pinning.ts";
import { forts, heroes } from "./purchases.ts";
import { regrouping } from "./regroup.ts";
import { retreats } from "./retreats.ts";
import { seaMoves } from "./routes.ts";
import { setUp } from "./set-up.ts";
import { strengthBonus } from "./spell-effects.ts";
import { chaos, spells } from "./spell-lore.ts";
import { summoning } from "./summoning.ts";
import { terrainBonus } from "./terrain-bonus.ts";
import { thirdArmies } from "./third-armies.ts";
import { treasure } from "./treasure.ts";
import { initiative } from "./turn.ts";
import { victory } from "./victory.ts";

/** In the order of the rulebook page. */
export const BASE_RULES: readonly Rule[] = [
  ...[setUp, initiative, fog, victory],
  ...[movement, hexsideLimits, stacking, flyers, aquatics, seaMoves, pinning],
  ...[battles, combatTurns, hitsRule, terrainBonus, retreats, regrouping, thirdArmies],
  ...[spells, strengthBonus, summoning, chaos],
  ...[income, building, forts, treasure, heroes],
  artifacts,
];
