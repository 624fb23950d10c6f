import { say } from "../../../engine/sentence.ts";
import { labelOf, removeBlock } from "../model/blocks.ts";
import { openEvent } from "../model/events.ts";
import type { Fighter, War } from "../model/state.ts";
import { magicRule } from "./sections.ts";

export const summoning = magicRule({
  id: "summoning",
  name: "Summoned blocks",
  summary:
    "A summoned block comes free from the pool and ignores stacking. It goes back when it leaves the battle or the battle ends. Unless it is a reserve, it acts in the same round if its letter has not passed.",
  rulings: [
    "It needs no route to leave the battle.",
    "Blocks that Herald calls in stay afterwards. They enter over a hexside like any others, and so can close it to the enemy. Treasure cannot be called.",
  ],
  unconfirmed: "All of this is our reading.",
});

const fades = openEvent<{ block: string }>(
  "fades",
  ({ block, rule }, tell) => say`The ${tell.rule(rule, "summoned")} ${block} fades away.`,
);

export function dismiss(war: War, block: Fighter): void {
  fades.emit(war, summoning.id, block.owner, { block: labelOf(war, block) });
  removeBlock(war.state, block);
}
