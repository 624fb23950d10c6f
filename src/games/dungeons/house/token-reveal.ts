import { setting } from "../../../engine/settings.ts";
import { canSee, shareTile } from "../model/map.ts";
import { rouses } from "../model/points.ts";
import type { Figure } from "../model/state.ts";
import { houseRule } from "./section.ts";

export const tokenReveal = houseRule({
  id: "token-reveal",
  name: "When tokens convert",
  summary:
    "A token converts as soon as it shares a tile with an enemy figure. With three-dimensional tiles, it converts instead when it has sight of one. Either way, being adjacent converts it too.",
  rulings: ["Walls, shut doors and shadows block a token's sight. Figures do not."],
  settings: { when: setting.choice("A token converts on", ["same-tile", "line-of-sight"]) },
  hooks({ when }) {
    const senses = when === "same-tile" ? shareTile : canSee;
    return [
      rouses.give("always", (table, { figures, token }) => {
        const isSensed = ({ at }: Figure): boolean => senses(table, token.at, at);
        return figures.some(isSensed) ? figures.filter(isSensed) : undefined;
      }),
    ];
  },
});
