/** Each command is checked first, changing nothing, and gives the act that carries it out. */

import { hasPrivateKnowledge } from "../../engine/contract/game.ts";
import { readOrders } from "../../engine/contract/standing-orders.ts";
import { InputError } from "../../engine/errors.ts";
import { requireName } from "../../engine/names.ts";
import type { Match } from "../../engine/record/match.ts";
import type { Intervention } from "../../engine/record/record.ts";
import {
  amendRules,
  changesBetween,
  type RuleChange,
  type RuleChoices,
  todaysChoices,
} from "../../engine/rule-choices.ts";
import type { Seat } from "../../engine/table.ts";
import { readData } from "../../formats/reading/read.ts";
import type { Command, Move, SeatCommand } from "../protocol.ts";
import { Refusal } from "../refusal.ts";
import { handOver, resign, takeBack } from "./attendance.ts";
import type { Eyes } from "./party.ts";
import { carryOut, propose, reply } from "./proposals.ts";
import { isPlayedByPerson } from "./seating.ts";
import type { Act, Sitting } from "./sitting.ts";
import { actorFor, entriesThrough, mayIntervene, ticketOf } from "./snapshot.ts";
import { undoFor } from "./undo.ts";

/** `present` are the seats whose people are watching the table. */
export function planCommand(sitting: Sitting, eyes: Eyes, command: Command, present: readonly Seat[]): Act {
  const { party, viewer } = eyes;
  if (!party.isHost && party.seats.length === 0) throw new Refusal(403, "Spectators can only watch.");
  if (command.type === "say") return () => sitting.talk.say(viewer ?? party.seats[0] ?? null, command.text);
  if (sitting.seating.lobby) throw new InputError("The game has not begun.");
  switch (command.type) {
    case "reply":
      return reply(sitting, party, command.request, command.accepts);
    case "hand-over":
      return handOver(sitting, party, command.seat, present);
    case "take-back":
      return takeBack(sitting, party, command.seat);
    case "carry-on":
      checkTicket(sitting, eyes, command.ticket);
      if (sitting.match.position.request?.kind !== "offer")
        throw new InputError("No moment is open just now.");
      return () => sitting.carryOn(party.seats);
  }
  if (viewer !== null && !isPlayedByPerson(sitting.chair(viewer)))
    throw new Refusal(403, `Seat ${viewer} is being played by a bot.`);
  if ("ticket" in command) return planMove(sitting, eyes, command);
  if (viewer === null) throw new InputError("That is done from a seat.");
  return planForSeat(sitting, viewer, command);
}

function checkTicket(sitting: Sitting, eyes: Eyes, ticket: string): void {
  if (ticket !== ticketOf(sitting, eyes))
    throw new Refusal(409, "The game has moved on since that was chosen.");
}

function planMove(sitting: Sitting, eyes: Eyes, move: Move): Act {
  checkTicket(sitting, eyes, move.ticket);
  const seat = actorFor(sitting, eyes);
  if (seat === null) throw new InputError("Nothing can be played in everyone's sight just now.");
  const question = sitting.promptFor(seat)?.question;
  if (move.type === "roll" ? !sitting.rollFor(seat) : !question) {
    throw new InputError(`Seat ${seat} has nothing to ${move.type === "roll" ? "roll" : "decide"} just now.`);
  }
  if (move.type === "delegate" && !question?.setUp)
    throw new InputError("Only setting up can be done for you.");
  return () => {
    const chair = sitting.chair(seat);

    if (move.type === "answer") sitting.match.answer(seat, move.keys);
    else if (move.type === "roll") sitting.match.roll(move.faces);
    else chair.delegated = { prompt: (!move.all && question?.id) || null, begun: false };
    // Only now, so that an illegal move changes nothing.
    chair.moves++;
    chair.awaitedSince = null;
  };
}

function planForSeat(sitting: Sitting, seat: Seat, command: SeatCommand): Act {
  const { match, seating } = sitting;
  const { game } = match;
  const chair = sitting.chair(seat);
  switch (command.type) {
    case "undo": {
      const undo = undoFor(sitting, seat);
      if (!undo) throw new InputError(NO_UNDO);
      return undo.needsAgreement
        ? propose(sitting, seat, { kind: "undo" })
        : () => carryOut(sitting, seat, { kind: "undo" });
    }
    case "rewind":
      return propose(sitting, seat, { kind: "rewind", entries: entriesThrough(sitting, seat, command.line) });
    case "edit": {
      const edit = readData(command.edit, game.referee.edits);
      // Before it is tried, since the reason for a refusal would tell the secret.
      if ((game.secrets?.touchedBy?.(edit) ?? seat) !== seat)
        throw new Refusal(403, "That is hidden from you, so only its own player can change it.");
      return intervene(sitting, seat, { kind: "edit", edit });
    }
    case "change-rules":
      return intervene(sitting, seat, { kind: "rules", rules: rulesAfter(match, command.changes) });
    case "end-now":
      return intervene(sitting, seat, { kind: "end" });
    case "resign":
      return resign(sitting, seat);
    case "set-asking": {
      const known = game.interruptions.map(({ id }) => id);
      const interruption = requireName("interruption", command.interruption, known);
      return () => Object.assign(chair.asking, { [interruption]: command.asking });
    }
    case "arm":
      return () => Object.assign(chair, { armed: command.keys });
    case "set-orders": {
      const orders = command.orders && readOrders(game, match.position.table, command.orders);
      return () => Object.assign(chair, { orders });
    }
    case "set-own-dice":
      if (command.ownDice) return propose(sitting, seat, { kind: "own-dice" });
      return () => Object.assign(seating, { ownDice: false });
  }
}

const NO_UNDO =
  "Undo goes back only as far as the last die or revealed secret, and with secrets, an opponent's last move.";

function intervene(sitting: Sitting, seat: Seat, cause: Intervention): Act {
  const { match } = sitting;
  const mustWait = cause.kind !== "end" && hasPrivateKnowledge(match.game) && !match.position.isOver;
  if (mustWait && !mayIntervene(sitting, seat)) {
    throw new InputError("In a game with secrets, that is done just before an action of your own.");
  }
  return propose(sitting, seat, { kind: "intervene", cause, events: match.rehearse(cause).events });
}

function rulesAfter({ game, record }: Match, changes: readonly RuleChange[]): RuleChoices {
  const inPlay = record.checkpoint.rules;
  const { choices } = amendRules(game.rules, inPlay, changes);
  if (changesBetween(todaysChoices(game.rules, inPlay), choices).length === 0) {
    throw new InputError("That leaves the rules as they are.");
  }
  return choices;
}
