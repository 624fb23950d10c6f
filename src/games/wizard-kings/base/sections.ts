import { rulesIn } from "../../../engine/rule.ts";

export const gameRule = rulesIn("The game", "fixed");
export const movementRule = rulesIn("Movement", "fixed");
export const combatRule = rulesIn("Combat", "fixed");
export const magicRule = rulesIn("Magic", "fixed");
export const goldRule = rulesIn("Gold and building", "fixed");
export const optionalRule = rulesIn("Optional rules", "switch");
