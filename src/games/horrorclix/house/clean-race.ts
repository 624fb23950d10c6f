import { breakAwayRoll, slipsBy } from "../model/points.ts";
import { dragulaRule } from "./section.ts";

export const cleanRace = dragulaRule({
  id: "clean-race",
  name: "A Clean Race",
  summary:
    "Monsters break away automatically, and coming next to a rival does not end a move. They still cannot move through a rival without a power.",
  rulings: ["Hovering counts as such a power, and so does a giant's stride."],
  hooks: () => [breakAwayRoll.clamp("always", () => 0), slipsBy.give("always", () => true)],
});
