import { type ReactNode, useState } from "react";
import { counted } from "../../engine/sentence.ts";
import type { Seat } from "../../engine/table.ts";
import type { SeatInfo } from "../../server/protocol.ts";
import type { Session, SessionState } from "../table/session.ts";
import { CopyLink } from "../ui/copy-link.tsx";
import { Confirm, Dialog } from "../ui/dialog.tsx";
import { Alert } from "../ui/page.tsx";
import { seatName, seatsHere } from "../ui/seats.tsx";
import { Invitation, OnlookerLinks, ReachWarning } from "./host-links.tsx";
import { SeatList } from "./seat-list.tsx";

interface PlayersProps {
  session: Session;
  state: SessionState;
  onEndNow(): void;
  onClose(): void;
}

export function PlayersDialog({ session, state, onEndNow, onClose }: PlayersProps): ReactNode {
  const { snapshot, presence } = state;
  const { seats, isHost, viewer, outcome } = snapshot;
  const [isResigning, setResigning] = useState(false);

  function actionsFor(seat: Seat, { player, hasStandIn, hasResigned }: SeatInfo): ReactNode {
    const isOwn = player === "here" && !outcome && !hasResigned;
    const mayHandOver = isOwn ? !hasStandIn : presence?.replaceable.includes(seat);
    return (
      <>
        {isHost && player === "invited" && <Invitation snapshot={snapshot} seat={seat} />}
        {mayHandOver && (
          <button
            type="button"
            className="button"
            aria-label={`Hand to a bot: ${seatName(seats, seat)}`}
            onClick={() => session.send({ type: "hand-over", seat })}
          >
            Hand to a bot
          </button>
        )}
        {isOwn && hasStandIn && (
          <button type="button" className="button" onClick={() => session.send({ type: "take-back", seat })}>
            Take the seat back
          </button>
        )}
        {isOwn && !hasStandIn && seat === viewer && (
          <button type="button" className="button" onClick={() => setResigning(true)}>
            Resign
          </button>
        )}
      </>
    );
  }

  function resign(): void {
    onClose();
    void session.send({ type: "resign" });
  }

  return (
    <Dialog title="Players" onClose={onClose}>
      {isHost && seats.some(({ isEmpty }) => isEmpty) && (
        <>
          <p>Send each player their invitation. It works once, and gives them a link that only they have.</p>
          <ReachWarning />
        </>
      )}
      <SeatList state={state}>{actionsFor}</SeatList>
      {viewer !== null && !outcome && (
        <p className="row">
          <span className="muted push">Out of time?</span>
          <button type="button" className="button" onClick={onEndNow}>
            End on the current standings
          </button>
        </p>
      )}
      <Alert>{state.refusal}</Alert>
      {Boolean(presence?.spectators) && (
        <p className="muted">{counted(presence?.spectators ?? 0, "spectator")} watching.</p>
      )}
      {isHost && <OnlookerLinks snapshot={snapshot} />}
      {!isHost && seatsHere(seats).length > 0 && <OwnLink />}
      {isResigning && (
        <Confirm title="Resign?" action="Resign" onClose={() => setResigning(false)} onConfirm={resign}>
          <p>You give up this game. If others have it still to settle, a bot plays your pieces out.</p>
        </Confirm>
      )}
    </Dialog>
  );
}

export function OwnLink(): ReactNode {
  return (
    <section className="stack tight">
      <h3>Your own link</h3>
      <p className="muted">
        Open it to play on another device. Whoever has it can see your secrets and play your seat.
      </p>
      <CopyLink label="Your own link" link={location.origin + location.pathname + location.hash} />
    </section>
  );
}
