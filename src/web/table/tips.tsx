import { type ReactNode, useEffect } from "react";
import type { Setup } from "../../engine/game.ts";
import { useRemembered } from "../ui/hooks.ts";

const MOST_AT_ONCE = 2;

interface TipsProps {
  table: string;
  tips: Setup["tips"];
  /** The id of the prompt on show. */
  prompt: string | undefined;
  /** The types of the events that have been shown. */
  events: readonly string[];
}

/** A scenario's tips, each from when its cue first comes up until it is dismissed or newer ones push it out. */
export function Tips({ table, tips, prompt, events }: TipsProps): ReactNode {
  const [memory, remember] = useRemembered(`tips:${table}`, { met: [] as number[], open: [] as number[] });
  const due = tips.findIndex(
    ({ when }, at) => !memory.met.includes(at) && (when === prompt || events.includes(when)),
  );
  useEffect(() => {
    if (due >= 0) remember({ met: [...memory.met, due], open: [due, ...memory.open].slice(0, MOST_AT_ONCE) });
  }, [due, memory, remember]);

  return (
    <div className="tips" aria-live="polite">
      {memory.open.map((at) => (
        <div key={at} className="card tip">
          <p>
            <strong>Tip</strong> {tips[at]?.text}
          </p>
          <button
            type="button"
            className="button quiet"
            aria-label="Dismiss this tip"
            onClick={() => remember({ ...memory, open: memory.open.filter((other) => other !== at) })}
          >
            ×
          </button>
        </div>
      ))}
    </div>
  );
}
