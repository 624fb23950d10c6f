/** The field in which a figure of any game has powers of its own. */
import * as z from "zod";
import { shortText } from "../content/schemas.ts";
import { MOST } from "./definition.ts";

export const OWN_POWERS = "own-powers";

/** Spread it into a figure's schema. The rest of each power is checked against the game's form, by its library. */
export const ownPowersField = {
  [OWN_POWERS]: z
    .array(z.looseObject({ name: shortText }))
    .max(MOST.powers)
    .optional(),
};
