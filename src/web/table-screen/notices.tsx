import type { ReactNode } from "react";
import type { Session, SessionState } from "../table/session.ts";
import "./notices.css";
import type { LogLine } from "../../engine/record/chronicle.ts";
import { hasDice } from "../table/use-playback.ts";
import { SentenceText } from "../ui/sentence-text.tsx";

export function Notices({ session, state }: { session: Session; state: SessionState }): ReactNode {
  const message = state.offline
    ? "The server cannot be reached. Your game is saved; reconnecting…"
    : (state.refusal ?? state.snapshot.trouble);
  if (!message) return null;
  return (
    <div className="alert stage-notice" role="alert">
      {message}
      {message === state.refusal && (
        <button
          type="button"
          className="button quiet"
          aria-label="Dismiss"
          onClick={() => session.report(null)}
        >
          ×
        </button>
      )}
    </div>
  );
}

/** Shows a roll over the board for a moment. The log reads it out. */
export function DiceToast({ line }: { line: LogLine }): ReactNode {
  if (!hasDice(line)) return null;
  return (
    <p className="dice-toast" aria-hidden="true">
      <SentenceText sentence={line.sentence} plain />
    </p>
  );
}
