import type { Link } from "../../../boards/hex/grid.ts";
import { say } from "../../../engine/sentence.ts";
import type { Spell } from "../content/spell.ts";
import { eliminate, labelOf, realmOf } from "../model/blocks.ts";
import { openEvent, ownEvent } from "../model/events.ts";
import { hexName } from "../model/land.ts";
import type { Block, War } from "../model/state.ts";
import { terrainFor } from "./hexsides.ts";
import { spells, spellsReady } from "./spell-lore.ts";

export interface Bridging {
  by: "spell";
  spell: Spell;
  link: Link;
}

const bridges = ownEvent<{ block: string; spell: string; from: string; to: string }>(
  "bridges",
  ({ block, spell, from, to, rule }, tell) =>
    say`${block} casts ${tell.rule(rule, spell)}: the way from ${tell.place(from)} to ${tell.place(to)} is clear this phase.`,
);

const vanishes = openEvent<{ hex: string }>(
  "vanishes",
  ({ seat, hex }, tell) => say`${tell.army(seat)} take a block off the map at ${tell.place(hex)}.`,
);

export function bridgingsOf(war: War, block: Block): Bridging[] {
  const traffic = realmOf(war, block.owner);
  return spellsReady(war, block).flatMap((spell) =>
    spell.effect === "bridge"
      ? war.content.board.grid
          .linksOf(block.hex)
          .filter(({ side }) => spell.over.includes(terrainFor(war, traffic, side)))
          .map((link): Bridging => ({ by: "spell", spell, link }))
      : [],
  );
}

export function castBridge(war: War, block: Block, { spell, link }: Bridging): void {
  const [from, to] = [hexName(war, link.from), hexName(war, link.to)];
  bridges.emit(war, spells.id, block.owner, { block: labelOf(war, block), spell: spell.name, from, to });
  realmOf(war, block.owner).bridges.push(link.side);
  block.moved = true;
  block.steps -= spell.level;
  if (block.steps > 0) return;
  eliminate(war, block);
  vanishes.emit(war, spells.id, block.owner, { hex: from });
}
