import type { Rule } from "../../../engine/rule.ts";
import { abilityConflicts } from "./ability-conflicts.ts";
import { blooding } from "./blooding.ts";
import { commandTokens } from "./command-tokens.ts";
import { doors } from "./doors.ts";
import { gold } from "./gold.ts";
import { heroActivations } from "./hero-activations.ts";
import { livingDungeon } from "./living-dungeon.ts";
import { frenziedAttack, mixedForces } from "./mixed-forces.ts";
import { noArcs } from "./no-arcs.ts";
import { passThroughFriends } from "./pass-through-friends.ts";
import { potions } from "./potions.ts";
import { spawnActivations } from "./spawn-activations.ts";
import { startingPosition } from "./starting-position.ts";
import { theft } from "./theft.ts";
import { tokenReveal } from "./token-reveal.ts";
import { traps } from "./traps.ts";
import { treasure } from "./treasure.ts";
import { victims } from "./victims.ts";
import { victimsDieWithHolder } from "./victims-die-with-holder.ts";

export const HOUSE_RULES: Rule[] = [
  mixedForces,
  frenziedAttack,
  heroActivations,
  spawnActivations,
  tokenReveal,
  commandTokens,
  livingDungeon,
  noArcs,
  passThroughFriends,
  blooding,
  victims,
  victimsDieWithHolder,
  doors,
  traps,
  treasure,
  potions,
  abilityConflicts,
  gold,
  theft,
  startingPosition,
];
