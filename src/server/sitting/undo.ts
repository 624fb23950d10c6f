import { hasPrivateKnowledge } from "../../engine/contract/game.ts";
import type { Seat } from "../../engine/table.ts";
import { isPlayedByPerson, seatsBeside, seatsElsewhere } from "./seating.ts";
import type { Sitting } from "./sitting.ts";

export interface Undo {
  /** It takes back the last move of any of these. */
  seats: Seat[];
  needsAgreement: boolean;
}

/** What this seat's undo would be, if it has one. Nothing that others have done unseen changes the answer. */
export function undoFor(sitting: Sitting, seat: Seat): Undo | undefined {
  const { match, seating } = sitting;
  if (!isPlayedByPerson(sitting.chair(seat))) return undefined;
  const hasSecrets = hasPrivateKnowledge(match.game);
  const seats = hasSecrets ? [seat] : seatsBeside(seating, seat);
  const [undone, ...later] = match.undoneBy(seats);
  if (undone?.cause.kind !== "answer") return undefined;
  if (undone.cause.secret) return { seats, needsAgreement: false };

  const theirs = later.flatMap(({ cause, opens }) =>
    cause.kind === "answer" && !seats.includes(cause.seat) ? { ...cause, opens } : [],
  );
  if (seatsElsewhere(seating, seat).length === 0) {
    // How an opponent replied says something of what they hide.
    const hasSeenReply =
      hasSecrets && theirs.some(({ opens, secret, offered }) => opens && !secret && !offered);
    return hasSeenReply ? undefined : { seats, needsAgreement: false };
  }
  const { request } = match.position;
  const isStillOwnTurn = request !== undefined && "seat" in request && seats.includes(request.seat);
  return { seats, needsAgreement: !isStillOwnTurn || theirs.some(({ only, offered }) => offered || !only) };
}
