import { rulesIn } from "../../../engine/rule.ts";

export const tableRule = rulesIn("The table and the turn", "fixed");
export const attackRule = rulesIn("Attacks", "fixed");
export const closeRule = rulesIn("Close combat and charges", "fixed");
export const unitRule = rulesIn("Heroes, horses, creations and squads", "fixed");

export const OURS =
  "The rulebook is silent or we did not have this part of it, so the rule is our own stand-in.";
export const RECALLED = "This is as we recall the 2005 rules; we could not check it against them.";
export const OTHER_EDITIONS = "We could confirm this only from other editions and from players.";
