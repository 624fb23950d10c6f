import * as z from "zod";
import { longText, oneOf, shortText } from "../../../engine/content/schemas.ts";
import { type Shelf, shelved } from "../../../engine/content/shelf.ts";
import { listed } from "../../../engine/sentence.ts";
import { STATS } from "../../clix/dial.ts";
import { type MonsterFile, monsterFile } from "../../clix/monsters/monster-file.ts";

const count = z.int().min(1).max(9);
const yes = z.literal(true);

function deeds(minion: z.ZodType<MonsterFile>) {
  return z
    .strictObject({
      /** The victim is not taken. */
      stop: yes,
      /** The card's player moves the victim. */
      flee: yes,
      minion,
      reroll: yes,
      speed: count,
      /** How many more victims may be moved. */
      victims: count,
      damage: count,
      tokens: count,
      heal: count,
      clear: yes,
    })
    .partial();
}

export type Deeds = z.output<ReturnType<typeof deeds>>;

const ON_A_VICTIM = ["stop", "flee", "damage", "tokens"] as const;

/** Each moment at which a card can be played, and what a card can do then. */
export const MOMENTS = {
  "opponent-slaying": ON_A_VICTIM,
  "opponent-rescue": ON_A_VICTIM,
  "own-slaying": ["minion", "heal"],
  "own-rescue": ["minion", "heal"],
  "attack-roll": ["reroll"],
  "own-move": ["speed"],
  "opponent-move": ["damage", "tokens"],
  preview: ["heal", "clear"],
  suspense: ["victims"],
} satisfies Record<string, ReadonlyArray<keyof Deeds>>;

export type Moment = keyof typeof MOMENTS;

const modifier = z.strictObject({
  value: oneOf("value", [...STATS, "range", "victim-speed"]),
  by: z.int().min(-9).max(9),
  /** Only for monsters of this class. */
  class: shortText.optional(),
});

export type Modifier = z.output<typeof modifier>;

function twistFields(shelf: Shelf) {
  const minion = shelved(shelf, "minions", "minion", monsterFile).refine(
    ({ dial }) => dial.length === 1,
    "A minion has one click.",
  );
  return z.strictObject({
    name: shortText,
    icon: shortText.optional(),
    text: longText,
    kind: oneOf("kind", ["twist", "clock", "subplot"]).default("twist"),
    when: oneOf("moment", Object.keys(MOMENTS) as Moment[]).optional(),
    /** It works only on a d6 of this or more. */
    roll: z.int().min(2).max(6).optional(),
    does: deeds(minion).default({}),
    /** While a clock or a subplot is in play, for everyone. */
    modifiers: z.array(modifier).max(20).default([]),
    /** A subplot's player may make these on slaying. */
    minions: z.strictObject({ monster: minion, most: count }).optional(),
    /** A subplot's player scores this much more for each victim of an archetype that they name. */
    bounty: z.int().min(1).max(1000).optional(),
  });
}

export type TwistFile = z.output<ReturnType<typeof twistFields>>;

function problemWith({ kind, when, does, modifiers, minions, bounty }: TwistFile): string | undefined {
  const done = Object.keys(does);
  if (kind === "subplot")
    return when || done.length > 0
      ? "A subplot is in play from the start: it has no when or does."
      : undefined;
  if (minions || bounty) return "Only a subplot has minions or a bounty.";
  if (!when) return "It needs a moment, such as when: preview.";
  if (kind === "twist" && modifiers.length > 0) return "Only a clock or a subplot has modifiers.";
  if (kind === "twist" && done.length === 0) return "It does nothing.";
  const possible: readonly string[] = MOMENTS[when];
  const stray = done.find((deed) => !possible.includes(deed));
  if (stray) return `At ${when} a card can do ${listed(possible, "or")}, but not ${stray}.`;
  return does.flee && !does.stop ? "A victim can flee only if the card also has stop: true." : undefined;
}

export function twistFile(shelf: Shelf): z.ZodType<TwistFile> {
  return twistFields(shelf).transform((twist, context) => {
    const problem = problemWith(twist);
    if (problem) context.addIssue(problem);
    return twist;
  });
}
