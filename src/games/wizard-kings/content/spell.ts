import * as z from "zod";
import { shortText } from "../../../engine/shelf.ts";
import { HEX_TERRAINS, SIDE_TERRAINS } from "./terrain.ts";

const few = z.int().min(1).max(12);

const volley = {
  dice: z.int().min(1).max(40),
  firepower: z.int().min(1).max(6),
};

function effect<Name extends string, Shape extends z.ZodRawShape>(
  name: Name,
  shape: Shape,
): z.ZodObject<typeof common & { effect: z.ZodLiteral<Name> } & Shape, z.core.$strict> {
  return z.strictObject({ ...common, effect: z.literal(name), ...shape });
}

const common = {
  name: shortText,
  level: z.int().min(1).max(4).default(1),
  /** It can be cast only in a hex of this terrain. */
  in: z.enum(HEX_TERRAINS).optional(),
};

/** A spell is one of a few effects, with its figures. */
export const spellSchema = z.discriminatedUnion("effect", [
  effect("target", { ...volley, only: z.literal("forts").optional() }),
  effect("spread", volley),
  effect("strengthen", { who: z.enum(["one", "all"]) }),
  effect("repel", { blocks: few }),
  effect("summon", { block: shortText, steps: z.int().min(1).max(4) }),
  effect("call", { blocks: few }),
  effect("sacrifice", { hits: few }),
  effect("bridge", { over: z.array(z.enum(SIDE_TERRAINS)).min(1).max(SIDE_TERRAINS.length) }),
]);

export type SpellData = z.infer<typeof spellSchema>;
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
