import * as z from "zod";
import { shortText } from "../../../engine/content/schemas.ts";
import { musterField } from "./chest-file.ts";

export const COLOURS = ["yellow", "blue", "red"] as const;
export type Colour = (typeof COLOURS)[number];

const HIGHEST_ROLL = 12;

/** A row covers every 2d6 total above the row before, up to its own. */
function byRoll<T extends { "up-to": number }>(row: z.ZodType<T>): z.ZodType<T[]> {
  return z
    .array(row)
    .min(1)
    .refine(
      (rows) =>
        rows.at(-1)?.["up-to"] === HIGHEST_ROLL &&
        rows.every((own, at) => own["up-to"] > (rows[at - 1]?.["up-to"] ?? 0)),
      "The rows must rise, and end at 12.",
    );
}

const upTo = { "up-to": z.int().min(2).max(HIGHEST_ROLL) };
const amount = z.int().min(0).max(10_000).default(0);
const tokenFace = byRoll(musterField.extend(upTo));

export const tablesFile = z.strictObject({
  name: shortText.optional(),
  tokens: z.strictObject({ yellow: tokenFace, blue: tokenFace, red: tokenFace }),
  /** A row that `revives` gives its gold only when nobody can come back. */
  artifact: byRoll(
    z.strictObject({
      ...upTo,
      damage: amount,
      heal: amount,
      gold: amount,
      revives: z.boolean().default(false),
    }),
  ),
});

export function rowFor<T extends { "up-to": number }>(rows: readonly T[], total: number): T {
  return rows.find((row) => total <= row["up-to"]) as T;
}
