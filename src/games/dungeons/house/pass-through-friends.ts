import { Footing } from "../model/action.ts";
import { footing } from "../model/points.ts";
import { houseRule } from "./section.ts";

export const passThroughFriends = houseRule({
  id: "pass-through-friends",
  name: "Passing through friends",
  summary:
    "A figure may cross a friend's square for the usual cost of its terrain, but may not stop there. It can never enter a square that holds an enemy or a monster token.",
  hooks: () => [footing.give("always", () => Footing.passesFriends)],
});
