import type { RuleChoices } from "../rule-choices.ts";
import type { GameEvent, GameState } from "../table.ts";
import { changesTo } from "./changes.ts";
import { checkpointWithin, stateAfter } from "./history.ts";
import type { Cause, Entry, GameRecord } from "./record.ts";

/** Keeps a record in step with a game's state, and tracks how much of it has still to be stored. */
export class Recorder {
  readonly record: GameRecord;
  #recorded: GameState;
  #stored: number;

  constructor(record: GameRecord) {
    this.record = record;
    this.#recorded = stateAfter(record);
    this.#stored = record.entries.length;
  }

  /** Whether this is the recorded state, and these are the events recorded since the checkpoint. */
  matches(state: GameState, events: GameEvent[]): boolean {
    const { entries, checkpoint } = this.record;
    const recorded = entries.slice(checkpoint.entries).flatMap((entry) => entry.events ?? []);
    return changesTo([this.#recorded, recorded], [state, events]).patch.length === 0;
  }

  /** Adds an entry whose patch leads to `state`. Given the `rules`, that state is a checkpoint. */
  append(entry: Entry, state: GameState, rules?: RuleChoices): void {
    const { patch, version } = changesTo(this.#recorded, state);
    this.#recorded = version;
    const { entries } = this.record;
    entries.push({ ...entry, ...(patch.length > 0 && { patch }), ...(rules && { checkpoint: true }) });
    if (rules) this.record.checkpoint = { entries: entries.length, state: this.#recorded, rules };
  }

  /** Adds an entry that changes nothing. */
  note(cause: Cause): void {
    this.record.entries.push({ cause });
  }

  /** Keeps only the first `count` entries. */
  truncate(count: number): void {
    this.record.checkpoint = checkpointWithin(this.record, count);
    this.record.entries.length = count;
    this.#recorded = stateAfter(this.record);
    this.#stored = Math.min(this.#stored, count);
  }

  /** The index of the first entry that differs from when this was last called. */
  takeUnstored(): number {
    const from = this.#stored;
    this.#stored = this.record.entries.length;
    return from;
  }
}
