import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { TableSummary } from "../../server/protocol.ts";
import { api, messageOf } from "../api.ts";
import { WEB_GAMES } from "../games/index.ts";
import { Alert } from "../ui/page.tsx";
import { SeatLabel, verdictOf } from "../ui/seats.tsx";

/** A club's list grows every week, so only the latest are shown at first. */
const SHOWN_AT_FIRST = 6;

interface TablesProps {
  title: string;
  tables: readonly TableSummary[];
  onRemoved(): void;
}

export function SavedTables({ title, tables, onRemoved }: TablesProps): ReactNode {
  const [isWhole, setWhole] = useState(false);
  if (tables.length === 0) return null;
  const shown = isWhole ? tables : tables.slice(0, SHOWN_AT_FIRST);
  return (
    <section className="stack tight">
      <h2>{title}</h2>
      <ul className="stack tight">
        {shown.map((table) => (
          <SavedTable key={table.id} table={table} onRemoved={onRemoved} />
        ))}
      </ul>
      {shown.length < tables.length && (
        <button type="button" className="button quiet" onClick={() => setWhole(true)}>
          Show all {tables.length}
        </button>
      )}
    </section>
  );
}

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function TableWords({ table, children }: { table: TableSummary; children?: ReactNode }): ReactNode {
  const { seats, outcome, round } = table;
  const { name: game = table.game, roundName = "Round" } =
    WEB_GAMES.find(({ id }) => id === table.game) ?? {};
  const stage = round > 0 ? `${roundName} ${round}` : "Setting up";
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
    <li className="card listing">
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
