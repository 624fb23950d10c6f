import { houseRule } from "./section.ts";

export const abilityConflicts = houseRule({
  id: "ability-conflicts",
  name: "Abilities that conflict",
  summary:
    "When two abilities affect the same part of an action, only one is used. The attack roll and the damage are separate parts: Weapon Master goes with Berserk, but Magic Blast does not go with Magic Freeze.",
  rulings: [
    "Each ability that sets an attack's damage is its own kind of attack, so you pick one. Venom adds nothing to an attack made with Magic Freeze or Magic Confusion. Magic Enhancement's click is ordinary damage, and adds to any of them.",
    "Only a figure's own abilities conflict. What a friend lends it, by Defend or Forced March, goes with them.",
  ],
});
