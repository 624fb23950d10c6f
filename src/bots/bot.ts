import type { Position } from "../engine/play/position.ts";
import type { Prompt } from "../engine/procedure.ts";
import type { Random } from "../engine/random.ts";

export interface Bot {
  /** Gives one of the prompt's options, and leaves the position as it was. */
  choose(position: Position, prompt: Prompt, random: Random): unknown;
  /** When it copies the position, which must then keep a trail. */
  copies: "never" | "to-redraw" | "always";
}
