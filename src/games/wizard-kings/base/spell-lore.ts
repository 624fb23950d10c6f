import type { Army, Kind } from "../content/army.ts";
import type { Spell } from "../content/spell.ts";
import { armyOf, kindOf } from "../model/blocks.ts";
import { terrainAt } from "../model/land.ts";
import type { Block, War } from "../model/state.ts";
import { magicRule } from "./sections.ts";

export const spells = magicRule({
  id: "spells",
  name: "Spells",
  summary:
    "Wizards have no ordinary attack. On its combat turn a wizard may cast one spell in its own battle, paying a step for each level; it may pay its last step, and the spell still works. A B+ wizard knows only level 1 spells. A spell's dice either all strike one named block or are spread like ordinary hits, and get no terrain bonus. No spell eliminates a block: a hit that would take a last step is lost. A move spell is cast in place of the wizard's move.",
  rulings: [
    "A spell with nobody to work on is not offered, nor is a target that has only a last step to lose.",
    "A pinned wizard may still cast a move spell. Opponents are not shown it, since the wizard stays hidden.",
  ],
  unconfirmed:
    "Paying steps and sparing the last step are confirmed; the rest is our reading. Nearly every spell's effect is a stand-in, kept in its army's file.",
});

export const chaos = magicRule({
  id: "chaos",
  name: "Chaos blocks",
  summary:
    "Any army may buy chaos blocks. In place of firing, one may pay a step to use its power as a level 1 spell.",
  rulings: ["Each player has their own pool of chaos blocks."],
  unconfirmed: "This is our reading, and the powers are stand-ins, kept in blocks/chaos.yaml.",
});

const NO_SPELLS: readonly Spell[] = [];

export function spellsKnown(army: Army, kind: Kind): readonly Spell[] {
  const powers = kind.power ? [kind.power] : NO_SPELLS;
  if (kind.role !== "wizard") return powers;
  return [...army.spells.filter(({ level }) => level === 1 || kind.rating === "A+"), ...powers];
}

/** Those that it can pay for, and is in the right terrain for. */
export function spellsReady(war: War, block: Block): readonly Spell[] {
  const known = spellsKnown(armyOf(war, block.owner), kindOf(war, block));
  if (known.length === 0) return known;
  const terrain = terrainAt(war, block.hex);
  return known.filter((spell) => spell.level <= block.steps && (spell.in ?? terrain) === terrain);
}
