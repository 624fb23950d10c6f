import { asTyped } from "../../engine/content/loose.ts";
import { fitsRoll } from "../../engine/dice.ts";
import { must } from "../../engine/errors.ts";
import { matchName } from "../../engine/names.ts";
import type { Fields } from "../../engine/plain-data.ts";
import { copyData } from "../../engine/plain-data.ts";
import { type Box, Position, type Trail, tableOn } from "../../engine/play/position.ts";
import type { Prompt } from "../../engine/procedure.ts";
import { isForced, keysOf, optionFor } from "../../engine/question.ts";
import type { GameEvent, GameState, Seat } from "../../engine/table.ts";
import type { Path } from "../reading/data.ts";
import { eventMismatchOf, keysLike, mismatchOf } from "./matching.ts";

/** The game did not go as the case says. `path` leads from the step to the part that was wrong. */
export class Disagreement extends Error {
  readonly path: Path;

  constructor(message: string, path: Path = []) {
    super(message);
    this.path = path;
  }
}

const MOST_UNASKED_MOVES = 10_000;
const MOST_KEYS_LISTED = 60;

/** A position played from a case's script. Each method throws a Disagreement if the game goes otherwise. */
export class Rehearsal {
  /** Each step that has asked for anything, with all that it has been given. */
  readonly actions: Trail[] = [];
  readonly #box: Box;
  #position: Position;
  /** Those since the last `expect`. */
  #events: GameEvent[] = [];
  #eventsBeforeAction = 0;
  #isMidAction = false;

  constructor(box: Box, state: GameState) {
    this.#box = box;
    this.#position = this.#positionAt(state);
  }

  get position(): Position {
    return this.#position;
  }

