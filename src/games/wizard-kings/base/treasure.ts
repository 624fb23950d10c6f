import { say } from "../../../engine/sentence.ts";
import { blocksIn, kindOf, labelOf, priceOf, removeBlock } from "../model/blocks.ts";
import { openEvent } from "../model/events.ts";
import { addGold, hexName } from "../model/land.ts";
import type { War } from "../model/state.ts";
import { goldRule } from "./sections.ts";

export const treasure = goldRule({
  id: "treasure",
  name: "Treasure",
  summary:
    "Silver and Gold are bought like any block, and carry GP about the map by land or sea. In the Build phase their steps can be turned back into markers where they stand, at cost. Treasure does not fight, take hits, attack, pin or hold a hex. It may leave a battle with a retreating friend; left alone with enemies, it turns into markers.",
  rulings: [
    "Treasure cannot enter a hex with another army's blocks, and cannot sail unless a fighting block holds its port.",
    "A retreating friend takes all the treasure or none, over any hexside that treasure can cross, without using up its limit.",
  ],
  unconfirmed: "That treasure carries GP out of cities is confirmed. The rest is our reading.",
});

const treasureLost = openEvent<{ block: string; hex: string; gold: number; reveals: true }>(
  "treasure-lost",
  ({ seat, block, hex, gold, rule }, tell) =>
    say`${tell.army(seat)} lose ${block} at ${tell.place(hex)}: the ${tell.rule(rule, "treasure")} becomes ${gold} GP of markers.`,
);

export function seizeTreasure(war: War): void {
  const lost = war.state.blocks.filter((block) => {
    if (!kindOf(war, block).isTreasure) return false;
    const company = blocksIn(war, block.hex).filter((other) => !kindOf(war, other).isTreasure);
    return company.length > 0 && company.every(({ owner }) => owner !== block.owner);
  });
  for (const block of lost.sort((a, b) => priceOf(war, a) - priceOf(war, b) || a.steps - b.steps)) {
    const gold = priceOf(war, block);
    treasureLost.emit(war, treasure.id, block.owner, {
      block: labelOf(war, block),
      hex: hexName(war, block.hex),
      gold,
      reveals: true,
    });
    addGold(war, block.hex, gold);
    removeBlock(war.state, block);
  }
}
