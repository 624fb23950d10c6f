import type { Hex } from "../../../boards/hex/grid.ts";
import { blocksIn, kindOf } from "../model/blocks.ts";
import { sideOf } from "../model/fighters.ts";
import type { Block, War } from "../model/state.ts";
import { contestAt } from "./contests.ts";
import { movementRule } from "./sections.ts";

export const pinning = movementRule({
  id: "pinning",
  name: "Pinning",
  summary:
    "A defender who has yet to move must leave as many blocks in the hex as there are attackers, and chooses which. The others may go, but not over a hexside that the attackers used.",
  rulings: [
    "Forts count among the blocks left behind. Treasure does not, and is never pinned.",
    "Blocks that arrive to help do not free any that were pinned.",
  ],
  unconfirmed: "This rule is recalled, not confirmed.",
});

export function isPinned(war: War, block: Block): boolean {
  const contest = contestAt(war, block.hex);
  if (!contest || kindOf(war, block).isTreasure) return false;
  let spare = 0;
  for (const other of blocksIn(war, block.hex)) {
    if (other.owner !== block.owner) spare -= Number(sideOf(contest, other.owner) === "attack");
    else if (other.cameFrom === null && !kindOf(war, other).isTreasure) spare++;
  }
  return spare <= 0;
}

/** The hexes next to a block from which it has been attacked. */
export function attackedFrom(war: War, block: Block): Hex[] {
  const contest = contestAt(war, block.hex);
  if (!contest) return [];
  return blocksIn(war, block.hex).flatMap(({ owner, cameFrom }) =>
    cameFrom !== null && sideOf(contest, owner) === "attack" ? cameFrom : [],
  );
}
