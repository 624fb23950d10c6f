import * as z from "zod";
import { oneOf, shortText, wordOr } from "../../../engine/content/schemas.ts";
import { abilityField } from "./figure-file.ts";

export const TUMBLER_POSITIONS = 6;

/** So many Spawn, worth so many points in all. */
export const musterField = z.strictObject({ count: z.int().min(0).max(4), cap: z.int().min(0).max(10_000) });

export type Muster = z.output<typeof musterField>;

const trapAttack = z
  .strictObject({
    /** At the Hero, the whole tile, or everyone in range. */
    type: oneOf("type of attack", ["H", "T", "R"]),
    value: z.int().min(0).max(99),
    damage: z.int().min(1).max(12),
    range: z.int().min(0).max(99).default(0),
  })
  .refine(({ type, range }) => type !== "R" || range > 0, {
    path: ["range"],
    message: "An R trap needs a range.",
  });

const trapFields = z.strictObject({
  name: shortText,
  disarm: z.int().min(2).max(20),
  spawn: musterField.optional(),
  attack: trapAttack.optional(),
});

export type Trap = z.output<typeof trapFields>;

const bonus = z.int().min(0).max(9).default(0);

export const lootFields = z.strictObject({
  name: shortText,
  gold: z.int().min(0).max(100_000).default(0),
  speed: bonus,
  attack: bonus,
  defense: bonus,
  abilities: z.array(abilityField).max(3).default([]),
  potion: z.boolean().default(false),
});

export type Loot = z.output<typeof lootFields>;

export const chestFile = z.strictObject({
  name: shortText,
  /** Positions 1 to 5 of the trap tumbler. It starts on position 0, which is blank. */
  traps: z.array(wordOr("blank", trapFields)).length(TUMBLER_POSITIONS - 1, "A chest has five traps."),
  treasures: z.array(wordOr("trap", lootFields)).length(TUMBLER_POSITIONS, "A chest has six treasures."),
});

export type ChestFile = z.output<typeof chestFile>;
