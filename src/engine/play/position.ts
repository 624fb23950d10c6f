import type { Game } from "../contract/game.ts";
import { fitsRoll } from "../dice.ts";
import { must } from "../errors.ts";
import { OpenOffer } from "../offer.ts";
import { completed } from "../own/own-rules.ts";
import { copyData } from "../plain-data.ts";
import type { Procedure, Prompt, Request, Together } from "../procedure.ts";
import { optionFor } from "../question.ts";
import type { Random } from "../random.ts";
import type { Rulebook } from "../rulebook.ts";
import type { GameEvent, GameState, Seat, Table, Viewer } from "../table.ts";
import type { Input } from "./input.ts";

/** What all the positions of one game have in common. */
export interface Box {
  game: Game;
  content: unknown;
  rules: Rulebook;
}

/** A position as plain data: a checkpoint, and the inputs given since its step began. */
export interface Trail {
  checkpoint: GameState;
  /** Null while the step has not begun. */
  inputs: Input[] | null;
}

export interface PositionOptions {
  /** Keeps a trail, at the cost of a copy of the state per step. Copying and redrawing need one. */
  trail?: boolean;
  onEvent?(event: GameEvent): void;
  /** Called once the rules have run as far as they can on a cause. */
  onCause?(cause: Input | { kind: "begin" }): void;
}

interface Planner {
  seat: Seat;
  table: Table;
  procedure: Procedure<unknown>;
  prompt?: Prompt;
  narrowed?: boolean;
  plan?: unknown;
}

const REDRAW_ATTEMPTS = 200;

/** A game in progress. It stops at every request, and whoever drives it supplies the answer or the dice. */
export class Position {
  readonly box: Box;
  readonly table: Table;
  /** What the rules are waiting for; undefined at a checkpoint. */
  request: Request | undefined;
  readonly #options: PositionOptions;
  #procedure: Procedure | undefined;
  #planners: Planner[] = [];
  #offer: OpenOffer | undefined;
  #trail: { checkpoint: GameState; inputs: Input[]; events: GameEvent[] } | undefined;
  /** The trail's answers to offers that are over, as the other seats saw them. */
  readonly #seenAs = new Map<Input, Input>();
  /** How many of the latest inputs only narrowed down the prompt that is pending. */
  #narrowings = 0;

  /** Takes over `state`, which must be a checkpoint. */
  constructor(box: Box, state: GameState, options: PositionOptions = {}) {
    this.box = box;
    this.#options = options;
    this.table = tableOn(box, state, (event) => {
      this.#trail?.events.push(event);
      options.onEvent?.(event);
    });
  }

  /** Undefined if the inputs do not fit the rules. */
  static follow(box: Box, { checkpoint, inputs }: Trail, options?: PositionOptions): Position | undefined {
    const position = new Position(box, copyData(checkpoint), { trail: true, ...options });
    if (inputs === null) return position;
    position.begin();
    return inputs.every((input) => position.feed(input)) ? position : undefined;
  }

  get isOver(): boolean {
    return this.request === undefined && this.table.state.outcome !== null;
  }

  /** One prompt; or, while seats answer in secret, one for each that has not finished. */
  get prompts(): Prompt[] {
    if (this.request?.kind === "prompt") return [this.request];
    return this.#offer?.waiting ?? this.#planners.flatMap(({ prompt }) => prompt ?? []);
  }

