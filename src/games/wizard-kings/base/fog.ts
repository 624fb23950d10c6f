import { listed, say } from "../../../engine/sentence.ts";
import { artifactOf, labelOf } from "../model/blocks.ts";
import { openEvent } from "../model/events.ts";
import { turnFaceUp } from "../model/fighters.ts";
import type { Fighter, War } from "../model/state.ts";
import { gameRule } from "./sections.ts";

export const fog = gameRule({
  id: "fog-of-war",
  name: "Fog of war",
  summary:
    "Opponents see only where your blocks are and that they are yours. Blocks are shown for their battle and hidden again after it. GP markers are open to all.",
  rulings: [
    "Treasure looks like any other block until it is found, so other players must stop on entering its hex, and cannot retreat, regroup or sail there.",
    "Opponents see where a move began and ended, and by which hexside it entered a battle, but not the rest of its route.",
    "Undo stops at whatever tells a secret: the first block to enter a hex that might hold only treasure, the paying of income, and the end of the game, when every block is shown.",
  ],
  unconfirmed: "Hiding blocks again is recalled. Open GP markers are our reading.",
});

const shows = openEvent<{ blocks: string[]; reveals: true }>(
  "shows",
  ({ seat, blocks }, tell) => say`${tell.army(seat)} show ${listed(blocks)}.`,
);

/** Shows those of the blocks that are still hidden. End the step there: a redraw may not contradict it. */
export function reveal(war: War, fighters: readonly Fighter[]): void {
  const hidden = fighters.filter(({ fight }) => fight.tag === null);
  if (hidden.length === 0) return;
  const shown = turnFaceUp(war, hidden);
  for (const seat of new Set(shown.map(({ owner }) => owner))) {
    const blocks = shown
      .filter(({ owner }) => owner === seat)
      .map((block) => [labelOf(war, block), artifactOf(war, block)?.name ?? []].flat().join(" with "));
    shows.emit(war, fog.id, seat, { blocks, reveals: true });
  }
}
