import type { HexTerrain, SideTerrain } from "./terrain.ts";

/** A spell is one of a few effects, with its figures. */
export type SpellData = {
  name: string;
  level: number;
  /** It can be cast only in a hex of this terrain. */
  in?: HexTerrain;
} & (
  | { effect: "target"; dice: number; firepower: number; only?: "forts" }
  | { effect: "spread"; dice: number; firepower: number }
  | { effect: "strengthen"; who: "one" | "all" }
  | { effect: "repel"; blocks: number }
  | { effect: "summon"; block: string; steps: number }
  | { effect: "call"; blocks: number }
  | { effect: "sacrifice"; hits: number }
  | { effect: "bridge"; over: SideTerrain[] }
);

export type Spell = SpellData & { id: string };
export type SpellOf<Effect extends Spell["effect"]> = Extract<Spell, { effect: Effect }>;

/** What a spell does, as a sentence without its full stop. */
export function spellText(spell: SpellData): string {
  return effectText(spell) + (spell.in ? `, in ${spell.in} only` : "");
}

function effectText(spell: SpellData): string {
  switch (spell.effect) {
    case "target":
      return `${spell.dice} dice at F${spell.firepower} on one enemy ${spell.only ? "fort" : "block"}`;
    case "spread":
      return `${spell.dice} dice at F${spell.firepower}, spread over the enemy`;
    case "strengthen":
      return `+1 Strength for ${spell.who === "one" ? "one friendly block" : "all friendly blocks"}`;
    case "repel":
      return "Commands enemy blocks of your choice to retreat";
    case "summon":
      return `Summons ${spell.block}(${spell.steps}) for this battle`;
    case "call":
      return `Brings in up to ${spell.blocks} of your blocks from next door`;
    case "sacrifice":
      return `One enemy block takes ${spell.hits} hits for each step that another of your blocks gives up`;
    case "bridge":
      return `In place of moving: a ${spell.over.join(" or ")} side of this hex is clear for you this phase`;
  }
}