  get trail(): Trail {
    if (this.request === undefined) return { checkpoint: this.table.state, inputs: null };
    const { checkpoint, inputs } = must(this.#trail, "trail: this position keeps none");
    return { checkpoint, inputs: [...inputs] };
  }

  promptFor(seat: Seat): Prompt | undefined {
    return this.prompts.find((prompt) => prompt.seat === seat);
  }

  /** The last answer of a seat that has a prompt only narrowed a choice down, and this is the rest of it. */
  isMidChoice(seat: Seat): boolean {
    return this.#plannerOf(seat)?.narrowed ?? this.#narrowings > 0;
  }

  /** The table, or the viewer's private copy of it while they plan in secret. */
  tableFor(viewer: Viewer): Table {
    return this.#plannerOf(viewer)?.table ?? this.table;
  }

  viewFor(viewer: Viewer): unknown {
    return this.box.game.view(this.box.content, this.tableFor(viewer).state, viewer);
  }

  begin(): void {
    if (this.#options.trail) this.#trail = { checkpoint: copyData(this.table.state), inputs: [], events: [] };
    if (this.#seenAs.size > 0) this.#seenAs.clear();
    this.#procedure = this.box.game.step(this.table);
    this.#resume(undefined);
    this.#options.onCause?.({ kind: "begin" });
  }

  /** Answers a pending prompt with one of its own options. */
  pick(prompt: Prompt, option: unknown): void {
    const planner = this.#plannerOf(prompt.seat);
    const input: Input | undefined = this.#isWatched
      ? {
          kind: "answer",
          seat: prompt.seat,
          prompt: prompt.question.id,
          key: prompt.question.key(option),
          ...(prompt.options.length === 1 && !prompt.question.accept && { only: true }),
          ...(planner && { secret: true }),
          ...(this.#offer && { offered: true }),
        }
      : undefined;
    if (planner) {
      planner.narrowed = prompt.question.narrows?.(option) ?? false;
      resumePlanner(planner, option);
      this.#commitPlans();
    } else if (this.#offer) {
      this.#offer.answer(prompt, option);
      if (this.#offer.waiting.length === 0) this.#closeOffer(this.#offer, input);
    } else {
      const narrowings = this.#narrowings;
      this.#resume(option);
      const isAskedAgain = input && this.request?.kind === "prompt" && this.request.seat === prompt.seat;
      if (isAskedAgain && prompt.question.narrows?.(option)) this.#narrowings = narrowings + 1;
    }
    if (input) this.#report(input);
  }

  roll(faces: number[]): void {
    const roll = this.request;
    if (roll?.kind !== "roll") throw new Error("No dice are wanted");
    this.#resume(faces);
    if (!this.#isWatched) return;
    const { seat, purpose, sides, draw } = roll;
    this.#report({ kind: "roll", seat, purpose, sides, faces, ...(draw && { draw }) });
  }

  /** Answers by key. False, with nothing changed, if that is not legal now. */
  answer(seat: Seat, key: string): boolean {
    const prompt = this.promptFor(seat);
    const option = prompt && optionFor(this.tableFor(seat), prompt, key);
    if (!prompt || option === undefined) return false;
    this.pick(prompt, option);
    return true;
  }

  /** Gives a recorded input again. False, with nothing changed, if it is not what the rules want now. */
  feed(input: Input): boolean {
    if (input.kind === "answer") {
      return this.promptFor(input.seat)?.question.id === input.prompt && this.answer(input.seat, input.key);
    }
    const fits = wants(this.request, input);
    if (fits) this.roll(input.faces);
    return fits;
  }

  copy(options?: PositionOptions): Position {
    return must(Position.follow(this.box, this.trail, options), "replay of the position's own inputs");
  }

  /** A copy in which everything that `seat` does not know has been made up afresh. */
  redrawn(seat: Seat, random: Random): Position {
    const { secrets } = this.box.game;
    const trail = this.trail;
    // Another seat's narrowing has shown nothing yet, and may name pieces that this seat cannot see.
    const unseen = this.promptFor(seat) ? 0 : this.#narrowings;
    const inputs =
      trail.inputs
        ?.slice(0, trail.inputs.length - unseen)
        .flatMap((input) => this.#asKnownTo(seat, input) ?? []) ?? null;
    const events = inputs ? must(this.#trail, "trail").events : [];
    const seen = events.flatMap((event) => secrets?.event(event, seat) ?? []);
    // A draw can still contradict something that an opponent did in plain sight; then we draw again.
    for (let attempt = 0; attempt < REDRAW_ATTEMPTS; attempt++) {
      const checkpoint = copyData(trail.checkpoint);
      secrets?.redraw(tableOn(this.box, checkpoint), seat, seen, random);
      const position = Position.follow(this.box, { checkpoint, inputs });
      if (position) return position;
    }
    throw new Error(`No redraw for seat ${seat} fits what has happened since the checkpoint`);
  }

  get #isWatched(): boolean {
    return this.#trail !== undefined || this.#options.onCause !== undefined;
  }

  #asKnownTo(seat: Seat, input: Input): Input | undefined {
    const isHidden = input.kind === "answer" && input.seat !== seat && (input.secret || input.offered);
    return isHidden ? this.#seenAs.get(input) : input;
  }

  #closeOffer(offer: OpenOffer, last: Input | undefined): void {
    if (this.#trail && last) {
      const seen = offer.seenAnswers;
      for (const input of [...this.#trail.inputs, last].slice(-seen.size)) {
        if (input.kind === "answer")
          this.#seenAs.set(input, { ...input, key: must(seen.get(input.seat), "answer") });
      }
    }
    this.#resume(offer.taker);
  }

  #report(input: Input): void {
    this.#trail?.inputs.push(input);
    this.#options.onCause?.(input);
  }

  #plannerOf(viewer: Viewer): Planner | undefined {
    return this.#planners.length === 0 ? undefined : this.#planners.find(({ seat }) => seat === viewer);
  }

  #resume(reply: unknown): void {
    this.#narrowings = 0;
    const next = must(this.#procedure, "step under way").next(reply);
    this.request = next.done ? undefined : next.value;
    this.#offer = this.request?.kind === "offer" ? new OpenOffer(this.request) : undefined;
    if (this.request?.kind === "together") this.#startPlans(this.request);
  }

  #startPlans({ seats, plan }: Together): void {
    this.#planners = seats.map((seat) => {
      const table = tableOn(this.box, copyData(this.table.state));
      const planner: Planner = { seat, table, procedure: plan(table, seat) };
      resumePlanner(planner, undefined);
      return planner;
    });
    this.#commitPlans();
  }

  #commitPlans(): void {
    if (this.#planners.some(({ prompt }) => prompt)) return;
    const plans = this.#planners.map(({ seat, plan }) => ({ seat, plan }));
    this.#planners = [];
    this.#resume(plans);
  }
}

export function tableOn(box: Box, state: GameState, emit: Table["emit"] = () => {}): Table {
  const { game, content, rules } = box;
  return { state, content, rules: completed(game, content, rules), chain: [], emit };
}

/** Whether recorded dice can stand for this request. */
export function wants(request: Request | undefined, dice: Extract<Input, { kind: "roll" }>): boolean {
  return (
    request?.kind === "roll" &&
    request.seat === dice.seat &&
    request.purpose === dice.purpose &&
    request.sides === dice.sides &&
    fitsRoll(request, dice.faces)
  );
}

function resumePlanner(planner: Planner, reply: unknown): void {
  const next = planner.procedure.next(reply);
  if (next.done) {
    planner.prompt = undefined;
    planner.plan = next.value;
  } else if (next.value.kind === "prompt" && next.value.seat === planner.seat) {
    planner.prompt = next.value;
  } else {
    throw new Error("A secret plan may only ask its own seat");
  }
}
