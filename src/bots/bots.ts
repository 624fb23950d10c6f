import type { Position } from "../engine/position.ts";
import type { Prompt } from "../engine/procedure.ts";
import type { Random } from "../engine/random.ts";
import { pickOne } from "../engine/random.ts";
import { greedy } from "./greedy.ts";

export interface Bot {
  /** Gives one of the prompt's options, and leaves the position as it was. */
  choose(position: Position, prompt: Prompt, random: Random): unknown;
  /** Whether it needs a position that keeps its trail, in a game with secrets. */
  redraws: boolean;
}

export const BOTS = {
  random: { choose: (_position, prompt, random) => pickOne(random, prompt.options), redraws: false },
  greedy: { choose: greedy, redraws: true },
} satisfies Record<string, Bot>;

export type BotId = keyof typeof BOTS;

export const BOT_IDS = Object.keys(BOTS) as BotId[];
