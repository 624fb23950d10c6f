import type { Rule } from "../../../engine/rule.ts";
import { cleanRace } from "./clean-race.ts";
import { endurance } from "./endurance.ts";
import { feelTheBurn } from "./feel-the-burn.ts";
import { grayIsIndoor } from "./gray-is-indoor.ts";
import { noRestForTheWicked } from "./no-rest-for-the-wicked.ts";
import { noSoaring } from "./no-soaring.ts";
import { race } from "./race.ts";
import { raceEntry } from "./race-entry.ts";
import { raceSetup } from "./race-setup.ts";
import { roundInitiative } from "./round-initiative.ts";
import { startingGrid } from "./starting-grid.ts";
import { trapInitiative } from "./trap-initiative.ts";

export const HOUSE_RULES: readonly Rule[] = [
  race,
  raceEntry,
  noSoaring,
  grayIsIndoor,
  raceSetup,
  roundInitiative,
  trapInitiative,
  startingGrid,
  cleanRace,
  endurance,
  feelTheBurn,
  noRestForTheWicked,
];
