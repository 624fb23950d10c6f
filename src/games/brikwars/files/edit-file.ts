import * as z from "zod";
import { shortText } from "../../../engine/content/schemas.ts";
import { pointField } from "./table-file.ts";

const unit = shortText;

/** A referee's change. Units go by their ids. */
export const editFile = z.discriminatedUnion("type", [
  /** Also brings a unit back into the battle, and off its mount. */
  z.strictObject({ type: z.literal("place"), unit, at: pointField }),
  z.strictObject({ type: z.literal("take-out"), unit, by: unit.optional() }),
  /** Fewer than its HP, which brings back a unit that was out of action in a battle with no board. */
  z.strictObject({ type: z.literal("wounds"), unit, wounds: z.int().min(0) }),
  z.strictObject({ type: z.literal("actions"), unit, actions: z.int().min(0).max(20) }),
  z.strictObject({ type: z.literal("disrupted"), unit, disrupted: z.boolean() }),
  z.strictObject({ type: z.literal("hidden"), unit, hidden: z.boolean() }),
  z.strictObject({ type: z.literal("gold"), unit, gold: z.int().min(0).max(50) }),
  /** Gives or takes away one item, of a kind that somebody brought to the battle. */
  z.strictObject({ type: z.literal("item"), unit, item: shortText, has: z.boolean() }),
  /** By its place in the table's list of terrain, from 0. */
  z.strictObject({ type: z.literal("terrain"), index: z.int().min(0), standing: z.boolean() }),
  z.strictObject({ type: z.literal("rout"), seat: z.int().min(0) }),
]);

export type Edit = z.output<typeof editFile>;
