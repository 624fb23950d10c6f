import { hasPrivateKnowledge } from "../engine/contract/game.ts";
import type { Input } from "../engine/play/input.ts";
import type { Box, Position } from "../engine/play/position.ts";
import { ratingsOf } from "../engine/play/ratings.ts";
import type { Prompt } from "../engine/procedure.ts";
import { hashText } from "../engine/random.ts";
import type { GameState } from "../engine/table.ts";
import type { Bot } from "./bot.ts";

/** For each table, the index of the option that was taken in a position, by that position's fingerprint. */
const remembered = new WeakMap<Box, Map<number, number>>();
const MOST_REMEMBERED = 200_000;

/**
 * Plays every seat of a search's lines as greedy would. A line's secrets are made up already, so it does not
 * redraw. Lines often meet, and judging costs far more than playing, so it remembers what it chose. It breaks
 * ties by order, which makes remembering change nothing but the time taken.
 */
export class ImaginedPlayer implements Bot {
  readonly copies = "never";
  /** None where seats have secrets: each world draws its own, so lines hardly ever meet. */
  readonly #choices: Map<number, number> | undefined;
  /** Two hashes of the checkpoint and of the inputs since. */
  #low = 0;
  #high = 0;

  constructor(box: Box, checkpoint: GameState) {
    this.#choices = hasPrivateKnowledge(box.game) ? undefined : choicesAt(box);
    this.startFrom(checkpoint);
  }

  startFrom(checkpoint: GameState): void {
    if (!this.#choices) return;
    [this.#low, this.#high] = [1, 2];
    this.#mix(JSON.stringify(checkpoint));
  }

  see(cause: Input | { kind: "begin" }): void {
    if (!this.#choices) return;
    if (cause.kind === "answer") this.#mix(`${cause.seat} ${cause.key}`);
    if (cause.kind === "roll") this.#mix(cause.faces.join());
  }

  choose(position: Position, prompt: Prompt): unknown {
    // The 53 bits that a number can hold.
    const fingerprint = (this.#high >>> 11) * 2 ** 32 + (this.#low >>> 0);
    let index = this.#choices?.get(fingerprint);
    if (index === undefined) {
      const ratings = ratingsOf(position, prompt);
      index = ratings.indexOf(ratings.reduce((a, b) => Math.max(a, b)));
      this.#choices?.set(fingerprint, index);
    }
    return prompt.options[index];
  }

  #mix(text: string): void {
    this.#low = hashText(text, this.#low);
    this.#high = hashText(text, this.#high);
  }
}

function choicesAt(box: Box): Map<number, number> {
  const known = remembered.get(box);
  const choices = known && known.size < MOST_REMEMBERED ? known : new Map<number, number>();
  remembered.set(box, choices);
  return choices;
}
