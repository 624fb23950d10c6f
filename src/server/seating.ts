import * as z from "zod";
import { BOT_IDS, type BotId } from "../bots/bots.ts";
import type { Prompt } from "../engine/procedure.ts";
import type { Asking, Player } from "./protocol.ts";

export const player = z.enum(["here", ...BOT_IDS]) satisfies z.ZodType<Player>;
export const asking = z.enum(["always", "when-it-helps", "never"]) satisfies z.ZodType<Asking>;

const chair = z.object({
  player,
  asking: z.record(z.string(), asking).default({}),
  /** The keys of options to be taken for its player, at an interruption that they let go by. */
  armed: z.array(z.string()).default([]),
  /** How many moves its player has made, undone or not. It is what makes each ticket good only once. */
  moves: z.int().default(0),
  /** "Do it for me": the one kind of set-up prompt that was handed over, or null for all of them. */
  delegated: z.object({ prompt: z.string().nullable(), begun: z.boolean() }).nullable().default(null),
});

/** Who sits where and how they like to play. It is stored, so a new field needs a default. */
export const seating = z.object({
  ownDice: z.boolean(),
  chairs: z.array(chair),
  /** The id of the campaign that it was started from. */
  campaign: z.string().nullable().default(null),
});

export type Chair = z.output<typeof chair>;
export type Seating = z.output<typeof seating>;

export function askingOf(chair: Chair | undefined, interruption: string): Asking {
  return chair?.asking[interruption] ?? "when-it-helps";
}

/** The bot that answers this prompt; undefined if a person does. A bot finishes a choice that it began. */
export function botFor(
  { player, delegated }: Chair,
  { question }: Prompt,
  isMidChoice: boolean,
): BotId | undefined {
  if (player !== "here") return player;
  if (!delegated || !question.setUp) return undefined;
  const isCovered = (delegated.prompt ?? question.id) === question.id || (delegated.begun && isMidChoice);
  return isCovered ? "greedy" : undefined;
}
