import "../online/online.css";
import type { ReactNode } from "react";
import { useState, useSyncExternalStore } from "react";
import { Redirect, useSearchParams } from "wouter";
import { useLocationProperty } from "wouter/use-browser-location";
import type { GameDetails } from "../../server/protocol.ts";
import { api, tableToken } from "../api.ts";
import { useIsHost } from "../club/caller.ts";
import { loadTable } from "../games/index.ts";
import { JoinPage } from "../online/join-page.tsx";
import { Lobby } from "../online/lobby.tsx";
import { TableRules } from "../rules/table-rules.tsx";
import type { GameTable } from "../table/contract.ts";
import { addressOf, keepSeat, seatsKept } from "../table/remembered.ts";
import { Session } from "../table/session.ts";
import { PassScreen } from "../table-screen/pass-screen.tsx";
import { TableScreen } from "../table-screen/table-screen.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Pending, Trouble } from "../ui/page.tsx";

interface Opened {
  session: Session;
  game: GameDetails;
  table: GameTable;
}

async function open(id: string): Promise<Opened> {
  const session = await Session.open(id);
  const { game: gameId, viewer } = session.getState().snapshot;
  const token = tableToken();
  if (token && viewer !== null) keepSeat({ id, token });
  const [game, table] = await Promise.all([api.game(gameId), loadTable(gameId)]);
  return { session, game, table };
}

export function TablePage({ id }: { id: string }): ReactNode {
  const token = useLocationProperty(() => tableToken() ?? "");
  const isHost = useIsHost();
  const own = seatsKept().find((seat) => seat.id === id && (token ? seat.invitation === token : !isHost));
  const [search] = useSearchParams();
  if (own && !search.has("screen")) return <Redirect replace to={addressOf(own)} />;
  return <LinkedTable key={token} id={id} />;
}

function LinkedTable({ id }: { id: string }): ReactNode {
  const { value, error } = useLoaded(id, open);
  return value ? <OpenTable {...value} /> : <Pending error={error} />;
}

function OpenTable({ session, game, table }: Opened): ReactNode {
  const state = useSyncExternalStore(session.subscribe, session.getState);
  const [isWatching, setWatching] = useState(false);
  const isBigScreen = useSearchParams()[0].has("screen");
  const { mayClaim, hasBegun } = state.snapshot;
  if (state.dismissal) return <Trouble message={state.dismissal} />;
  if (state.passingTo !== null) {
    return (
      <PassScreen
        seats={state.snapshot.seats}
        seat={state.passingTo}
        waiting={state.uncovering}
        onConfirm={() => session.confirmPass()}
      />
    );
  }
  return (
    <TableRules game={game} snapshot={state.snapshot}>
      {mayClaim.length > 0 && !isBigScreen && !isWatching ? (
        <JoinPage state={state} game={game} onWatch={() => setWatching(true)} />
      ) : hasBegun ? (
        <TableScreen {...{ session, state, game, table, isBigScreen }} />
      ) : (
        <Lobby {...{ session, state, game, isBigScreen }} />
      )}
    </TableRules>
  );
}
