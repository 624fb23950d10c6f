import type { Game } from "../engine/contract/game.ts";
import { pickOne } from "../engine/random.ts";
import type { Bot } from "./bot.ts";
import { greedy } from "./greedy.ts";
import { type Budget, search } from "./search.ts";

export type { Bot, Budget };

export const DEFAULT_ITERATIONS = 48;

/** What a search has for a decision when people are waiting for it. */
export const TABLE_BUDGET: Budget = { milliseconds: 1000 };

function searchBot(budget: Budget): Bot {
  return { choose: (position, prompt, random) => search(position, prompt, random, budget), copies: "always" };
}

export const BOTS = {
  random: { choose: (_position, prompt, random) => pickOne(random, prompt.options), copies: "never" },
  greedy: { choose: greedy, copies: "to-redraw" },
  search: searchBot({ iterations: DEFAULT_ITERATIONS }),
} satisfies Record<string, Bot>;

export type BotId = keyof typeof BOTS;

export const BOT_IDS = Object.keys(BOTS) as BotId[];

/** Only `search` has a use for a budget. */
export function botOf(id: BotId, budget?: Budget): Bot {
  return id === "search" && budget ? searchBot(budget) : BOTS[id];
}

/** Whether a position must keep a trail for these bots, which costs a copy of the state at every step. */
export function needsTrail({ secrets }: Game, bots: readonly Bot[]): boolean {
  return bots.some(({ copies }) => copies === "always" || (copies === "to-redraw" && secrets !== null));
}
