import type { BotId } from "../bots/bots.ts";
import { Chronicle } from "../engine/chronicle.ts";
import { InputError } from "../engine/errors.ts";
import { hasPrivateKnowledge } from "../engine/game.ts";
import type { Match } from "../engine/match.ts";
import { unaskedAnswer } from "../engine/offer.ts";
import type { Prompt, Roll } from "../engine/procedure.ts";
import type { Seat, Viewer } from "../engine/table.ts";
import type { Chance } from "./chance.ts";
import { Refusal } from "./refusal.ts";
import { askingOf, botFor, type Chair, type Seating } from "./seating.ts";

export interface BotTurn {
  bot: BotId;
  prompt: Prompt;
}

/** A match and the players around it, in memory. It knows nothing of storage or of time. */
export class Sitting {
  readonly match: Match;
  readonly seating: Seating;
  readonly #chance: Chance;
  readonly #chronicles = new Map<Viewer, Chronicle>();

  constructor(match: Match, seating: Seating, chance: Chance) {
    this.match = match;
    this.seating = seating;
    this.#chance = chance;
  }

  chair(seat: Seat): Chair {
    const { chairs } = this.seating;
    const chair = chairs[seat];
    if (!chair) throw new InputError(`There is no seat ${seat}: the seats are 0 to ${chairs.length - 1}.`);
    return chair;
  }

  /** Refuses to look through the eyes of a bot that has something to hide. */
  admit(viewer: Viewer): void {
    if (viewer === null || this.chair(viewer).player === "here" || !hasPrivateKnowledge(this.match.game))
      return;
    throw new Refusal(403, `Seat ${viewer} is a bot's, and what it knows is secret.`);
  }

  chronicle(viewer: Viewer): Chronicle {
    const { game, content, record } = this.match;
    const chronicle = this.#chronicles.get(viewer) ?? new Chronicle(game, content, viewer);
    this.#chronicles.set(viewer, chronicle);
    return chronicle.catchUp(record);
  }

  /** The prompt that the person in this seat has to answer, if any. */
  promptFor(viewer: Viewer): Prompt | undefined {
    const prompt = viewer === null ? undefined : this.match.position.promptFor(viewer);
    return prompt && !this.#botFor(prompt) ? prompt : undefined;
  }

  /** The dice that the person in this seat has to roll, if any. */
  rollFor(viewer: Viewer): Roll | undefined {
    const { request } = this.match.position;
    return request?.kind === "roll" && request.seat === viewer ? request : undefined;
  }

  /** Of several people at one screen, the one who is awaited for something that the others may watch. */
  get seatInSight(): Seat | null {
    const { request } = this.match.position;
    const people = this.seating.chairs.filter(({ player }) => player === "here");
    if (!this.match.game.secrets || people.length < 2) return null;
    if (request?.kind === "roll") return request.seat;
    return request?.kind === "prompt" && request.question.inSight && this.promptFor(request.seat)
      ? request.seat
      : null;
  }

  get botTurns(): BotTurn[] {
    return this.match.position.prompts.flatMap((prompt) => {
      const bot = this.#botFor(prompt);
      return bot ? { bot, prompt } : [];
    });
  }

  /** Plays on until a person or a bot is needed. */
  advance(): void {
    this.match.advance(
      (roll) => this.#diceFor(roll),
      (prompt) => this.#waives(prompt),
      (seat) => this.chair(seat).armed,
    );
    for (const { seat } of this.match.position.prompts) {
      if (this.promptFor(seat)) this.chair(seat).delegated = null;
    }
  }

  /** Every person who has yet to answer the open offer lets it go by. */
  carryOn(): void {
    const { position } = this.match;
    for (const prompt of position.prompts.filter(({ seat }) => this.promptFor(seat))) {
      position.pick(prompt, unaskedAnswer(prompt, this.chair(prompt.seat).armed));
    }
  }

  /** All that was delegated at once counts as one move, so that one undo takes it back. */
  answerForBot(seat: Seat, key: string): void {
    const { delegated } = this.chair(seat);
    if (!delegated?.begun) this.match.answer(seat, [key]);
    else if (!this.match.position.answer(seat, key)) throw new Error(`The answer "${key}" is not legal`);
    if (delegated) delegated.begun = true;
  }

  #botFor(prompt: Prompt): BotId | undefined {
    return botFor(this.chair(prompt.seat), prompt, this.match.position.isMidChoice(prompt.seat));
  }

  #diceFor(roll: Roll): number[] | undefined {
    const isByHand =
      this.seating.ownDice && this.chair(roll.seat).player === "here" && roll.count > 0 && !roll.draw;
    return isByHand ? undefined : this.#chance.dice(this.match.record, roll);
  }

  #waives(prompt: Prompt): boolean {
    const { seat, about, options, question } = prompt;
    const { interruption } = question;
    const chair = this.chair(seat);
    if (!interruption || chair.player !== "here") return false;
    // A pause only hides a hand from other people, so one person among bots is not asked what is settled already.
    const isSettled = options.length === 1 || unaskedAnswer(prompt, chair.armed) !== unaskedAnswer(prompt);
    if (isSettled && this.seating.chairs.every((other) => other === chair || other.player !== "here"))
      return true;
    const asking = askingOf(chair, interruption.id);
    if (asking !== "when-it-helps") return asking === "never";
    return !interruption.couldHelp(this.match.position.tableFor(seat), about, seat);
  }
}
