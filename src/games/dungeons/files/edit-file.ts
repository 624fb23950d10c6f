import * as z from "zod";
import { edgesField, squareField } from "../../../boards/square/layout-file.ts";
import { shortText } from "../../../engine/content/schemas.ts";
import { GROUNDS } from "../layout/dungeon.ts";
import { lootFields } from "./chest-file.ts";

const figure = shortText;

/** A referee's change. Figures go by their ids. */
export const editFile = z.discriminatedUnion("type", [
  /** Also brings a Spawn out of the pool, or a Hero back. */
  z.strictObject({ type: z.literal("place"), figure, at: squareField }),
  z.strictObject({ type: z.literal("remove"), figure }),
  z.strictObject({ type: z.literal("click"), figure, click: z.int().min(0) }),
  z.strictObject({ type: z.literal("gold"), figure, gold: z.int().min(0).max(100_000) }),
  z.strictObject({ type: z.literal("item"), figure, item: lootFields }),
  z.strictObject({ type: z.literal("tokens"), figure, tokens: z.int().min(0).max(2) }),
  /** "nothing" takes away the token, chest or artifact there. */
  z.strictObject({
    type: z.literal("piece"),
    at: squareField,
    piece: z.enum(["token", "chest", "artifact", "nothing"]),
  }),
  z.strictObject({ type: z.literal("terrain"), at: squareField, terrain: z.enum(GROUNDS) }),
  z.strictObject({ type: z.literal("door"), edge: edgesField, position: z.enum(["shut", "open", "broken"]) }),
]);

export type Edit = z.output<typeof editFile>;
