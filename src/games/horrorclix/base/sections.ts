import { rulesIn } from "../../../engine/rule.ts";

export const monsterRule = rulesIn("Monsters", "fixed");
export const turnRule = rulesIn("Setting up and taking turns", "fixed");
export const mapRule = rulesIn("The map and movement", "fixed");
export const combatRule = rulesIn("Combat", "fixed");
export const victimRule = rulesIn("Victims and minions", "fixed");
export const cardRule = rulesIn("Plot twists", "fixed");

/** Says which parts of a rule no source confirms. */
export function unconfirmed(parts: { recalled?: string; ours?: string }): string {
  return [
    parts.recalled && `Recalled, not confirmed: ${parts.recalled}.`,
    parts.ours && `Our reading: ${parts.ours}.`,
  ]
    .filter(Boolean)
    .join(" ");
}
