import * as z from "zod";
import { squareField } from "../../../boards/square/layout-file.ts";
import { shortText } from "../../../engine/content/schemas.ts";
import { COMMON_EDITS } from "../../clix/map-edits.ts";
import { AREAS } from "../terms/corners.ts";

const figure = shortText;

/** A referee's change. Monsters, victims and cards go by their ids. */
export const editFile = z.discriminatedUnion("type", [
  ...COMMON_EDITS,
  /** It scores for nobody. */
  z.strictObject({ type: z.literal("remove"), figure }),
  z.strictObject({ type: z.literal("flip"), figure, flipped: z.boolean() }),
  /** How many victim tokens it holds. */
  z.strictObject({ type: z.literal("held"), figure, victims: z.int().min(0).max(99) }),
  /** How many scoring tokens a racer has, counting the start's. */
  z.strictObject({ type: z.literal("corners"), figure, corners: z.int().min(1).max(AREAS) }),
  /** A null square takes the victim out of play. */
  z.strictObject({ type: z.literal("victim"), victim: shortText, at: squareField.nullable() }),
  /** A null kind removes the object there. */
  z.strictObject({
    type: z.literal("object"),
    at: squareField,
    kind: z.enum(["tombstone", "tree"]).nullable(),
  }),
  /** Puts a card that was played back in its player's crypt. */
  z.strictObject({ type: z.literal("card"), seat: z.int().min(0), card: shortText }),
  /** The victory points that a player has for kills. */
  z.strictObject({ type: z.literal("points"), seat: z.int().min(0), points: z.int().min(0).max(100_000) }),
]);

export type Edit = z.output<typeof editFile>;
