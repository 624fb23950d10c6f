/** Requests that the people at other screens must accept. One lapses if the game moves on. */
import { InputError, must } from "../../engine/errors.ts";
import type { Sentence } from "../../engine/sentence.ts";
import type { Seat, Viewer } from "../../engine/table.ts";
import type { RequestView } from "../protocol.ts";
import { Refusal } from "../refusal.ts";
import type { Party } from "./party.ts";
import { type Motion, type Proposal, seatsElsewhere } from "./seating.ts";
import type { Act, Sitting } from "./sitting.ts";
import { undoFor } from "./undo.ts";

/** With nobody elsewhere to ask, it is done at once. */
export function propose(sitting: Sitting, seat: Seat, motion: Motion): Act {
  const { seating, talk, match } = sitting;
  if (seatsElsewhere(seating, seat).length === 0) return () => carryOut(sitting, seat, motion);
  if (seating.proposal) throw new Refusal(409, "Another request is waiting for an answer.");
  return () => {
    talk.notice(seat, `asks to ${wishOf(motion)}.`);
    seating.proposal = {
      number: talk.count,
      seat,
      motion,
      accepted: [],
      entries: match.record.entries.length,
    };
  };
}

/** A party answers for all its seats. The one that asked can only withdraw. */
export function reply(sitting: Sitting, party: Party, number: number, accepts: boolean): Act {
  const { seating, talk } = sitting;
  const { proposal } = seating;
  if (proposal?.number !== number) throw new Refusal(409, "That request is no longer open.");
  const asked = sitting.yetToAgree.filter((seat) => party.seats.includes(seat));
  const isWithdrawn = !accepts && party.seats.includes(proposal.seat);
  const speaker = isWithdrawn ? proposal.seat : asked[0];
  if (speaker === undefined) throw new InputError("That request is not waiting for you.");
  return () => {
    talk.notice(speaker, isWithdrawn ? "withdraws the request." : accepts ? "accepts." : "declines.");
    proposal.accepted.push(...asked);
    if (accepts) carryOutIfAgreed(sitting);
    else seating.proposal = null;
  };
}

export function carryOutIfAgreed(sitting: Sitting): void {
  const { proposal } = sitting.seating;
  if (!proposal || sitting.yetToAgree.length > 0) return;
  sitting.seating.proposal = null;
  carryOut(sitting, proposal.seat, proposal.motion);
}

export function carryOut(sitting: Sitting, seat: Seat, motion: Motion): void {
  const { match, seating } = sitting;
  switch (motion.kind) {
    case "undo": {
      const { seats } = must(undoFor(sitting, seat), "undo");
      match.undo(seats);
      for (const undone of seats) sitting.chair(undone).delegated = null;
      break;
    }
    case "rewind":
      match.rewind(motion.entries);
      // Or they would play straight on again.
      for (const chair of seating.chairs) Object.assign(chair, { delegated: null, orders: null });
      break;
    case "own-dice":
      seating.ownDice = true;
      break;
    case "intervene":
      match.intervene(motion.cause);
      break;
  }
}

export function requestFor(sitting: Sitting, viewer: Viewer): RequestView | null {
  const { proposal } = sitting.seating;
  if (!proposal) return null;
  const { number, seat, motion } = proposal;
  const lines = linesOf(sitting, proposal, viewer);
  return { number, seat, wish: wishOf(motion), lines, waitingFor: sitting.yetToAgree };
}

function wishOf(motion: Motion): string {
  if (motion.kind === "undo") return "take back their last move, and all that followed it";
  if (motion.kind === "rewind") return "rewind the game to an earlier line";
  if (motion.kind === "own-dice") return "let people roll their own dice and type them in";
  if (motion.cause.kind === "edit") return "make a referee's change";
  return motion.cause.kind === "rules" ? "change the rules" : "end the game on the current standings";
}

/** In the viewer's own log's words: the line that a rewind goes back to, or the lines that a change would add. */
function linesOf(sitting: Sitting, { motion }: Proposal, viewer: Viewer): Sentence[] {
  const chronicle = sitting.chronicle(viewer);
  if (motion.kind === "rewind") return [chronicle.lastWithin(motion.entries) ?? ["The start of the game."]];
  return motion.kind === "intervene" && motion.cause.kind !== "end" ? chronicle.foretell(motion) : [];
}
