import cog from "icon:cog";
import book from "icon:open-book";
import people from "icon:three-friends";
import whistle from "icon:whistle";
import type { ReactNode } from "react";
import type { Presence, Snapshot } from "../../server/protocol.ts";
import { PresenceDot } from "../online/seat-list.tsx";
import { Icon } from "../ui/icon.tsx";
import { Brand } from "../ui/page.tsx";
import { lookOf, SeatLabel } from "../ui/seats.tsx";

interface HeaderProps {
  title: string;
  roundName?: string;
  snapshot: Snapshot;
  presence: Presence | null;
  standings: readonly string[];
  refereeing: boolean;
  onRules(): void;
  onPlayers(): void;
  onSettings(): void;
  onReferee(): void;
}

export function Header({
  title,
  roundName = "Round",
  snapshot,
  presence,
  standings,
  refereeing,
  ...on
}: HeaderProps): ReactNode {
  const { seats, waitingFor, round, viewer, outcome } = snapshot;
  return (
    <header className="top-bar table-header">
      <Brand />
      <h1>
        <span>{title} · </span>
        {round > 0 ? `${roundName} ${round}` : "Set-up"}
      </h1>
      <button type="button" className="button tool" onClick={on.onRules}>
        <Icon outline={book} />
        <span>Rules in play</span>
      </button>
      <ul className="seats" aria-label="Seats">
        {[...seats.keys()].map((seat) => (
          <li
            key={seat}
            aria-current={waitingFor.includes(seat)}
            style={{ borderColor: waitingFor.includes(seat) ? lookOf(seat).colour : undefined }}
          >
            <SeatLabel seats={seats} seat={seat} />
            <PresenceDot info={seats[seat]} seat={seat} presence={presence} />
            <strong>{standings[seat]}</strong>
          </li>
        ))}
      </ul>
      <button type="button" className="button tool" onClick={on.onPlayers}>
        <Icon outline={people} />
        <span>Players</span>
      </button>
      <button type="button" className="button tool" onClick={on.onSettings}>
        <Icon outline={cog} />
        <span>Settings</span>
      </button>
      {viewer !== null && !outcome && (
        <button type="button" className="button tool" aria-pressed={refereeing} onClick={on.onReferee}>
          <Icon outline={whistle} />
          <span>Referee</span>
        </button>
      )}
    </header>
  );
}
