import * as z from "zod";
import { complainer } from "../../../engine/content/problems.ts";
import { longText, oneOf, parseWithin, pictureId, shortText } from "../../../engine/content/schemas.ts";
import { matchName, unknownName } from "../../../engine/names.ts";
import { ownPowersField } from "../../../engine/own/powers.ts";
import { dialField, resolveDial } from "../../clix/dial-file.ts";
import { notesField } from "../../clix/notes.ts";
import { ABILITIES, ABILITY_IDS, type AbilityId } from "../terms/abilities.ts";
import { TOP_LEVEL } from "../terms/levels.ts";

const MOST_CLICKS = 12;

const cost = z.int().min(0).max(10_000);

/** One cost; or, for a Hero, one for each level. */
const costs = z
  .unknown()
  .transform((written, context): number | number[] =>
    Array.isArray(written)
      ? parseWithin(
          context,
          z.array(cost).length(TOP_LEVEL, "Give a cost for each of the five levels."),
          written,
        )
      : parseWithin(context, cost, written),
  );

/** The house rules write three of these as "Magical". */
export const abilityField: z.ZodType<AbilityId> = z.string().transform((typed, context) => {
  const id = matchName(typed.replace(/^magical/i, "magic"), ABILITY_IDS);
  if (id === undefined) context.addIssue(unknownName("ability", typed, ABILITY_IDS));
  return id ?? z.NEVER;
});

export const figureFields = z.strictObject({
  name: shortText,
  icon: shortText.optional(),
  photo: pictureId.optional(),
  summary: longText.default(""),
  /** A warrior is an ordinary Mage Knight figure, which may join a team or the Spawn pool. */
  kind: oneOf("kind of figure", ["hero", "spawn", "warrior"]),
  points: costs,
  range: z.int().min(0).max(99).default(0),
  arrows: z.int().min(1).max(9).default(1),
  mounted: z.boolean().default(false),
  /** Zombies and Skeletons answer a necromancer better than others do. */
  tags: z.array(shortText).max(20).default([]),
  /** The click marked Starting Position, counted from 0. A Hero's is set by its level. */
  start: z.int().min(0).default(0),
  notes: notesField,
  ...ownPowersField,
  dial: dialField,
});

export type FigureFile = z.output<typeof figureFields>;

export const figureFile: z.ZodType<FigureFile> = figureFields.transform((figure, context) => {
  const complain = complainer(context);
  const { dial, kind, points, start } = figure;
  if (dial.length > MOST_CLICKS) complain(`A dial has at most ${MOST_CLICKS} clicks.`, "dial");
  if (kind === "hero" && dial.length < TOP_LEVEL)
    complain("A Hero needs a click for each of five levels.", "dial");
  if (kind !== "hero" && Array.isArray(points)) complain("Only a Hero has a cost for each level.", "points");
  if (start >= dial.length) complain(`Its dial has no click ${start}.`, "start");
  const problems = resolveDial(dial, {
    noun: "ability",
    known: ABILITY_IDS,
    idOf: (typed) => abilityField.safeParse(typed).data,
    homeOf: (id) => ABILITIES[id as AbilityId],
  });
  for (const { message, path } of problems) complain(message, ...path);
  return figure;
});
