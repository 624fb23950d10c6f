import type { Rule } from "../../../engine/rule.ts";
import { speedPointsRule } from "./activation.ts";
import { artifacts } from "./artifacts.ts";
import { criticals } from "./attack.ts";
import { breakAway } from "./break-away.ts";
import { chests } from "./chests.ts";
import { dials } from "./damage.ts";
import { exits } from "./exits.ts";
import { experience } from "./experience.ts";
import { adjacency, movement } from "./move.ts";
import { portals } from "./portals.ts";
import { referee } from "./referee.ts";
import { monsterMaster, runningTheSpawn } from "./roster.ts";
import { SET_UP_RULES } from "./set-up.ts";
import { automaticSpawn } from "./spawn-tactics.ts";
import { spawning } from "./spawning.ts";
import { arrows, attacks } from "./strikes.ts";
import { hinderingTerrain, lineOfFire } from "./targeting.ts";
import { tokens } from "./tokens.ts";
import { turns } from "./turn.ts";
import { campaigns, timeLimit, victory } from "./victory.ts";

export const BASE_RULES: Rule[] = [
  ...SET_UP_RULES,
  ...[turns, speedPointsRule, runningTheSpawn, monsterMaster, automaticSpawn, referee],
  ...[movement, adjacency, breakAway, portals],
  ...[dials, attacks, criticals, lineOfFire, hinderingTerrain, arrows],
  ...[tokens, spawning, chests, artifacts],
  ...[exits, victory, timeLimit, campaigns, experience],
];
