import { sum } from "../../../engine/lists.ts";
import type { Kind } from "../content/army.ts";
import { kindOf } from "../model/blocks.ts";
import type { Block, War } from "../model/state.ts";

/** What a wizard's spells come to, as though they were ordinary fire. */
const WIZARD_FIREPOWER = 2.5;
/** What a step is worth merely for taking a hit. */
const TOUGHNESS = 1.2;
const PER_LETTER = 0.15;
const LETTERS = 4;

/** What one step adds to a battle, in units of firepower. */
export function stepWorth(kind: Kind): number {
  if (kind.isTreasure) return 0;
  return (kind.firepower || WIZARD_FIREPOWER) + TOUGHNESS + PER_LETTER * (LETTERS - kind.timing);
}

export function worthOf(war: War, block: Block): number {
  return block.steps * stepWorth(kindOf(war, block));
}

export function mightOf(war: War, blocks: readonly Block[]): number {
  return sum(blocks.map((block) => worthOf(war, block)));
}
