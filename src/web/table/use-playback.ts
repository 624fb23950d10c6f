import { useEffect, useSyncExternalStore } from "react";
import type { LogLine } from "../../engine/record/chronicle.ts";
import type { GameTable } from "./contract.ts";
import type { Session, SessionState } from "./session.ts";
import { nextViewer } from "./sharing.ts";

/** How long things take, against normal speed. */
export const SPEEDS = { slow: 1.8, normal: 1, fast: 0.4, instant: 0 };
export type Speed = keyof typeof SPEEDS;

const LINE_MS = 600;
const DICE_MS = 1300;

export function hasDice({ sentence }: LogLine): boolean {
  return sentence.some((phrase) => typeof phrase === "object" && "dice" in phrase);
}

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener("visibilitychange", listener);
  return () => document.removeEventListener("visibilitychange", listener);
}

/** How long a line is shown before the next, in milliseconds. */
export function dwellOn(line: LogLine, table: GameTable, speed: Speed): number {
  return SPEEDS[speed] * ((line.event && table.pace?.(line.event)) ?? (hasDice(line) ? DICE_MS : LINE_MS));
}

/** Shows new log lines one by one, and then passes the screen on if it is another player's turn at it. True while it is about to. */
export function usePlayback(session: Session, state: SessionState, table: GameTable, speed: Speed): boolean {
  const { lines, shown, fresh, snapshot, passingTo, sending } = state;
  const last = fresh ? lines[shown - 1] : undefined;
  const dwell = last ? dwellOn(last, table, speed) : 0;
  const behind = shown < lines.length;

  // What happens while the tab is out of sight is kept to be watched.
  const isHidden = useSyncExternalStore(onVisibilityChange, () => document.hidden);

  useEffect(() => {
    if (!behind || isHidden) return;
    const timer = setTimeout(() => session.showLines(speed === "instant" ? Infinity : shown + 1), dwell);
    return () => clearTimeout(timer);
  }, [session, behind, isHidden, shown, dwell, speed]);

  const next =
    behind || sending || passingTo !== null ? snapshot.viewer : nextViewer(snapshot, state.steppedIn);
  const passing = next !== snapshot.viewer;
  const pause = snapshot.hasSecrets && next !== null ? dwell : 0;

  useEffect(() => {
    if (!passing) return;
    const timer = setTimeout(() => session.passTo(next), pause);
    return () => clearTimeout(timer);
  }, [session, passing, next, pause]);
  return passing;
}
