import type { ReactNode } from "react";
import type { GameDetails } from "../../server/protocol.ts";
import { useIsHost } from "../club/caller.ts";
import type { Session, SessionState } from "../table/session.ts";
import { Alert, Page } from "../ui/page.tsx";
import { seatsHere } from "../ui/seats.tsx";
import { onlineApi } from "./api.ts";
import { Chat } from "./chat.tsx";
import { Invitation, OnlookerLinks, ReachWarning } from "./host-links.tsx";
import { OwnLink } from "./players-dialog.tsx";
import { QrCode } from "./qr-code.tsx";
import { RulesSummary } from "./rules-summary.tsx";
import { SeatList } from "./seat-list.tsx";

interface LobbyProps {
  session: Session;
  state: SessionState;
  game: GameDetails;
  isBigScreen: boolean;
}

/** A game that is waiting for its players to join. */
export function Lobby({ session, state, game, isBigScreen }: LobbyProps): ReactNode {
  const { snapshot, setup } = state;
  const { id, isHost, seats } = snapshot;
  // The big screen looks through the club's link, even in the host's browser.
  const mayBegin = useIsHost() && (isHost || isBigScreen);
  return (
    <Page title={`${game.name} · Waiting for players`}>
      <div className={isBigScreen ? "big-lobby" : "one-column"}>
        {isBigScreen && <QrCode />}
        <div className="stack">
          <h1>
            {game.name}: {setup.name}
          </h1>
          <p>
            {isBigScreen && "Scan the code to take a seat and choose your force. "}
            The game begins when everyone has joined.
          </p>
          {mayBegin && <ReachWarning />}
          <SeatList state={state}>
            {(seat, { player }) =>
              isHost && player === "invited" && <Invitation snapshot={snapshot} seat={seat} />
            }
          </SeatList>
          <Alert>{state.offline ? "The server cannot be reached. Reconnecting…" : state.refusal}</Alert>
          {mayBegin && (
            <p className="row">
              <button
                type="button"
                className="button"
                onClick={() => onlineApi.begin(id).catch((error) => session.report(error))}
              >
                Begin now
              </button>
              <span className="muted">Bots play the empty seats until somebody takes them.</span>
            </p>
          )}
          {isHost && <OnlookerLinks snapshot={snapshot} />}
          {!isBigScreen && <Chat session={session} state={state} />}
          {!isHost && seatsHere(seats).length > 0 && <OwnLink />}
          <RulesSummary game={game} rules={snapshot.rules} />
        </div>
      </div>
    </Page>
  );
}
