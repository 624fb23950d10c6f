import { type EventKind, eventKinds } from "../../../engine/events.ts";
import type { Phrase, Sentence } from "../../../engine/sentence.ts";
import type { GameEvent, Seat, Viewer } from "../../../engine/table.ts";

/** The words that the log's sentences are made of. */
export interface Teller {
  army(seat: Seat | null): string;
  /** From a hex's name: its city's, if it has one. */
  place(hex: string): string;
  /** A link to a rule, under its own name unless given another. */
  rule(id: string, text?: string): Phrase;
}

type Describe<Data> = (event: GameEvent & Data, tell: Teller) => Sentence | undefined;

const { eventKind, describeEvent } = eventKinds<Teller>();
const openTypes = new Set<string>();

export { describeEvent };

/** Only its own seat is told that it happened. */
export const ownEvent = eventKind;

/** Everyone is told of it, but only its own seat is told what it has under `secret`. */
export function openEvent<Data extends object>(type: string, describe: Describe<Data>): EventKind<Data> {
  openTypes.add(type);
  return eventKind(type, describe);
}

export function eventFor(event: GameEvent & { secret?: unknown }, viewer: Viewer): GameEvent | undefined {
  if (viewer !== null && event.seat === viewer) return event;
  const { secret: _, ...open } = event;
  return openTypes.has(event.type) ? open : undefined;
}
