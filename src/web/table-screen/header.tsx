import "./header.css";
import type { ReactNode } from "react";
import type { Seat } from "../../engine/table.ts";
import type { Presence, SeatInfo } from "../../server/protocol.ts";
import { PresenceDot } from "../online/seat-list.tsx";
import { Brand } from "../ui/page.tsx";
import { lookOf, SeatLabel } from "../ui/seats.tsx";

interface HeaderProps {
  title: string;
  round: number;
  roundName?: string;
  seats: readonly SeatInfo[];
  standings: readonly string[];
  acting?: readonly Seat[];
  presence?: Presence | null;
  /** They follow the seats. */
  children?: ReactNode;
}

export function Header(props: HeaderProps): ReactNode {
  const { title, round, roundName = "Round", seats, standings, acting = [], presence = null } = props;
  return (
    <header className="top-bar table-header">
      <Brand />
      <h1>
        <span>{title} · </span>
        {round > 0 ? `${roundName} ${round}` : "Set-up"}
      </h1>
      <ul className="seats" aria-label="Seats">
        {[...seats.keys()].map((seat) => (
          <li
            key={seat}
            aria-current={acting.includes(seat)}
            style={{ borderColor: acting.includes(seat) ? lookOf(seat).colour : undefined }}
          >
            <SeatLabel seats={seats} seat={seat} />
            <PresenceDot info={seats[seat]} seat={seat} presence={presence} />
            <strong>{standings[seat]}</strong>
          </li>
        ))}
      </ul>
      {props.children}
    </header>
  );
}
