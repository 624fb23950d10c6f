/** People coming and going: their links, joining, standing in and resigning. */
import { InputError } from "../../engine/errors.ts";
import type { Seat, Viewer } from "../../engine/table.ts";
import type { LinkHolder } from "../protocol.ts";
import { Refusal } from "../refusal.ts";
import type { Party } from "./party.ts";
import { carryOutIfAgreed } from "./proposals.ts";
import { type Chair, isBotSeat, isPlayedByPerson, seatsWhere } from "./seating.ts";
import type { Act, Sitting } from "./sitting.ts";

/** How long a game must have waited for somebody before a player other than the host may replace them. */
const PATIENCE_MS = 24 * 60 * 60_000;

/** The link that it replaces stops working. If somebody was playing with that one, everyone is told. */
export function issueLink(sitting: Sitting, holder: LinkHolder, link: string): Act {
  if (typeof holder !== "number") {
    return () => {
      sitting.seating.links[holder] = link;
    };
  }
  const chair = sitting.chair(holder);
  if (chair.player !== "invited") throw new InputError(`Seat ${holder} is not an invited one.`);
  return () => {
    if (chair.hasJoined) sitting.talk.notice(holder, "is sent a new link by the host, and must join again.");
    Object.assign(chair, { link, hasJoined: false });
  };
}

/** The host has seen the invitation, so joining swaps it for a `link` that only the player has. */
export function join(sitting: Sitting, party: Party, seat: Seat, person: string, link: string): Act {
  const chair = sitting.chair(seat);
  if (!party.mayClaim.includes(seat)) throw new Refusal(409, "That seat is taken, or is not for this link.");
  return () => {
    Object.assign(chair, { link, person, hasJoined: true, hasStandIn: chair.hasResigned });
    sitting.talk.notice(seat, "joins the game.");
    if (!sitting.seating.chairs.some(isEmpty)) sitting.seating.lobby = null;
  };
}

export function isEmpty({ player, hasJoined }: Chair): boolean {
  return player === "invited" && !hasJoined;
}

/** Bots stand in at the seats that are still empty, until somebody takes them. */
export function begin({ seating }: Sitting): Act {
  if (!seating.lobby) throw new Refusal(409, "The game has already begun.");
  return () => {
    seating.lobby = null;
    for (const chair of seating.chairs.filter(isEmpty)) chair.hasStandIn = true;
  };
}

/** Other people's seats that this party may hand to a bot. */
export function replaceableBy({ seating, match }: Sitting, party: Party, present: readonly Seat[]): Seat[] {
  if (match.position.isOver || seating.lobby) return [];
  const hasStalled = ({ awaitedSince }: Chair): boolean =>
    party.seats.length > 0 && awaitedSince !== null && Date.now() - awaitedSince > PATIENCE_MS;
  return seatsWhere(
    seating,
    (chair, seat) =>
      isPlayedByPerson(chair) &&
      ![...present, ...party.seats].includes(seat) &&
      (party.isHost || hasStalled(chair)),
  );
}

export function handOver(sitting: Sitting, party: Party, seat: Seat, present: readonly Seat[]): Act {
  const chair = sitting.chair(seat);
  if (!isPlayedByPerson(chair)) throw new InputError("A bot is already playing that seat.");
  const isOwn = party.seats.includes(seat);
  if (!isOwn && !replaceableBy(sitting, party, present).includes(seat)) {
    throw new Refusal(
      403,
      "A seat is handed to a bot only while its player is away: by the host, or by anyone who has waited a day.",
    );
  }
  const by: Viewer = isOwn ? seat : party.isHost ? null : (party.seats[0] ?? null);
  return () => {
    sitting.talk.notice(by, `hands ${isOwn ? "their seat" : sitting.forceName(seat)} to a bot.`);
    standIn(sitting, seat);
  };
}

export function takeBack(sitting: Sitting, party: Party, seat: Seat): Act {
  const chair = sitting.chair(seat);
  if (!party.seats.includes(seat)) throw new Refusal(403, `Seat ${seat} is not yours.`);
  if (chair.hasResigned) throw new InputError("You have resigned.");
  if (!chair.hasStandIn) throw new InputError("No bot is playing your seat.");
  return () => {
    chair.hasStandIn = false;
    sitting.talk.notice(seat, "takes their seat back from the bot.");
  };
}

/** It ends the game unless others have it still to settle, and then a bot plays the pieces out. */
export function resign(sitting: Sitting, seat: Seat): Act {
  const { seating, match } = sitting;
  if (match.position.isOver) throw new InputError("The game is over.");
  const left = seatsWhere(seating, ({ hasResigned }, other) => other !== seat && !hasResigned);
  const goesOn = left.length > 1 && left.some((other) => !isBotSeat(sitting.chair(other)));
  return () => {
    sitting.talk.notice(seat, "resigns.");
    if (goesOn) {
      sitting.chair(seat).hasResigned = true;
      standIn(sitting, seat);
    } else {
      seating.proposal = null;
      match.intervene({
        kind: "resign",
        outcome: { winners: left, reason: `${sitting.forceName(seat)} resigned.` },
      });
    }
  };
}

function standIn(sitting: Sitting, seat: Seat): void {
  Object.assign(sitting.chair(seat), { hasStandIn: true, delegated: null, orders: null });
  if (sitting.seating.proposal?.seat === seat) sitting.seating.proposal = null;
  carryOutIfAgreed(sitting);
}
