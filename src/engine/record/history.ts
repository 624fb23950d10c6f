import jsonPatch from "fast-json-patch";
import { sum } from "../lists.ts";
import { copyData } from "../plain-data.ts";
import type { GameState, Seat } from "../table.ts";
import type { Checkpoint, Entry, GameRecord } from "./record.ts";

export function applyEntry(state: GameState, entry: Entry): void {
  // Patches are copied, or the state would adopt their values and later entries would rewrite them.
  if (entry.patch) jsonPatch.applyPatch(state, copyData(entry.patch));
}

/** The state after the first `count` entries, from the recorded changes alone. */
export function stateAfter(record: GameRecord, count = record.entries.length): GameState {
  const from = count >= record.checkpoint.entries ? record.checkpoint : { entries: 0, state: record.start };
  const state = copyData(from.state);
  for (const entry of record.entries.slice(from.entries, count)) applyEntry(state, entry);
  return state;
}

/** The latest checkpoint within the first `count` entries. */
export function checkpointWithin(record: GameRecord, count: number): Checkpoint {
  if (count >= record.checkpoint.entries) return record.checkpoint;
  return checkpointAmong(record, record.entries.slice(0, count));
}

/** Of a record whose own checkpoint may be an earlier one. */
export function latestCheckpoint(record: GameRecord): Checkpoint {
  const isLatest = record.entries.slice(record.checkpoint.entries).every((entry) => !entry.checkpoint);
  return isLatest ? record.checkpoint : checkpointAmong(record, record.entries);
}

function checkpointAmong(record: GameRecord, kept: readonly Entry[]): Checkpoint {
  const entries = kept.findLastIndex((entry) => entry.checkpoint) + 1;
  const change = kept.findLast(({ cause }) => cause.kind === "rules")?.cause;
  return {
    entries,
    state: stateAfter(record, entries),
    rules: change?.kind === "rules" ? change.rules : record.rules,
  };
}

/** How many prompts had more than one legal answer. */
export function decisionsIn(record: GameRecord): number {
  return record.entries.filter(({ cause }) => cause.kind === "answer" && !cause.only).length;
}

export interface Luck {
  dice: number;
  total: number;
  expected: number;
  /** How often each face came up, from 1. */
  faces: number[];
}

export function luckOf(record: GameRecord, seat: Seat): Luck {
  const luck: Luck = { dice: 0, total: 0, expected: 0, faces: [] };
  for (const { cause } of record.entries) {
    if (cause.kind !== "roll" || cause.seat !== seat || cause.draw) continue;
    luck.dice += cause.faces.length;
    luck.total += sum(cause.faces);
    luck.expected += (cause.faces.length * (cause.sides + 1)) / 2;
    while (luck.faces.length < cause.sides) luck.faces.push(0);
    for (const face of cause.faces) luck.faces[face - 1] = (luck.faces[face - 1] ?? 0) + 1;
  }
  return luck;
}
