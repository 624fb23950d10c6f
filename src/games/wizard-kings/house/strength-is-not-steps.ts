import { fixedHouseRule } from "./section.ts";

/** It needs no hook: Strength is a value of its own, which only firing reads. */
export const strengthIsNotSteps = fixedHouseRule({
  id: "strength-is-not-steps",
  name: "Strength is not steps",
  summary:
    "A Strength bonus adds dice and nothing else. A block with one step and +1 Strength still falls to one hit.",
  rulings: ["Hits go to the block with the most steps, whatever its Strength."],
});
