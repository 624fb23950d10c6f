import * as z from "zod";
import { longText } from "../../engine/content/schemas.ts";

/** What a card shows and no rule enforces: the players apply it in referee mode. */
export const notesField = z.array(longText.min(1)).max(100).optional();
