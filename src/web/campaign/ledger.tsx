import { type ReactNode, useState } from "react";
import type { EntryView } from "../../server/campaigns/protocol.ts";
import { useIsHost } from "../club/caller.ts";
import { SentenceText } from "../ui/sentence-text.tsx";
import type { CampaignPage } from "./contract.ts";
import { CorrectionDialog } from "./correction.tsx";
import { useDesk } from "./desk.ts";

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

/** The latest first. Given a `member`, only its own history. */
export function Ledger({ page, member }: { page: CampaignPage; member?: string }): ReactNode {
  const { campaign, touched } = useDesk();
  const isHost = useIsHost();
  const [correcting, setCorrecting] = useState<EntryView | null>(null);
  const entries = campaign.entries
    .map((entry) => ({
      ...entry,
      lines: entry.lines.filter((line) => (member ?? line.member) === line.member),
    }))
    .filter(({ lines }) => member === undefined || lines.length > 0);
  return (
    <>
      <ol className="ledger stack tight" aria-label={member ? "History" : "Ledger"}>
        {entries.toReversed().map((entry, at) => (
          <li key={entry.number} className={entry.struck ? "card struck" : "card"}>
            <details
              open={entry.problems.length > 0 || entry.number === touched[0] || (at === 0 && !touched[0])}
            >
              <summary>
                <Heading entry={entry} isChanged={touched.indexOf(entry.number) > 0} />
              </summary>
              <Body entry={entry} />
            </details>
            {isHost && (
              <button
                type="button"
                className="button quiet"
                aria-label={`Correct entry ${entry.number}`}
                onClick={() => setCorrecting(entry)}
              >
                Correct…
              </button>
            )}
          </li>
        ))}
      </ol>
      {correcting && <CorrectionDialog entry={correcting} page={page} onClose={() => setCorrecting(null)} />}
    </>
  );
}

function Heading({ entry, isChanged }: { entry: EntryView; isChanged: boolean }): ReactNode {
  const { number, title, struck, earlier, problems, at } = entry;
  return (
    <>
      <strong>
        {number}. {title}
      </strong>{" "}
      {(struck || earlier.length > 0) && <span className="badge">{struck ? "Struck out" : "Corrected"}</span>}{" "}
      {isChanged && <span className="badge">Changed by the correction</span>}{" "}
      {problems.length > 0 && <span className="badge misfit">No longer fits</span>}{" "}
      <span className="muted">{DAY.format(new Date(earlier[0]?.at ?? at))}</span>
    </>
  );
}

function Body({ entry: { note, problems, lines, earlier } }: { entry: EntryView }): ReactNode {
  const members = [...new Set(lines.map(({ member }) => member))];
  return (
    <div className="stack tight entry-body">
      {note && <p className="entry-note">{note}</p>}
      {problems.map((problem) => (
        <p key={problem} className="alert">
          {problem}
        </p>
      ))}
      <div className="entry-lines">
        {members.map((member) => (
          <div key={member}>
            {members.length > 1 && <p className="eyebrow">{member}</p>}
            <ul>
              {[...lines.filter((line) => line.member === member).entries()].map(([key, { sentence }]) => (
                <li key={key}>
                  <SentenceText sentence={sentence} />
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
      {[...earlier.entries()].map(([key, was]) => (
        <p key={key} className="muted">
          {key === 0 ? "First written" : "Corrected"} on {DAY.format(new Date(was.at))}: {was.title}
          {was.note && ` (${was.note})`}
        </p>
      ))}
    </div>
  );
}
