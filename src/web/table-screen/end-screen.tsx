import "./end-screen.css";
import trophy from "icon:laurels-trophy";
import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Luck } from "../../engine/record/history.ts";
import { counted, signed } from "../../engine/sentence.ts";
import type { Outcome } from "../../engine/table.ts";
import type { Snapshot } from "../../server/protocol.ts";
import { onlineApi } from "../online/api.ts";
import { isOnline } from "../table/sharing.ts";
import { Dialog } from "../ui/dialog.tsx";
import { useTableOpener } from "../ui/hooks.ts";
import { Icon } from "../ui/icon.tsx";
import { Alert } from "../ui/page.tsx";
import { lookOf, SeatLabel, verdictOf } from "../ui/seats.tsx";
import { DownloadButton } from "./download-button.tsx";

interface EndScreenProps {
  snapshot: Snapshot;
  outcome: Outcome;
  standings: readonly string[];
  roundName?: string;
  onClose(): void;
}

export function EndScreen({
  snapshot,
  outcome,
  standings,
  roundName = "Round",
  onClose,
}: EndScreenProps): ReactNode {
  const { id, seats, luck, round } = snapshot;
  const opener = useTableOpener();

  function next(): ReactNode {
    const { campaign, rematch, isHost } = snapshot;
    const goTo = (href: string, words: string): ReactNode => (
      <Link href={href} className="button primary">
        {words}
      </Link>
    );
    if (rematch && isOnline(snapshot))
      return goTo(`/tables/${rematch}${location.search}${location.hash}`, "Go to the rematch");
    if (!isHost) return null;
    if (campaign) return goTo(`/campaigns/${campaign}`, "Back to the campaign");
    return (
      <button
        type="button"
        className="button primary"
        disabled={opener.busy}
        onClick={() => opener.open(() => onlineApi.rematch(id))}
      >
        Rematch
      </button>
    );
  }

  const footer = (
    <>
      <Link href="/" className="button">
        Home
      </Link>
      {snapshot.isHost && (
        <Link href={`/replay/${id}`} className="button">
          Replay
        </Link>
      )}
      <DownloadButton table={id}>Download the game</DownloadButton>
      {next()}
    </>
  );
  return (
    <Dialog title={verdictOf(seats, outcome)} onClose={onClose} footer={footer}>
      <p>
        <span className="sentence">{outcome.reason.replace(/\.?$/, ".")}</span>{" "}
        <span className="muted">The game lasted {counted(round, roundName.toLowerCase())}.</span>
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: with many seats it scrolls, so the keyboard must reach it */}
      <ul className="results" tabIndex={0} aria-label="Results">
        {[...seats.keys()].map((seat) => (
          <li key={seat} className={outcome.winners.includes(seat) ? "card winner" : "card"}>
            <div className="push">
              <strong>
                <SeatLabel seats={seats} seat={seat} />{" "}
                {outcome.winners.includes(seat) && <Icon outline={trophy} label="winner" />}
              </strong>
              <p>{standings[seat]}</p>
              <p className="muted">{luckInWords(luck?.[seat])}</p>
            </div>
            <FaceChart faces={luck?.[seat]?.faces ?? []} colour={lookOf(seat).colour} />
          </li>
        ))}
      </ul>
      <Alert>{opener.error}</Alert>
    </Dialog>
  );
}

function luckInWords(luck: Luck | undefined): string {
  if (!luck?.dice) return "Rolled no dice.";
  const { dice, total, expected } = luck;
  return `${counted(dice, "die", "dice")} came to ${total}, against ${expected} expected (${signed(total - expected)}).`;
}

function FaceChart({ faces, colour }: { faces: readonly number[]; colour: string }): ReactNode {
  if (faces.length === 0) return null;
  const most = Math.max(1, ...faces);
  const label = faces.map((count, at) => `${at + 1}: ${counted(count, "time")}`).join(", ");
  return (
    <div className="face-chart" role="img" aria-label={`Faces rolled. ${label}`} title={label}>
      {[...faces.entries()].map(([at, count]) => (
        <span key={at}>
          <i style={{ height: 2 + (38 * count) / most, background: colour }} />
          {at + 1}
        </span>
      ))}
    </div>
  );
}
