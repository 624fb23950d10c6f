/** Whose eyes the screen should have, when people share it. */
import type { Seat, Viewer } from "../../engine/table.ts";
import type { Snapshot } from "../../server/protocol.ts";
import { seatsHere } from "../ui/seats.tsx";

/** Somebody plays or watches at another screen than this. */
export function isOnline({ seats, isHost }: Snapshot): boolean {
  return !isHost || seats.some(({ player }) => player === "invited");
}

export function waitedForHere({ seats, waitingFor }: Snapshot): Seat[] {
  return seatsHere(seats).filter((seat) => waitingFor.includes(seat) && !seats[seat]?.hasStandIn);
}

/** An interruption is open to people who share the screen. They look on together, and do not pass it round. */
export function isOpenToAll(snapshot: Snapshot): boolean {
  return (
    snapshot.moment !== null && seatsHere(snapshot.seats).length > 1 && waitedForHere(snapshot).length > 0
  );
}

/** `steppedIn` says that the viewer asked for the screen, to answer an open interruption. */
export function nextViewer(snapshot: Snapshot, steppedIn: boolean): Viewer {
  const { viewer } = snapshot;
  const wanted = waitedForHere(snapshot);
  const isWanted = wanted.some((seat) => seat === viewer);
  if (isOpenToAll(snapshot)) return steppedIn && isWanted ? viewer : null;
  if (isWanted) return viewer;
  return snapshot.inSight === null ? (wanted[0] ?? viewer) : null;
}
