import { setting } from "../../../engine/settings.ts";
import { canSee, shareTile } from "../model/map.ts";
import { rouses } from "../model/points.ts";
import { houseRule } from "./section.ts";

export const tokenReveal = houseRule({
  id: "token-reveal",
  name: "When tokens convert",
  summary:
    "A token converts as soon as it shares a tile with an enemy figure. With three-dimensional tiles, it converts instead when it has sight of one. Either way, being adjacent converts it too.",
  rulings: ["Walls, shut doors and shadows block a token's sight. Figures do not."],
  settings: { when: setting.choice("A token converts on", ["same-tile", "line-of-sight"]) },
  hooks: ({ when }) => [
    rouses.give(
      "always",
      (table, { figure, token }) =>
        (when === "same-tile" ? shareTile : canSee)(table, token.at, figure.at) || undefined,
    ),
  ],
});
