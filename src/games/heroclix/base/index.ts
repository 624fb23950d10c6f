import type { Rule } from "../../../engine/rule.ts";
import { actions } from "./actions.ts";
import { effectOrder } from "./aftermath.ts";
import { attacks, criticals } from "./attack.ts";
import { breakAwayRule } from "./break-away.ts";
import { carrying } from "./carrying.ts";
import { damageRule } from "./damage.ts";
import { destroying } from "./destroy.ts";
import { timedEffects } from "./effects.ts";
import { elevation, terrain } from "./footing.ts";
import { improvedMovementRule, improvedTargetingRule } from "./improved.ts";
import { knockBackRule } from "./knock-back.ts";
import { movement } from "./move.ts";
import { objects } from "./objects.ts";
import { placing } from "./placing.ts";
import { referee } from "./referee.ts";
import { rerollOrder } from "./rerolls.ts";
import { forces, setUp } from "./set-up.ts";
import { cover, lineOfFire } from "./sight.ts";
import { colossal, flight, giant, indomitable, swim, tiny } from "./symbols.ts";
import { firstRoundShelter } from "./targeting.ts";
import { clearing, pushing } from "./tokens.ts";
import { turns } from "./turn.ts";
import { combatValues, dials } from "./values.ts";
import { victory } from "./victory.ts";

/** In the order of the rulebook. */
export const BASE_RULES: readonly Rule[] = [
  ...[dials, combatValues, timedEffects, forces],
  ...[setUp, firstRoundShelter, turns, actions, pushing, clearing, effectOrder, victory, referee],
  ...[movement, breakAwayRule, terrain, elevation, placing, carrying, objects, destroying],
  ...[attacks, lineOfFire, cover, rerollOrder, criticals, damageRule, knockBackRule],
  ...[flight, swim, indomitable, tiny, giant, colossal, improvedMovementRule, improvedTargetingRule],
];
