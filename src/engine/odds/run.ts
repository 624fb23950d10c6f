import type { Upshot } from "../contract/odds-guide.ts";
import { InputError, must } from "../errors.ts";
import { copyData } from "../plain-data.ts";
import { type Box, Position, type Trail } from "../play/position.ts";
import type { Roll } from "../procedure.ts";
import { optionFor } from "../question.ts";
import type { GameEvent, GameState, Recap, Seat } from "../table.ts";
import { changesTo } from "./changes.ts";
import type { Policy } from "./policy.ts";

interface Answer {
  seat: Seat;
  /** Its place in the prompt, which is quicker to give again than its key. A free answer has only a key. */
  option: number | string;
  /** Which of the plan's keys it was. */
  planned?: number;
}

/** An answer, or the faces of a roll. */
export type Move = Answer | number[];

/** Where every run starts: a checkpoint, and the moves that lead from it to the moment in question. */
export interface Start {
  box: Box;
  checkpoint: GameState;
  moves: readonly Move[];
}

/** What the runs of one action share. */
export interface Course {
  start: Start;
  policy: Policy;
  upshotOf(run: Run): Upshot;
  /** Counted up as the runs go. */
  work: { runs: number; answers: number; rolls: number; recaps: number };
}

/** A moment in a run, to which another run can be brought. */
export interface Bookmark {
  moves: readonly Move[];
  history: readonly string[];
}

const MOST_MOVES = 5000;

export function startOf(box: Box, { checkpoint, inputs }: Trail): Start {
  const position = new Position(box, copyData(checkpoint));
  position.begin();
  const moves = (inputs ?? []).map((input): Move => {
    const move =
      input.kind === "roll"
        ? input.faces
        : answerOf(position, input.seat, optionOf(position, input.seat, input.key));
    play(position, move);
    return move;
  });
  return { box, checkpoint, moves };
}

/** The action played once, from the start. A generator cannot be copied, so each branch is a run of its own. */
export class Run {
  readonly position: Position;
  /** Since the start. */
  readonly events: GameEvent[] = [];
  readonly #course: Course;
  readonly #moves: Move[];
  /** The moves, with each recap in place of those that it sums up. */
  #history: string[] = [];
  /** Off, it does not work out what its recaps say, and so cannot be named. */
  #isCharting = false;

  constructor(course: Course, { moves, history }: Bookmark = { moves: [], history: [] }) {
    const { box, checkpoint, moves: lead } = course.start;
    this.#course = course;
    this.#moves = [...moves];
    this.position = new Position(box, copyData(checkpoint), { onEvent: (event) => this.events.push(event) });
    this.position.table.recap = () => this.#openRecap();
    course.work.runs++;
    this.position.begin();
    for (const move of lead) this.#play(move);
    this.events.length = 0;
    for (const move of moves) this.#play(move);
    this.chartFrom(history);
  }

  /** Runs that wait for a roll under the same name have the same future. */
  get name(): string {
    return this.#history.join("/");
  }

  get bookmark(): Bookmark {
    return { moves: [...this.#moves], history: [...this.#history] };
  }

  /** Call it at a roll, with the history of any run that has been here. */
  chartFrom(history: readonly string[]): void {
    // The first run has no history to take over, and keeps what it made on its way to the start.
    if (history.length > 0) this.#history = [...history];
    this.#isCharting = true;
  }

  stopCharting(): void {
    this.#isCharting = false;
  }

  /** Answers prompts until dice are wanted. Undefined once the action is over. */
  nextRoll(): Roll | undefined {
    const { position } = this;
    const moves = this.#moves;
    while (position.request !== undefined) {
      if (position.request.kind === "roll") return position.request;
      if (moves.length > MOST_MOVES)
        throw new InputError("This action has no odds: it never comes to an end.");
      const prompt = must(position.prompts[0], "prompt");
      const used = moves.flatMap((move) => (Array.isArray(move) ? [] : (move.planned ?? [])));
      const { option, planned } = this.#course.policy.answer(
        position,
        prompt,
        used,
        moves.some(Array.isArray),
      );
      this.make({ ...answerOf(position, prompt.seat, option), planned });
    }
    return undefined;
  }

  make(move: Move): void {
    this.#moves.push(move);
    this.#play(move);
  }

  #play(move: Move): void {
    const isRoll = Array.isArray(move);
    this.#course.work[isRoll ? "rolls" : "answers"]++;
    this.#history.push(String(isRoll ? move : move.option));
    play(this.position, move);
  }

  #openRecap(): Recap {
    const from = this.#history.push("(");
    let count = 0;
    return (...gist) => {
      count++;
      this.#history.length = from;
      this.#history.push(this.#isCharting ? `${count} ${this.#standing()} ${JSON.stringify(gist)}` : "");
    };
  }

  #standing(): string {
    const { start, upshotOf, work } = this.#course;
    work.recaps++;
    return upshotOf(this).label + changesTo(start.checkpoint, this.position.table.state);
  }
}

function optionOf(position: Position, seat: Seat, key: string): unknown {
  return optionFor(position.tableFor(seat), must(position.promptFor(seat), "prompt"), key);
}

function answerOf(position: Position, seat: Seat, option: unknown): Answer {
  const { options, question } = must(position.promptFor(seat), "prompt");
  const place = options.indexOf(option);
  return { seat, option: place < 0 ? question.key(option) : place };
}

function play(position: Position, move: Move): void {
  if (Array.isArray(move)) {
    position.roll(move);
    return;
  }
  const { seat, option } = move;
  const prompt = must(position.promptFor(seat), "prompt");
  position.pick(
    prompt,
    typeof option === "number" ? prompt.options[option] : optionOf(position, seat, option),
  );
}
