import type { ReactNode } from "react";
import type { Session, SessionState } from "../table/session.ts";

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
