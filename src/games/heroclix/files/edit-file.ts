import * as z from "zod";
import { squareField } from "../../../boards/square/layout-file.ts";
import { oneOf, shortText } from "../../../engine/content/schemas.ts";
import { STATS } from "../../clix/dial.ts";
import { COMMON_EDITS } from "../../clix/map-edits.ts";
import { weightField } from "./scenario-file.ts";

const figure = shortText;

/** A referee's change. Figures and objects go by their ids. */
export const editFile = z.discriminatedUnion("type", [
  ...COMMON_EDITS,
  z.strictObject({ type: z.literal("remove"), figure, to: z.enum(["ko", "sideline"]) }),
  z.strictObject({ type: z.literal("keyword"), figure, keyword: shortText, has: z.boolean() }),
  /** Lasts until the active player's next turn. */
  z.strictObject({
    type: z.literal("modify"),
    figure,
    value: oneOf("value", [...STATS, "range"]),
    by: z.int().min(-9).max(9),
  }),
  /** A null weight removes the object there. */
  z.strictObject({ type: z.literal("object"), at: squareField, weight: weightField.nullable() }),
]);

export type Edit = z.output<typeof editFile>;
