import { type ReactNode, useEffect, useRef } from "react";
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

/** A scenario's tips. One about a prompt shows while that prompt first does; ones about events queue to be read. */
export function Tips({ table, tips, prompt, events }: TipsProps): ReactNode {
  const [done, setDone] = useRemembered<number[]>(`tips:${table}`, []);
  const unread = [...tips.entries()].filter(([at]) => !done.includes(at));
  const [onPrompt] = unread.find(([, { when }]) => when === prompt) ?? [];
  const queue = unread.flatMap(([at, { when }]) => (at !== onPrompt && events.includes(when) ? [at] : []));
  const [showing, ...waiting] = onPrompt === undefined ? queue : [onPrompt, ...queue];

  const lastOnPrompt = useRef(onPrompt);
  useEffect(() => {
    const last = lastOnPrompt.current;
    lastOnPrompt.current = onPrompt;
    if (last !== undefined && last !== onPrompt && !done.includes(last)) setDone([...done, last]);
  }, [onPrompt, done, setDone]);

  return (
    <div className="tips" aria-live="polite">
      {showing !== undefined && (
        <p className="card tip">
          <strong>Tip</strong> {tips[showing]?.text}{" "}
          <button type="button" className="rule-link" onClick={() => setDone([...done, showing])}>
            {waiting.length > 0 ? `Next tip (${waiting.length} more)` : "Got it"}
          </button>
        </p>
      )}
    </div>
  );
}
