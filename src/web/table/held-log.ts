/** The part of a table's log that this screen holds. Lines keep their numbers, however few have been fetched. */
import type { LogLine } from "../../engine/record/chronicle.ts";
import type { LogPage, Snapshot } from "../../server/protocol.ts";

const UNFETCHED: LogLine = { seat: null, sentence: [] };

export interface HeldLog {
  lines: readonly LogLine[];
  /** The lines before this one are blanks, until they are asked for. */
  first: number;
  /** How many lines have been played back. */
  shown: number;
  /** The last line shown has only just happened. */
  fresh: boolean;
}

export function openedWith({ from, lines, unseen }: Snapshot["log"]): HeldLog {
  const all = [...Array<LogLine>(from).fill(UNFETCHED), ...lines];
  return { lines: all, first: from, shown: unseen ?? all.length, fresh: false };
}

export function withLater(held: HeldLog, log: Snapshot["log"]): HeldLog {
  if (log.unseen !== undefined) return openedWith(log);
  const lines = [...held.lines.slice(0, log.from), ...log.lines];
  const read = Math.min(lines.length, held.shown);
  // The first new line is shown at once, so that a player's own move never waits.
  const starts = read === held.lines.length && read < lines.length;
  return { lines, first: held.first, shown: starts ? read + 1 : read, fresh: starts || held.fresh };
}

/** A page that no longer joins on, since the log has been undone meanwhile, is dropped. */
export function withEarlier(held: HeldLog, { from, lines }: LogPage): Pick<HeldLog, "lines" | "first"> {
  if (from + lines.length !== held.first) return { lines: held.lines, first: held.first };
  return { lines: held.lines.toSpliced(from, lines.length, ...lines), first: from };
}
