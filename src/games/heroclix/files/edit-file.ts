import * as z from "zod";
import { edgesField, squareField } from "../../../boards/square/layout-file.ts";
import { oneOf, shortText } from "../../../engine/shelf.ts";
import { STATS } from "../../clix/dial.ts";
import { weightField } from "./scenario-file.ts";

const figure = shortText;

/** A referee's change. Figures and objects go by their ids. */
export const editFile = z.discriminatedUnion("type", [
  /** Also brings a figure on from the sideline, or back from a knock-out. */
  z.strictObject({ type: z.literal("place"), figure, at: squareField }),
  z.strictObject({ type: z.literal("remove"), figure, to: z.enum(["ko", "sideline"]) }),
  z.strictObject({ type: z.literal("click"), figure, click: z.int().min(1) }),
  z.strictObject({ type: z.literal("tokens"), figure, tokens: z.int().min(0).max(2) }),
  z.strictObject({ type: z.literal("keyword"), figure, keyword: shortText, has: z.boolean() }),
  /** Lasts until the active player's next turn. */
  z.strictObject({
    type: z.literal("modify"),
    figure,
    value: oneOf("value", [...STATS, "range"]),
    by: z.int().min(-9).max(9),
  }),
  z.strictObject({
    type: z.literal("terrain"),
    at: squareField,
    terrain: z.enum(["clear", "hindering", "water", "blocking"]),
  }),
  z.strictObject({ type: z.literal("wall"), edge: edgesField, standing: z.boolean() }),
  /** A null weight removes the object there. */
  z.strictObject({ type: z.literal("object"), at: squareField, weight: weightField.nullable() }),
]);

export type Edit = z.output<typeof editFile>;
