import { bonusIn } from "../content/terrain.ts";
import { kindOf } from "../model/blocks.ts";
import { isNative, terrainAt } from "../model/land.ts";
import { firepower } from "../model/points.ts";
import { combatRule } from "./sections.ts";

export const terrainBonus = combatRule({
  id: "terrain-bonus",
  name: "Terrain bonus",
  summary:
    "A block has +1 firepower on its own ground: forest blocks in forest, desert blocks in desert, amphibians in swamp and horse in clear. Mountain blocks gain only in moving.",
  unconfirmed: "That type gives a bonus is confirmed. Which bonus is our reading, kept in the terrain table.",
  hooks: () => [
    firepower.add("always", (war, { block }) =>
      isNative(war, kindOf(war, block), block.hex)
        ? bonusIn(war.content.chart, terrainAt(war, block.hex))
        : undefined,
    ),
  ],
});
