import "./pages.css";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { GameSummary, TableSummary } from "../../server/protocol.ts";
import { api, messageOf } from "../api.ts";
import { useCaller } from "../club/caller.ts";
import { Welcome } from "../club/welcome.tsx";
import { WEB_GAMES, type WebGame } from "../games/index.ts";
import { GameList, useYourGames } from "../online/your-games.tsx";
import { Cover } from "../ui/cover.tsx";
import { useLoaded, useTableOpener } from "../ui/hooks.ts";
import { Alert, Page, Pending } from "../ui/page.tsx";
import { SeatLabel, verdictOf } from "../ui/seats.tsx";
import { Credits } from "./credits.tsx";
import { Campaigns } from "./your-campaigns.tsx";

export function Home(): ReactNode {
  const { role } = useCaller();
  const [removals, setRemovals] = useState(0);
  const { value, error } = useLoaded(String(removals), () =>
    Promise.all([api.games(), role === "host" ? api.tables() : []]),
  );
  const yours = useYourGames(role === "host");
  if (!value) return <Pending error={error} />;
  const [games, tables] = value;
  const offers = WEB_GAMES.flatMap((entry) =>
    games.filter(({ id }) => id === entry.id).map((game) => ({ entry, game })),
  );
  const waiting = yours.filter(({ table }) => table.isYourTurn);
  const describe = (table: TableSummary): ReactNode => <TableWords table={table} />;
  const onRemoved = (): void => setRemovals(removals + 1);
  return (
    <Page title={waiting.length > 0 ? `Your turn (${waiting.length})` : undefined}>
      <div className="hero">
        <h1>Your table, your rules.</h1>
        <p className="muted">
          Tabletop wargames with the rules enforced and every house rule a switch. Play a bot, or friends at
          the same screen or far away.
        </p>
        <Welcome />
      </div>
      <GameList title="Your turn" games={waiting}>
        {describe}
      </GameList>
      <GameList title="Games you have joined" games={yours.filter(({ table }) => !table.isYourTurn)}>
        {describe}
      </GameList>
      <ul className="games">
        {offers.map((offer) => (
          <GameCard key={offer.entry.id} {...offer} />
        ))}
      </ul>
      <Tables title="Games in progress" tables={tables.filter((t) => !t.outcome)} onRemoved={onRemoved} />
      {role !== "visitor" && <Campaigns />}
      <Tables title="Finished games" tables={tables.filter((t) => t.outcome)} onRemoved={onRemoved} />
      {role !== "visitor" && (
        <p>
          <Link href="/replay">Watch a saved game from a file</Link>
        </p>
      )}
      <Credits />
    </Page>
  );
}

function GameCard({ entry, game }: { entry: WebGame; game: GameSummary }): ReactNode {
  const opener = useTableOpener();
  const { role } = useCaller();
  return (
    <li className="game">
      <Cover {...entry.cover} />
      <div className="game-words">
        <h2>{entry.name}</h2>
        <p className="muted">{game.blurb}</p>
        <Alert>{opener.error}</Alert>
        <div className="row">
          {role === "host" && (
            <>
              <button
                type="button"
                className="button primary large"
                aria-label={`Play ${game.name}`}
                disabled={opener.busy}
                onClick={() => opener.open(() => api.create({ game: game.id }))}
              >
                Play
              </button>
              <Link
                href={`/games/${game.id}/new`}
                className="button large"
                aria-label={`Customise ${game.name}`}
              >
                Customise
              </Link>
            </>
          )}
          <Link
            href={`/games/${game.id}/rules`}
            className="button quiet"
            aria-label={`${game.name} rulebook`}
          >
            Rulebook
          </Link>
          {role !== "visitor" && (
            <Link
              href={`/games/${game.id}/workshop`}
              className="button quiet"
              aria-label={`${game.name} workshop`}
            >
              Workshop
            </Link>
          )}
          {role === "host" && (
            <Link href={`/games/${game.id}/lab`} className="button quiet" aria-label={`${game.name} lab`}>
              Lab
            </Link>
          )}
          {role !== "visitor" && entry.builder && (
            <Link href={`/games/${game.id}/forces`} className="button quiet">
              {entry.builder.label}
            </Link>
          )}
        </div>
      </div>
    </li>
  );
}

interface TablesProps {
  title: string;
  tables: readonly TableSummary[];
  onRemoved(): void;
}

function Tables({ title, tables, onRemoved }: TablesProps): ReactNode {
  if (tables.length === 0) return null;
  return (
    <section className="stack tight">
      <h2>{title}</h2>
      <ul className="stack tight">
        {tables.map((table) => (
          <SavedTable key={table.id} table={table} onRemoved={onRemoved} />
        ))}
      </ul>
    </section>
  );
}

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function TableWords({ table, children }: { table: TableSummary; children?: ReactNode }): ReactNode {
  const { seats, outcome, round } = table;
  const game = WEB_GAMES.find((entry) => entry.id === table.game)?.name ?? table.game;
  const stage = round > 0 ? `Round ${round}` : "Setting up";
  return (
    <>
      <div className="push">
        <strong>
          {game} · {table.scenario}
        </strong>
        <p className="row">
          {[...seats.keys()].map((seat) => (
            <SeatLabel key={seat} seats={seats} seat={seat} />
          ))}
        </p>
        {children}
      </div>
      <p className="muted">
        {outcome ? verdictOf(seats, outcome) : stage} · {WHEN.format(new Date(table.updatedAt))}
      </p>
    </>
  );
}

function SavedTable({ table, onRemoved }: { table: TableSummary; onRemoved(): void }): ReactNode {
  const { id, outcome } = table;
  const [doomed, setDoomed] = useState(false);
  const [error, setError] = useState<string>();
  return (
    <li className="card saved-table">
      <TableWords table={table}>
        <Alert>{error}</Alert>
      </TableWords>
      <div className="row">
        {doomed ? (
          <button
            type="button"
            className="button danger"
            onClick={() => api.remove(id).then(onRemoved, (cause: unknown) => setError(messageOf(cause)))}
          >
            Delete for good
          </button>
        ) : (
          <Link href={`/tables/${id}`} className="button">
            {outcome ? "Look back" : "Continue"}
          </Link>
        )}
        {outcome && !doomed && (
          <Link href={`/replay/${id}`} className="button">
            Replay
          </Link>
        )}
        <button type="button" className="button quiet" onClick={() => setDoomed(!doomed)}>
          {doomed ? "Keep" : "Delete"}
        </button>
      </div>
    </li>
  );
}
