import type { Rule } from "../../../engine/rule.ts";
import { actions } from "./actions.ts";
import { hourglass, insanity, possession } from "./altered-states.ts";
import { attacks } from "./attack.ts";
import { criticals } from "./attack-roll.ts";
import { breakAway } from "./break-away.ts";
import { crypts } from "./crypts.ts";
import { damageRule } from "./damage.ts";
import { flight } from "./flight.ts";
import { adjacency, doors, giants, terrain } from "./footing.ts";
import { frenzy } from "./frenzy.ts";
import { subplots, tickingClocks } from "./lasting-cards.ts";
import { minions } from "./minions.ts";
import { movement } from "./move.ts";
import { objects } from "./objects.ts";
import { referee } from "./referee.ts";
import { setUp } from "./set-up.ts";
import { cover, lineOfFire } from "./sight.ts";
import { slaying } from "./slaying.ts";
import { suspense } from "./suspense.ts";
import { tokens } from "./tokens.ts";
import { turns } from "./turn.ts";
import { plotTwists } from "./twists.ts";
import { crossroads, transforming } from "./two-sided-cards.ts";
import { combatValues, dials, powers } from "./values.ts";
import { victims } from "./victims.ts";
import { victory } from "./victory.ts";

/** In the order of the rulebook. */
export const BASE_RULES: readonly Rule[] = [
  ...[dials, powers, combatValues, transforming, crossroads, hourglass, insanity, possession],
  ...[setUp, turns, suspense, actions, tokens, victory, referee],
  ...[movement, breakAway, adjacency, terrain, doors, objects, flight, giants],
  ...[attacks, lineOfFire, cover, criticals, damageRule, frenzy],
  ...[victims, slaying, minions],
  ...[crypts, plotTwists, subplots, tickingClocks],
];
