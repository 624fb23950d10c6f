import type { Outcome, Seat } from "../../engine/table.ts";
import type { SeatInfo, TableSummary } from "../protocol.ts";
import { isEmpty } from "./attendance.ts";
import type { Sitting } from "./sitting.ts";

/** What is stored for listing a table. Its seats are as the host sees them. */
export interface Listing extends Pick<TableSummary, "game" | "scenario" | "seats" | "round" | "outcome"> {
  awaited: Seat[];
}

export function listingOf(sitting: Sitting): Listing {
  const { game, record, position } = sitting.match;
  return {
    game: game.id,
    scenario: record.setup.name,
    seats: seatsOf(sitting),
    round: position.table.state.round,
    outcome: outcomeOf(sitting),
    awaited: sitting.awaited,
  };
}

export function seatsOf(sitting: Sitting): SeatInfo[] {
  return sitting.seating.chairs.map((chair, seat) => ({
    name: sitting.forceName(seat),
    player: chair.player,
    ...(chair.person !== null && { person: chair.person }),
    ...(isEmpty(chair) && { isEmpty: true }),
    ...(chair.hasStandIn && { hasStandIn: true }),
    ...(chair.hasResigned && { hasResigned: true }),
  }));
}

export function outcomeOf({ match: { position } }: Sitting): Outcome | null {
  return position.isOver ? position.table.state.outcome : null;
}
