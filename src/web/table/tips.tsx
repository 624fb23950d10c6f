import { type ReactNode, useEffect } from "react";
import type { Setup } from "../../engine/game.ts";
import { useRemembered } from "../ui/hooks.ts";

interface TipsProps {
  table: string;
  tips: Setup["tips"];
  /** The id of the prompt on show. */
  prompt: string | undefined;
  /** The types of the events that have been shown. */
  events: readonly string[];
}

/** A scenario's tips, each due when its cue first comes up. The newest shows, and unread ones wait behind it. */
export function Tips({ table, tips, prompt, events }: TipsProps): ReactNode {
  const [memory, remember] = useRemembered(`tips:${table}`, { met: [] as number[], open: [] as number[] });
  const due = tips.findIndex(
    ({ when }, at) => !memory.met.includes(at) && (when === prompt || events.includes(when)),
  );
  useEffect(() => {
    if (due >= 0) remember({ met: [...memory.met, due], open: [due, ...memory.open] });
  }, [due, memory, remember]);

  const [newest, ...waiting] = memory.open;
  return (
    <div className="tips" aria-live="polite">
      {newest !== undefined && (
        <div className="card tip">
          <p>
            <strong>Tip</strong> {tips[newest]?.text}{" "}
            <button
              type="button"
              className="rule-link"
              onClick={() => remember({ ...memory, open: waiting })}
            >
              {waiting.length > 0 ? `Next tip (${waiting.length} more)` : "Got it"}
            </button>
          </p>
        </div>
      )}
    </div>
  );
}
