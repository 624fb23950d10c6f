import { type ReactNode, useEffect, useState } from "react";
import { Link } from "wouter";
import type { TableSummary } from "../../server/protocol.ts";
import { api } from "../api.ts";
import { addressOf, seatsKept } from "../table/remembered.ts";
import { onlineApi } from "./api.ts";

const REFRESH_MS = 30_000;

interface YourGame {
  table: TableSummary;
  address: string;
}

async function load(isHost: boolean): Promise<YourGame[]> {
  const held = seatsKept().filter(({ id }, at, all) => all.findIndex((other) => other.id === id) === at);
  const [joined, hosted] = await Promise.all([
    held.length > 0 ? onlineApi.seats(held) : [],
    isHost ? api.tables() : [],
  ]);
  const isWaitedFor = ({ isYourTurn, seats }: TableSummary): boolean =>
    isYourTurn && seats.some(({ player }) => player === "invited");
  return [
    ...hosted.filter(isWaitedFor).map((table) => ({ table, address: `/tables/${table.id}` })),
    ...joined.flatMap((table) =>
      held.filter(({ id }) => id === table.id).map((link) => ({ table, address: addressOf(link) })),
    ),
  ];
}

/** The games that were joined from this browser, and the host's in which somebody elsewhere is waiting for them. */
export function useYourGames(isHost: boolean): YourGame[] {
  const [games, setGames] = useState<YourGame[]>([]);
  useEffect(() => {
    // A failure leaves the list as it was, until the next try.
    const refresh = (): unknown => load(isHost).then(setGames, () => {});
    const timer = setInterval(refresh, REFRESH_MS);
    window.addEventListener("focus", refresh);
    refresh();
    return () => {
      clearInterval(timer);
      window.removeEventListener("focus", refresh);
    };
  }, [isHost]);
  return games;
}

interface GameListProps {
  title: string;
  games: readonly YourGame[];
  children(table: TableSummary): ReactNode;
}

export function GameList({ title, games, children }: GameListProps): ReactNode {
  if (games.length === 0) return null;
  return (
    <section className="stack tight" aria-label={title}>
      <h2>{title}</h2>
      <ul className="stack tight">
        {games.map(({ table, address }) => (
          <li key={address} className="card listing">
            {children(table)}
            <Link href={address} className={table.isYourTurn ? "button primary" : "button"}>
              {table.isYourTurn ? "Take your turn" : table.outcome ? "Look back" : "Open"}
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
