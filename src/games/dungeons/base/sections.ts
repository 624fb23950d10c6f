import { rulesIn } from "../../../engine/rule.ts";

export const setUpRule = rulesIn("Teams and set-up", "fixed");
export const turnRule = rulesIn("Turns", "fixed");
export const moveRule = rulesIn("Movement", "fixed");
export const combatRule = rulesIn("Combat", "fixed");
export const dungeonRule = rulesIn("The dungeon", "fixed");
export const victoryRule = rulesIn("Getting out", "fixed");
