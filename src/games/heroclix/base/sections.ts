import { rulesIn } from "../../../engine/rule.ts";

export const figureRule = rulesIn("Figures and forces", "fixed");
export const turnRule = rulesIn("Turns and actions", "fixed");
export const mapRule = rulesIn("The map and movement", "fixed");
export const combatRule = rulesIn("Attacks and damage", "fixed");
export const symbolRule = rulesIn("Symbols and sizes", "fixed");

/** For a rule that we could confirm only in the editions before or after 2017. */
export const FROM_OTHER_EDITIONS =
  "Confirmed in the 2014 or a later edition, and believed to be the same in 2017.";
export const RECALLED = "Recalled, and not confirmed in a source.";
export const FROM_A_COPY = "Confirmed only in a player's copy of that edition's power card.";
