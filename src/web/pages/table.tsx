import { type ReactNode, useSyncExternalStore } from "react";
import type { GameDetails } from "../../server/protocol.ts";
import { api } from "../api.ts";
import { WEB_GAMES } from "../games/index.ts";
import { GameContext } from "../rules/rule-link.tsx";
import type { GameTable } from "../table/contract.ts";
import { PassScreen } from "../table/pass-screen.tsx";
import { Session } from "../table/session.ts";
import { TableScreen } from "../table/table-screen.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Pending } from "../ui/page.tsx";

interface Opened {
  session: Session;
  game: GameDetails;
  table: GameTable;
}

async function open(id: string): Promise<Opened> {
  const session = await Session.open(id);
  const gameId = session.getState().snapshot.game;
  const load = WEB_GAMES.find((game) => game.id === gameId)?.load;
  if (!load) throw new Error(`The browser has no table for ${gameId}.`);
  const [game, table] = await Promise.all([api.game(gameId), load()]);
  return { session, game, table };
}

export function TablePage({ id }: { id: string }): ReactNode {
  const { value, error } = useLoaded(id, open);
  return value ? <OpenTable {...value} /> : <Pending error={error} />;
}

function OpenTable({ session, game, table }: Opened): ReactNode {
  const state = useSyncExternalStore(session.subscribe, session.getState);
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
    <GameContext value={game}>
      <TableScreen session={session} state={state} game={game} table={table} />
    </GameContext>
  );
}