  answer(key: string, seat?: Seat): void {
    this.#runOn(
      (forced) => (seat ?? forced.seat) !== forced.seat || this.#optionFor(forced, key) === undefined,
    );
    const prompt = this.#promptFor(seat, `"${key}" cannot be answered.`);
    const option = this.#optionFor(prompt, key);
    if (option === undefined) throw this.#disagreement(`"${key}" is not legal.`, seat);
    this.#pick(prompt, option);
  }

  roll(faces: number[]): void {
    this.#runOn(() => true);
    const { request } = this.#position;
    if (request?.kind !== "roll" || !fitsRoll(request, faces)) {
      throw this.#disagreement(`The dice [${faces.join(", ")}] are not wanted.`);
    }
    this.#position.roll(faces);
    this.#isMidAction = this.#position.request !== undefined;
  }

  checkLegality(key: string, shouldBeLegal: boolean, seat?: Seat): void {
    this.#runOn(() => false);
    const prompt = this.#promptFor(
      seat,
      `There is no prompt to ${shouldBeLegal ? "offer" : "refuse"} "${key}".`,
    );
    if ((this.#optionFor(prompt, key) !== undefined) === shouldBeLegal) return;
    throw this.#disagreement(
      `"${key}" should be ${shouldBeLegal ? "offered" : "refused"}, but is not.`,
      seat,
    );
  }

  /** As at a real table, the edit goes in before the action that is waiting to start. */
  edit(edit: unknown): void {
    this.settle();
    if (this.#isMidAction || this.#position.isOver)
      throw this.#disagreement("An edit must come between actions.");
    const state = copyData(this.#position.trail.checkpoint);
    this.#events.length = this.#eventsBeforeAction;
    this.#box.game.referee.apply(
      tableOn(this.#box, state, (event) => this.#events.push(event)),
      edit,
    );
    this.#position = this.#positionAt(state);
  }

  expect(expected: Fields): void {
    this.settle();
    const eventsField = matchName("events", Object.keys(expected));
    const facts = this.#facts();
    for (const [name, value] of Object.entries(expected)) {
      const mismatch =
        name === eventsField ? eventMismatchOf(value, this.#events) : mismatchOf({ [name]: value }, facts);
      if (!mismatch) continue;
      throw new Disagreement(`${mismatch.problem} ${this.#situation()}`, ["expect", ...mismatch.path]);
    }
    this.#events = [];
    this.#eventsBeforeAction = 0;
  }

  /** An action that still wants a choice or dice has results to come, so a case cannot vouch for them. */
  checkActionIsOver(): void {
    this.settle();
    if (!this.#isMidAction) return;
    throw this.#disagreement(
      'The case ends in mid-action: add the missing input, or expect this "prompt" or "roll".',
    );
  }

  #positionAt(state: GameState): Position {
    return new Position(this.#box, state, {
      trail: true,
      onEvent: (event) => this.#events.push(event),
      onCause: (cause) => {
        if (cause.kind !== "begin") this.actions.at(-1)?.inputs?.push(cause);
        else if (this.#position.request) this.actions.push(this.#position.trail);
      },
    });
  }

  /** Finishes what needs no input, but leaves the next action untouched even if its first answer is forced. */
  settle(): void {
    this.#runOn(() => this.#isMidAction);
  }

  /** Plays on until an input is needed, answering the forced prompts that `skips` allows. */
  #runOn(skips: (forced: Prompt) => boolean): void {
    const position = this.#position;
    for (let moves = 0; !position.isOver; moves++) {
      if (moves > MOST_UNASKED_MOVES)
        throw new Disagreement("The game runs on without ever asking for this.");
      if (position.request === undefined) {
        this.#eventsBeforeAction = this.#events.length;
        position.begin();
        continue;
      }
      const forced = position.prompts.find((prompt) => isForced(prompt) && skips(prompt));
      if (!forced) return;
      this.#pick(forced, forced.options[0]);
    }
  }

  #pick(prompt: Prompt, option: unknown): void {
    this.#position.pick(prompt, option);
    this.#isMidAction = this.#position.request !== undefined;
  }

  #promptFor(seat: Seat | undefined, complaint: string): Prompt {
    const prompt = this.#pending(seat);
    if (!prompt)
      throw this.#disagreement(seat === undefined ? complaint : `Seat ${seat} is not being asked.`);
    return prompt;
  }

  #pending(seat?: Seat): Prompt | undefined {
    return seat === undefined ? this.#position.prompts[0] : this.#position.promptFor(seat);
  }

  #optionFor(prompt: Prompt, typed: string): unknown {
    const table = this.#position.tableFor(prompt.seat);
    const exact = optionFor(table, prompt, typed) ?? optionFor(table, prompt, asTyped(typed));
    if (exact !== undefined) return exact;
    const [key, rival] = keysLike(typed, keysOf(prompt));
    if (rival !== undefined) throw new Disagreement(`"${typed}" could mean "${key}" or "${rival}".`);
    return key === undefined ? undefined : optionFor(table, prompt, key);
  }

  #facts(): Fields {
    const { table, request } = this.#position;
    const roll = request?.kind === "roll" ? request : undefined;
    const prompt = this.#pending();
    return {
      ...this.#box.game.cases.facts(table),
      prompt: prompt?.question.id ?? null,
      roll: roll?.purpose ?? null,
      seat: (prompt ?? roll)?.seat ?? null,
      round: table.state.round,
      winners: table.state.outcome?.winners ?? null,
    };
  }

  #disagreement(problem: string, seat?: Seat): Disagreement {
    return new Disagreement(`${problem} ${this.#situation(seat)}`);
  }

  #situation(asked?: Seat): string {
    const { request, table } = this.#position;
    if (request === undefined) return `The game is over: ${table.state.outcome?.reason}`;
    if (request.kind === "roll") {
      return `Seat ${request.seat} is to roll ${request.count}d${request.sides} for "${request.purpose}".`;
    }
    const prompt = must(this.#pending(asked), "prompt");
    const { seat, question, about } = prompt;
    const text = question.text(this.#position.tableFor(seat), about, seat);
    const keys = keysOf(prompt);
    const more = keys.length > MOST_KEYS_LISTED || question.accept ? " and more" : "";
    return `Seat ${seat} is asked "${question.id}" (${text}). Legal: ${keys.slice(0, MOST_KEYS_LISTED).join(", ")}${more}.`;
  }
}
