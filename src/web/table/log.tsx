import "./log.css";
import { memo, type ReactNode, useState } from "react";
import type { LogLine } from "../../engine/record/chronicle.ts";
import { lookOf, SeatMark } from "../ui/seats.tsx";
import { SentenceText } from "../ui/sentence-text.tsx";

const PAGE = 80;

interface LogProps {
  lines: readonly LogLine[];
  /** The lines before this one have not been fetched. */
  first: number;
  shown: number;
  picked: number | undefined;
  onPick(line: number): void;
  onWantEarlier(): void;
}

export function Log({ lines, first, shown, picked, onPick, onWantEarlier }: LogProps): ReactNode {
  const [limit, setLimit] = useState(PAGE);
  const from = Math.max(first, shown - limit);
  const latestFirst = [...lines.entries()].slice(from, shown).reverse();

  function showEarlier(): void {
    setLimit(limit + PAGE);
    if (first > 0 && shown - limit - PAGE < first) onWantEarlier();
  }

  return (
    <section className="card log">
      <h2 className="eyebrow">Log · pick a line to look back</h2>
      <div role="log" aria-label="Log">
        <ol>
          {latestFirst.map(([at, line]) => (
            <Line key={at} at={at} line={line} isPicked={at === picked} onPick={onPick} />
          ))}
        </ol>
      </div>
      {shown === 0 && <p className="muted">Nothing has happened yet.</p>}
      {from > 0 && (
        <button type="button" className="button quiet" onClick={showEarlier}>
          Show earlier lines
        </button>
      )}
    </section>
  );
}

type LineProps = { at: number; line: LogLine; isPicked: boolean } & Pick<LogProps, "onPick">;

const Line = memo(function Line({ at, line: { seat, sentence }, isPicked, onPick }: LineProps): ReactNode {
  return (
    <li style={{ borderLeftColor: seat === null ? undefined : lookOf(seat).colour }}>
      {seat !== null && <SeatMark seat={seat} />}
      <SentenceText sentence={sentence} />
      <button
        type="button"
        className="log-pick"
        aria-label={`See the board at line ${at + 1}`}
        aria-pressed={isPicked}
        onClick={() => {
          onPick(at);
          // On a phone, the board is far above the log.
          scrollTo({ top: 0 });
        }}
      />
    </li>
  );
});
