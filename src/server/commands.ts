import { InputError } from "../engine/errors.ts";
import { hasPrivateKnowledge } from "../engine/game.ts";
import type { Match } from "../engine/match.ts";
import { requireName } from "../engine/names.ts";
import type { Intervention } from "../engine/record.ts";
import { changesBetween, chooseRules, type RuleChange, type RuleChoices } from "../engine/rule-choices.ts";
import type { Seat, Viewer } from "../engine/table.ts";
import { readData } from "../formats/read.ts";
import type { Command, InSightRequest } from "./protocol.ts";
import { Refusal } from "./refusal.ts";
import type { Sitting } from "./sitting.ts";
import { entriesThrough, mayIntervene, seatsUndoneBy, ticketOf } from "./snapshot.ts";

/** Refuses a command that is not this seat's to give, or that was meant for an earlier moment. */
export function checkCommand(sitting: Sitting, seat: Seat, command: Command): void {
  sitting.admit(seat);
  if (!("ticket" in command)) return;
  if (sitting.chair(seat).player !== "here") throw new Refusal(403, `Seat ${seat} is played by a bot.`);
  checkTicket(sitting, seat, command.ticket);
  checkIsWanted(sitting, seat, command);
}

export function checkInSight(sitting: Sitting, command: InSightRequest["command"]): void {
  checkTicket(sitting, null, command.ticket);
  const seat = sitting.seatInSight;
  if (seat === null) throw new InputError("Nothing can be played in everyone's sight just now.");
  checkIsWanted(sitting, seat, command);
}

function checkIsWanted(sitting: Sitting, seat: Seat, command: Command): void {
  if (command.type === "roll" ? !sitting.rollFor(seat) : !sitting.promptFor(seat)) {
    throw new InputError(
      `Seat ${seat} has nothing to ${command.type === "roll" ? "roll" : "decide"} just now.`,
    );
  }
}

export function checkCarryOn(sitting: Sitting, ticket: string): void {
  checkTicket(sitting, null, ticket);
  if (sitting.match.position.request?.kind !== "offer") throw new InputError("No moment is open just now.");
}

function checkTicket(sitting: Sitting, viewer: Viewer, ticket: string): void {
  if (ticket !== ticketOf(sitting, viewer))
    throw new Refusal(409, "The game has moved on since that was chosen.");
}

export function runCommand(sitting: Sitting, seat: Seat, command: Command): void {
  const { match, seating } = sitting;
  const chair = sitting.chair(seat);
  if ("ticket" in command) chair.moves++;
  switch (command.type) {
    case "answer":
      match.answer(seat, command.keys);
      break;
    case "roll":
      match.roll(command.faces);
      break;
    case "delegate": {
      const question = sitting.promptFor(seat)?.question;
      if (!question?.setUp) throw new InputError("Only setting up can be done for you.");
      chair.delegated = { prompt: command.all ? null : question.id, begun: false };
      break;
    }
    case "undo": {
      const seats = seatsUndoneBy(sitting, seat);
      match.undo(seats);
      for (const undone of seats) sitting.chair(undone).delegated = null;
      break;
    }
    case "rewind":
      match.rewind(entriesThrough(sitting, seat, command.line));
      for (const each of seating.chairs) each.delegated = null;
      break;
    case "edit": {
      const edit = readData(command.edit, match.game.referee.edits);
      interveneBetweenActions(sitting, seat, { kind: "edit", edit });
      break;
    }
    case "change-rules":
      interveneBetweenActions(sitting, seat, { kind: "rules", rules: rulesAfter(match, command.changes) });
      break;
    case "end-now":
      match.intervene({ kind: "end" });
      break;
    case "set-asking": {
      const known = match.game.interruptions.map(({ id }) => id);
      chair.asking[requireName("interruption", command.interruption, known)] = command.asking;
      break;
    }
    case "arm":
      chair.armed = command.keys;
      break;
    case "set-own-dice":
      seating.ownDice = command.ownDice;
      break;
  }
}

function interveneBetweenActions(sitting: Sitting, seat: Seat, intervention: Intervention): void {
  const { match } = sitting;
  if (hasPrivateKnowledge(match.game) && !match.position.isOver && !mayIntervene(sitting, seat)) {
    throw new InputError("In a game with secrets, that is done just before an action of your own.");
  }
  match.intervene(intervention);
}

/** The rules in play, with changes. Rules and settings that the game no longer has are left behind. */
function rulesAfter({ game, position }: Match, changes: readonly RuleChange[]): RuleChoices {
  const inPlay = position.box.rules;
  const present = game.rules.flatMap(({ id: rule, settings }) => [
    { rule, value: inPlay.isOn(rule) },
    ...Object.entries(inPlay.choices[rule]?.settings ?? {})
      .filter(([setting]) => setting in settings)
      .map(([setting, value]) => ({ rule, setting, value })),
  ]);
  const { choices } = chooseRules(game.rules, [...present, ...changes]);
  if (changesBetween(inPlay.choices, choices).length === 0) {
    throw new InputError("That leaves the rules as they are.");
  }
  return choices;
}
