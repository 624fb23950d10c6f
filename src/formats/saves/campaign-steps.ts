import * as z from "zod";
import { campaignRulesOf } from "../../engine/campaign/ledger.ts";
import { longText, parseWithin } from "../../engine/content/schemas.ts";
import { shelved } from "../../engine/content/shelf.ts";
import type { CampaignStep } from "../../engine/contract/campaign.ts";
import { MOST_DICE } from "../../engine/dice.ts";
import { InputError } from "../../engine/errors.ts";
import { matchName } from "../../engine/names.ts";
import { changeText, checkChange, parseChange } from "../../engine/rule-choices.ts";
import type { Library } from "../library.ts";

export const typedFaces = z.array(z.int()).max(MOST_DICE);

/** Any step of the game's campaigns: the ledger's own, or the game's. */
export function stepSchema({ game, shelf, stock }: Library): z.ZodType<CampaignStep> {
  const change = z.string().transform((text, context) => {
    try {
      return changeText(checkChange(game.rules, parseChange(text)));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      context.addIssue(error.message);
      return z.NEVER;
    }
  });
  const join = z.strictObject({
    type: z.enum(["join"]),
    force: shelved(shelf, "forces", "force", stock.forces),
  });
  const rules = z.strictObject({ type: z.enum(["rules"]), set: z.array(change).min(1).max(500) });
  const schemas = { join, rules, game: campaignRulesOf(game).steps(shelf) };
  return z.looseObject({ type: z.string() }).transform((written, context) => {
    const kind = matchName(written.type, ["join", "rules"]) ?? "game";
    return parseWithin<CampaignStep>(context, schemas[kind], written);
  });
}

export interface WrittenStep {
  step: CampaignStep;
  note: string | undefined;
  /** Faces rolled at a real table, in the order in which they are asked for. */
  dice: number[];
}

/** A step as a file has it, with its `note` and `dice` among its own fields. */
export function writtenStepSchema(library: Library): z.ZodType<WrittenStep> {
  const step = stepSchema(library);
  return z.record(z.string(), z.unknown()).transform((written, context) => {
    const [note = "note", dice = "dice"] = ["note", "dice"].map((name) =>
      matchName(name, Object.keys(written)),
    );
    const { [note]: typedNote, [dice]: typedDice, ...rest } = written;
    const extras = z.object({ note: longText.optional(), dice: typedFaces.default([]) });
    const read = parseWithin(context, extras, { note: typedNote, dice: typedDice });
    return { note: read.note, dice: read.dice, step: parseWithin(context, step, rest) };
  });
}
