import { spellEliminates } from "../model/points.ts";
import { houseRule } from "./section.ts";

const ID = "lethal-sacrifice";

export const lethalSacrifice = houseRule({
  id: ID,
  name: "Lethal Sacrifice",
  summary: "The Undead level 3 spell Sacrifice can take a block's last step. It is the only spell that can.",
  rulings: ["This goes for the block that is given up as well as for the target."],
  hooks: () => [
    spellEliminates.give("always", (_, { spell }) => (spell.id === "sacrifice" ? ID : undefined)),
  ],
});
