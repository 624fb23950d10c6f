import type { Game } from "../engine/contract/game.ts";
import { must } from "../engine/errors.ts";
import { analyse } from "./analysis.ts";
import { type Batch, type BatchResult, batchOf, type Played } from "./batch.ts";
import type { Report } from "./report.ts";
import type { Study } from "./study.ts";
import { Totals } from "./totals.ts";

/** Whoever plays the batches. */
export interface Crew {
  /** How many batches to keep it supplied with. It may change as workers come and go. */
  readonly room: number;
  /** How long a batch should take, to be worth sending. */
  readonly batchMs: number;
  play(batch: Batch): Promise<BatchResult>;
}

const LARGEST_BATCH = 250;
const ROOM_CHECK_MS = 500;

/**
 * A study being played. Games are added up in order of number, however they were batched and whenever they came
 * back, so that the results do not depend on the crew. None is kept once it has been added.
 */
export class Run {
  /** Over all arms. */
  gamesPlayed = 0;
  readonly #game: Game;
  readonly #study: Study;
  readonly #totals: Totals;
  /** By first game, then by arm: the batches that wait for another arm's, or for earlier ones. */
  readonly #waiting = new Map<number, Map<number, Played[]>>();
  #nextToAdd = 0;
  #workMs = 0;
  #seconds = 0;

  constructor(game: Game, study: Study) {
    this.#game = game;
    this.#study = study;
    this.#totals = new Totals(game, study);
  }

  /** Of the games that every arm has played so far. */
  report(): Report {
    return analyse(this.#game, this.#study, this.#totals, this.#seconds);
  }

  /** Whether it finishes, is cancelled or throws for a failure of the crew, `report` then has what was done. */
  async play(crew: Crew, cancel?: AbortSignal): Promise<void> {
    const failure = new AbortController();
    const stop = cancel ? AbortSignal.any([cancel, failure.signal]) : failure.signal;
    const started = performance.now();
    const batches = this.#batches(crew);
    let underWay = 0;
    let wake = (): void => {};
    const ticker = setInterval(() => wake(), ROOM_CHECK_MS);
    stop.addEventListener("abort", () => wake());

    const send = async (arm: number, batch: Batch): Promise<void> => {
      underWay++;
      try {
        const result = await crew.play(batch);
        if (!stop.aborted) this.#take(arm, batch, result);
      } catch (error) {
        if (!stop.aborted) failure.abort(error);
      }
      underWay--;
      wake();
    };

    while (!stop.aborted && this.#nextToAdd < this.#study.games) {
      const next = underWay < crew.room ? batches.next().value : undefined;
      if (next) void send(...next);
      else await new Promise<void>((resolve) => (wake = resolve));
      this.#seconds = (performance.now() - started) / 1000;
    }
    clearInterval(ticker);
    for (const from of [...this.#waiting.keys()].sort((a, b) => a - b)) this.#addIfWhole(from);
    failure.signal.throwIfAborted();
  }

  *#batches(crew: Crew): Generator<[arm: number, Batch], undefined> {
    const { games, arms } = this.#study;
    for (let from = 0; from < games; ) {
      const worthSending = this.#workMs > 0 ? (crew.batchMs * this.gamesPlayed) / this.#workMs : 1;
      // Smaller towards the end, so that everyone finishes together.
      const fairShare = ((games - from) * arms.length) / (2 * crew.room);
      const count = Math.ceil(Math.min(worthSending, fairShare, LARGEST_BATCH, games - from));
      for (const [at, arm] of arms.entries()) yield [at, batchOf(this.#study, arm, from, count)];
      from += count;
    }
  }

  #take(arm: number, { from }: Batch, { games, milliseconds }: BatchResult): void {
    this.gamesPlayed += games.length;
    this.#workMs += milliseconds;
    this.#waiting.set(from, (this.#waiting.get(from) ?? new Map()).set(arm, games));
    for (let added = 1; added > 0; this.#nextToAdd += added) added = this.#addIfWhole(this.#nextToAdd);
  }

  /** Gives how many games that added to each arm. */
  #addIfWhole(from: number): number {
    const byArm = this.#waiting.get(from);
    if (byArm?.size !== this.#study.arms.length) return 0;
    const { length } = must(byArm.get(0), "baseline's batch");
    for (let nth = 0; nth < length; nth++)
      this.#totals.add(from + nth, (arm) => must(byArm.get(arm)?.[nth], "game"));
    this.#waiting.delete(from);
    return length;
  }
}
