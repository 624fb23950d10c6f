import type { BotId } from "../../bots/bots.ts";
import { InputError, must } from "../../engine/errors.ts";
import { unaskedAnswer } from "../../engine/offer.ts";
import type { Prompt, Roll } from "../../engine/procedure.ts";
import { Chronicle } from "../../engine/record/chronicle.ts";
import type { Match } from "../../engine/record/match.ts";
import type { Seat, Viewer } from "../../engine/table.ts";
import type { Chance } from "../chance.ts";
import {
  askingOf,
  botFor,
  type Chair,
  isBotSeat,
  isPlayedByPerson,
  type Seating,
  seatsElsewhere,
  seatsWhere,
} from "./seating.ts";
import { Talk } from "./talk.ts";

export interface BotTurn {
  bot: BotId;
  prompt: Prompt;
}

/** A change to a sitting that has been checked, and is yet to be made. */
export type Act = () => void;

/** A match and the players around it, in memory. It knows nothing of storage or of connections. */
export class Sitting {
  readonly seating: Seating;
  readonly talk: Talk;
  #match: Match;
  readonly #chance: Chance;
  readonly #chronicles = new Map<Viewer, Chronicle>();

  constructor(match: Match, seating: Seating, chance: Chance, talk = new Talk()) {
    this.#match = match;
    this.seating = seating;
    this.talk = talk;
    this.#chance = chance;
  }

  get match(): Match {
    return this.#match;
  }

  /** Before the game begins, puts another set-up in its place. */
  setUpAgain(match: Match): void {
    this.#match = match;
    this.#chronicles.clear();
  }

  chair(seat: Seat): Chair {
    const { chairs } = this.seating;
    const chair = chairs[seat];
    if (!chair) throw new InputError(`There is no seat ${seat}: the seats are 0 to ${chairs.length - 1}.`);
    return chair;
  }

  forceName(seat: Seat): string {
    return must(this.match.record.setup.seats[seat], "seat").force.name;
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

  /** Of several people at the host's screen, the one who is awaited for something that the others may watch. */
  get seatInSight(): Seat | null {
    const { request } = this.match.position;
    const people = seatsWhere(this.seating, ({ player }) => player === "here");
    if (!this.match.game.secrets || people.length < 2) return null;
    if (!request || !("seat" in request) || !people.includes(request.seat)) return null;
    return request.kind === "roll" || this.promptFor(request.seat)?.question.inSight ? request.seat : null;
  }

  /** Those who have not yet accepted the open request. */
  get yetToAgree(): Seat[] {
    const { proposal } = this.seating;
    if (!proposal) return [];
    return seatsElsewhere(this.seating, proposal.seat).filter((seat) => !proposal.accepted.includes(seat));
  }

  /** The people that the table is waiting for: to agree to a request if one is open, and otherwise to play. */
  get awaited(): Seat[] {
    if (this.seating.proposal) return this.yetToAgree;
    return seatsWhere(this.seating, (_, seat) => Boolean(this.promptFor(seat) ?? this.rollFor(seat)));
  }

  /** Bots hold still while a request is open, or their moves would make it lapse. */
  get botTurns(): BotTurn[] {
    return this.match.position.prompts.flatMap((prompt) => {
      const bot = this.#botFor(prompt);
      return bot && (!this.seating.proposal || this.chair(prompt.seat).delegated) ? { bot, prompt } : [];
    });
  }

  /** Plays on until a person or a bot is needed. */
  advance(): void {
    const { match, seating } = this;
    if (seating.lobby) return;
    do {
      match.advance(
        (roll) => this.#diceFor(roll),
        (prompt) => this.#waives(prompt),
        (seat) => this.chair(seat).armed,
      );
    } while (this.#obeyOrders());
    if (seating.proposal && seating.proposal.entries !== match.record.entries.length) {
      this.talk.notice(seating.proposal.seat, "gets no answer: the game has moved on.");
      seating.proposal = null;
    }
    const { awaited } = this;
    for (const [seat, chair] of seating.chairs.entries()) {
      if (this.promptFor(seat)) chair.delegated = null;
      chair.awaitedSince = awaited.includes(seat) ? (chair.awaitedSince ?? Date.now()) : null;
    }
  }

  /** Each of these people who has yet to answer the open offer lets it go by. */
  carryOn(seats: readonly Seat[]): void {
    for (const prompt of seats.flatMap((seat) => this.promptFor(seat) ?? [])) {
      this.match.position.pick(prompt, unaskedAnswer(prompt, this.chair(prompt.seat).armed));
    }
  }

  /** All that was delegated at once counts as one move, so that one undo takes it back. */
  answerForBot(seat: Seat, key: string): void {
    const { delegated } = this.chair(seat);
    if (!delegated?.begun) this.match.answer(seat, [key]);
    else if (!this.match.position.answer(seat, key)) throw new Error(`The answer "${key}" is not legal`);
    if (delegated) delegated.begun = true;
  }

  /** Drops orders whose occasion is over, and gives one answer under the rest. False if there was none to give. */
  #obeyOrders(): boolean {
    const { game, position } = this.match;
    for (const [seat, chair] of this.seating.chairs.entries()) {
      if (!chair.orders || !game.standingOrders) continue;
      const { settings, occasion } = chair.orders;
      const now = game.standingOrders.occasion(position.table);
      if (occasion !== null && occasion !== now) chair.orders = null;
      const prompt = chair.orders && now !== null ? this.promptFor(seat) : undefined;
      const option = prompt && game.standingOrders.answer(position.tableFor(seat), prompt, settings);
      if (!prompt || option === undefined) continue;
      position.pick(prompt, option);
      return true;
    }
    return false;
  }

  #botFor(prompt: Prompt): BotId | undefined {
    return botFor(this.chair(prompt.seat), prompt, this.match.position.isMidChoice(prompt.seat));
  }

  #diceFor(roll: Roll): number[] | undefined {
    const isByHand =
      this.seating.ownDice && isPlayedByPerson(this.chair(roll.seat)) && roll.count > 0 && !roll.draw;
    return isByHand ? undefined : this.#chance.dice(this.match.record, roll);
  }

  #waives(prompt: Prompt): boolean {
    const { seat, about, options, question } = prompt;
    const { interruption } = question;
    const chair = this.chair(seat);
    if (!interruption || !isPlayedByPerson(chair)) return false;
    // A pause only hides a hand from other people, so one person among bots is not asked what is settled already.
    const isSettled = options.length === 1 || unaskedAnswer(prompt, chair.armed) !== unaskedAnswer(prompt);
    if (isSettled && this.seating.chairs.every((other) => other === chair || isBotSeat(other))) return true;
    const asking = askingOf(chair, interruption.id);
    if (asking !== "when-it-helps") return asking === "never";
    return !interruption.couldHelp(this.match.position.tableFor(seat), about, seat);
  }
}
