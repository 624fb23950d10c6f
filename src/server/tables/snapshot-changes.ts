/**
 * A snapshot as what has changed since the one before, which is a small part of it. Both ends of a socket use
 * this. The changes are made from the two snapshots alone, so they tell nothing that those would not.
 */

import { must } from "../../engine/errors.ts";
import { changesTo, patched } from "../../engine/record/changes.ts";
import type { Outline, ServerMessage, Snapshot, SnapshotChanges } from "../protocol.ts";

export function outlineIn({ setup: _setup, log: _log, prompt: _prompt, ...outline }: Snapshot): Outline {
  return outline;
}

export function isSameOutline(one: Outline, other: Outline): boolean {
  return one.ticket === other.ticket && changesTo(one, other).patch.length === 0;
}

export function changesSince(before: Outline, { log, prompt, ...outline }: Snapshot): SnapshotChanges {
  let { view } = before;
  const lines = log.lines.map(({ view: next, ...line }) => {
    const board = changesTo({ view }, { view: next }).patch;
    view = next;
    return { ...line, board };
  });
  return { log: { ...log, lines }, outline: changesTo({ ...before, view }, outline).patch, prompt };
}

export type WholeMessage = Exclude<ServerMessage, { type: "changes" }>;

/** Reads one socket's messages, and gives every snapshot whole. */
export class MessageReader {
  #latest: Snapshot | undefined;

  read(text: string): WholeMessage {
    const message: ServerMessage = JSON.parse(text);
    if (message.type !== "snapshot" && message.type !== "changes") return message;
    this.#latest = message.type === "snapshot" ? message.snapshot : this.#after(message);
    return { type: "snapshot", snapshot: this.#latest };
  }

  #after({ log, outline, prompt }: SnapshotChanges): Snapshot {
    const before = outlineIn(must(this.#latest, "snapshot to change"));
    let { view } = before;
    const lines = log.lines.map(({ board, ...line }) => {
      ({ view } = patched({ view }, board));
      return { ...line, view };
    });
    return { ...patched({ ...before, view }, outline), log: { ...log, lines }, prompt };
  }
}
