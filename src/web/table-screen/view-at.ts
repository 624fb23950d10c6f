import type { LogLine } from "../../engine/record/chronicle.ts";
import type { GameTable } from "../table/contract.ts";

/** The board at a line of the log, and before its cause. Undefined for a line too old to have kept its view. */
export function viewAt(
  lines: readonly LogLine[],
  at: number,
  table: GameTable,
): { view: unknown; before: unknown } | undefined {
  const after = lines[at]?.view;
  if (!after) return undefined;
  // Lines with one cause carry equal views.
  const text = JSON.stringify(after);
  const differs = ({ view }: LogLine): boolean => JSON.stringify(view) !== text;
  const before = lines.slice(0, at).findLast(differs)?.view ?? after;
  const later = lines.slice(at + 1);
  const end = later.findIndex(differs);
  const pending = later.slice(0, end < 0 ? undefined : end).flatMap(({ event }) => event ?? []);
  return { view: (pending.length > 0 && table.partway?.(before, after, pending)) || after, before };
}
