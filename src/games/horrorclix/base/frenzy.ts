import { setting } from "../../../engine/settings.ts";
import { FRENZY_DAMAGE } from "../../clix/monsters/card.ts";
import type { ActionOffer } from "../model/combat.ts";
import { damageValue } from "../model/points.ts";
import { combatRule, unconfirmed } from "./sections.ts";

/** A move action, declared as the first half of a frenzy. */
export function frenzied(offer: ActionOffer): ActionOffer {
  const named =
    offer.key === "move"
      ? { key: "frenzy", name: "Frenzy", rule: "frenzy" }
      : { key: `frenzy:${offer.key}`, name: `Frenzy with ${offer.name}` };
  return { ...offer, ...named, frenzy: true };
}

export const frenzy = combatRule({
  id: "frenzy",
  name: "Frenzy",
  summary:
    "A blooded monster may declare a frenzy: a move action at full speed, and then, if you wish, a free close action with a damage value of 1. It earns one token in all. If it fails to break away there is no attack. Each half may use a dependent power of its own, and the move may end on a victim.",
  unconfirmed: unconfirmed({
    recalled:
      "that the 1 is a replacement, and that a failed break away cancels the attack. The 1 itself comes from a single fan's account",
    ours: "a power for each half, and taking a victim on the way",
  }),
  settings: { damage: setting.number("Damage value of its attack", FRENZY_DAMAGE, { min: 0, max: 6 }) },
  hooks: ({ damage }) => [
    damageValue.replace("always", (_table, { strike }) => (strike?.frenzy ? damage : undefined)),
  ],
});
