import { eventKinds } from "../../../engine/events.ts";
import type { Phrase } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";

/** The words that the log's sentences are made of. */
export interface Teller {
  /** Of a figure, a chest, a token, a door or an artifact. */
  name(piece: string): string;
  side(seat: Seat | null): string;
  /** A link to a rule, under its own name unless given another. */
  rule(id: string, text?: string): Phrase;
}

export const { eventKind, describeEvent } = eventKinds<Teller>();
