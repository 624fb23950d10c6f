import { availableParallelism } from "node:os";
import * as z from "zod";
import type { Game } from "../../engine/contract/game.ts";
import { InputError } from "../../engine/errors.ts";
import { decisionsIn } from "../../engine/record/history.ts";
import type { GameRecord } from "../../engine/record/record.ts";
import { counted, listed } from "../../engine/sentence.ts";
import { readData } from "../../formats/reading/read.ts";
import { newerThanKnown } from "../../formats/reading/versioned.ts";
import { batchOf } from "../../lab/batch.ts";
import type { KeptGame, Report } from "../../lab/report.ts";
import { Run } from "../../lab/run.ts";
import { baselineOf, nameOf, type Study } from "../../lab/study.ts";
import { withThreads } from "../../lab/threads.ts";
import type { DocumentStore, DocumentWrite } from "../../store/document-store.ts";
import { Refusal, reportFault, saving } from "../refusal.ts";
import type { StudySummary, StudyView } from "./protocol.ts";

const STUDY_VERSION = 1;

/** Its games are not stored: the study says how to play any of them again. */
interface StoredStudy {
  version: number;
  study: Study;
  report: Report;
  trouble: string | null;
}

/** A crash loses no more than this. */
const SAVE_MS = 10_000;

/** The lab's studies, finished and under way. One is played at a time, since it takes every core. */
export class Studies {
  readonly #store: DocumentStore;
  readonly #closing = new AbortController();
  #current: { id: Promise<string>; run: Run; cancel: AbortController; over: Promise<void> } | undefined;
  /** The viewer asks again for each seat's eyes. */
  #lastRecord: { name: string; record: GameRecord } | undefined;

  constructor(store: DocumentStore) {
    this.#store = store;
  }

  async list(): Promise<StudySummary[]> {
    const current = await this.#current?.id;
    return (await this.#store.list()).map((listing) => ({ ...listing, isUnderWay: listing.id === current }));
  }

  start(game: Game, study: Study): Promise<string> {
    if (this.#current)
      throw new Refusal(409, "Another study is under way, and has every core. Wait for it, or stop it.");
    const run = new Run(game, study);
    const cancel = new AbortController();
    const id = saving(this.#store.create(documentOf(study, run, null)));
    const over = id
      .then((made) => this.#play(made, study, run, cancel.signal))
      .catch((fault) => reportFault("saving a study", fault))
      .finally(() => {
        this.#current = undefined;
      });
    this.#current = { id, run, cancel, over };
    return id;
  }

  async view(id: string): Promise<StudyView> {
    const run = (await this.#underWay(id))?.run;
    if (run) return { id, progress: run.gamesPlayed, trouble: null, report: run.report() };
    const { report, trouble } = await this.#read(id);
    return { id, progress: null, trouble, report };
  }

  /** What is done is kept. */
  async cancel(id: string): Promise<void> {
    const current = await this.#underWay(id);
    current?.cancel.abort();
    await current?.over;
  }

  async delete(id: string): Promise<void> {
    await this.cancel(id);
    if (!(await this.#store.delete(id))) throw noSuchStudy();
  }

  /** One of an arm's sample games, or one that threw, played again. */
  async game(id: string, arm: number, number: number): Promise<{ record: GameRecord; kept: KeptGame }> {
    const [{ study }, { report }] = await Promise.all([this.#read(id), this.view(id)]);
    const { samples = [], failures = [] } = report.arms[arm] ?? {};
    const kept = [...samples, ...failures].find((game) => game.number === number);
    const played = study.arms[arm];
    if (!kept || !played) throw new Refusal(404, "The study has kept no such game.");
    const name = [id, arm, number].join();
    const record =
      this.#lastRecord?.name === name
        ? this.#lastRecord.record
        : await withThreads(1, (threads) =>
            threads.record(batchOf(study, played, number), this.#closing.signal),
          );
    if ("decisions" in kept && kept.decisions !== decisionsIn(record)) {
      throw new Refusal(
        410,
        "The rules or the bots have changed since this study, so its games cannot be played again. Run it afresh.",
      );
    }
    this.#lastRecord = { name, record };
    return { record, kept };
  }

  async close(): Promise<void> {
    this.#closing.abort();
    this.#current?.cancel.abort();
    await this.#current?.over;
  }

  async #underWay(
    id: string,
  ): Promise<{ run: Run; cancel: AbortController; over: Promise<void> } | undefined> {
    const current = this.#current;
    return (await current?.id) === id ? current : undefined;
  }

  async #play(id: string, study: Study, run: Run, cancel: AbortSignal): Promise<void> {
    let revision = 1;
    let saved: Promise<unknown> = Promise.resolve();
    const save = (trouble: string | null): Promise<unknown> => {
      saved = saved
        .then(
          async () => (await this.#store.update(id, revision, documentOf(study, run, trouble))) && revision++,
        )
        .catch((fault) => reportFault("saving a study", fault));
      return saved;
    };
    const timer = setInterval(() => save(null), SAVE_MS);
    let trouble: string | null = null;
    try {
      await withThreads(availableParallelism(), (threads) => run.play(threads, cancel));
    } catch (fault) {
      reportFault("playing a study", fault);
      trouble = "A fault stopped this study. The server's output has the details.";
    }
    clearInterval(timer);
    await save(trouble);
  }

  async #read(id: string): Promise<StoredStudy> {
    const stored = await this.#store.read(id);
    if (!stored) throw noSuchStudy();
    const data: unknown = JSON.parse(stored.json);
    const { version } = readData(data, z.object({ version: z.int() }));
    if (version > STUDY_VERSION) throw new InputError(newerThanKnown(version, STUDY_VERSION));
    return data as StoredStudy;
  }
}

const MOST_ARMS_NAMED = 3;

function documentOf(study: Study, run: Run, trouble: string | null): DocumentWrite {
  const report = run.report();
  const names = study.arms.slice(1).map(nameOf);
  const varied =
    names.length > MOST_ARMS_NAMED ? counted(names.length, "variation") : listed(names) || "No variations";
  return {
    game: study.game,
    name: report.title,
    summary: `${varied} · ${counted(baselineOf(report).games, "game")}`,
    content: { version: STUDY_VERSION, study, report, trouble } satisfies StoredStudy,
  };
}

function noSuchStudy(): Refusal {
  return new Refusal(404, "There is no such study here. It may have been deleted.");
}
