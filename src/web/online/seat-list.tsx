import type { ReactNode } from "react";
import type { Seat } from "../../engine/table.ts";
import type { Presence, SeatInfo } from "../../server/protocol.ts";
import type { SessionState } from "../table/session.ts";
import { SeatLabel } from "../ui/seats.tsx";

function statusOf(info: SeatInfo, isPresent: boolean): string | undefined {
  if (info.hasResigned) return "Resigned";
  const where = info.isEmpty ? "Yet to join" : isPresent ? "Here" : "Away";
  if (info.hasStandIn) return `${where}, and a bot is playing`;
  return info.player === "invited" ? where : undefined;
}

/** Whether the person at another screen has the table open. */
export function PresenceDot({
  info,
  seat,
  presence,
}: {
  info?: SeatInfo;
  seat: Seat;
  presence: Presence | null;
}): ReactNode {
  if (info?.player !== "invited" || !presence) return null;
  const isPresent = presence.present.includes(seat);
  const status = statusOf(info, isPresent);
  return <span className="presence" role="img" aria-label={status} title={status} data-present={isPresent} />;
}

interface SeatListProps {
  state: SessionState;
  /** What can be done about a seat. */
  children?(seat: Seat, info: SeatInfo): ReactNode;
}

export function SeatList({ state: { snapshot, presence }, children }: SeatListProps): ReactNode {
  return (
    <ul className="seat-list" aria-label="Players">
      {[...snapshot.seats.entries()].map(([seat, info]) => (
        <li key={seat} className="card">
          <p className="row">
            <strong className="push">
              <SeatLabel seats={snapshot.seats} seat={seat} />
            </strong>
            <span className="muted">{statusOf(info, presence?.present.includes(seat) ?? false)}</span>
          </p>
          <div className="row">{children?.(seat, info)}</div>
        </li>
      ))}
    </ul>
  );
}
