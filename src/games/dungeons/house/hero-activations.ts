import { heroesOf } from "../model/figures.ts";
import { activations } from "../model/points.ts";
import { houseRule } from "./section.ts";

export const heroActivations = houseRule({
  id: "hero-activations",
  name: "Hero activations",
  summary:
    "A team has one activation for each of its Heroes that has not been eliminated, and a Hero who is brought back brings its activation with it. None of them is spent on Spawn. The game opens with the Heroes stepping into the dungeon.",
  hooks: () => [
    activations.reduce(
      "always",
      (table, { seat }) => heroesOf(table, seat).filter(({ status }) => status === "eliminated").length,
    ),
  ],
});
