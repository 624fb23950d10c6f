import { availableParallelism } from "node:os";
import { SingleBar } from "cli-progress";
import { InputError } from "../../engine/errors.ts";
import { planStudy } from "../../lab/plan.ts";
import { type Crew, Run } from "../../lab/run.ts";
import { baselineOf, type Study } from "../../lab/study.ts";
import { withThreads } from "../../lab/threads.ts";
import { showNotices } from "../arguments.ts";
import { type Context, EXIT, type OutputOptions } from "../context.ts";
import { databaseAt } from "../lab/database.ts";
import { checkWritable, type FileOptions, saveGames, writeReports } from "../lab/files.ts";
import { printReport } from "../lab/print-report.ts";
import { type PlanOptions, readPlan } from "../lab/read-plan.ts";
import { stopSignal } from "../signals.ts";
import { styled } from "../terminal.ts";

interface LabOptions extends OutputOptions, PlanOptions, FileOptions {
  workers?: number;
  database?: string;
}

export async function lab(context: Context, table: string, options: LabOptions): Promise<number> {
  const { terminal } = context;
  const { workers = availableParallelism(), database } = options;
  if (workers === 0 && database === undefined)
    throw new InputError(
      "--workers: With none here, the lab needs a --database that others take batches from.",
    );
  const { library, plan } = await readPlan(context, table, options);
  const study = planStudy(library, plan);
  checkWritable(options);
  showNotices(context, study.notices);

  const run = new Run(library.game, study);
  const cancel = stopSignal();
  let failure: unknown;
  await withCrew(context, study, workers, database, (crew) =>
    withProgress(run, study, run.play(crew, cancel)).catch((error: unknown) => {
      failure = error;
    }),
  );

  const report = run.report();
  if (options.json) terminal.json(report);
  else printReport(terminal, report);
  if (baselineOf(report).games < study.games)
    showNotices(context, ["The study was stopped. These are the games that were done."]);
  await writeReports(report, options);
  const folder = await saveGames(study, report, options.samples, Math.max(1, workers));
  if (folder)
    terminal.aside(styled("dim", `Games are saved in ${folder}, for \`replay\` or the app's replay viewer.`));
  if (failure) throw failure;
  return EXIT.success;
}

/** With a database, this machine's threads are one worker among the others. */
async function withCrew(
  context: Context,
  study: Study,
  workers: number,
  url: string | undefined,
  use: (crew: Crew) => Promise<void>,
): Promise<void> {
  if (url === undefined) {
    return withThreads(Math.min(workers, study.games * study.arms.length), async (threads) => {
      await threads.warmUp(study);
      await use(threads);
    });
  }
  const { shareBatches, takeBatches } = await import("../../lab/queue.ts");
  const database = databaseAt(context, url);
  const crew = await shareBatches(database);
  try {
    if (workers === 0) return await use(crew);
    await withThreads(workers, async (threads) => {
      const worker = await takeBatches(database, threads);
      await use(crew).finally(() => worker.close());
    });
  } finally {
    await crew.close();
  }
}

const PROGRESS_MS = 250;

async function withProgress(run: Run, { games, arms }: Study, playing: Promise<void>): Promise<void> {
  const bar = new SingleBar({
    format: `${process.stderr.isTTY ? "{bar} " : ""}{value} of {total} games, {duration_formatted} so far. Ctrl+C keeps what is done.`,
    barsize: 20,
    clearOnComplete: true,
    linewrap: null,
    // A log file gets a line now and then.
    noTTYOutput: true,
    notTTYSchedule: 10_000,
  });
  const timer = setInterval(() => {
    if (bar.isActive) bar.update(run.gamesPlayed);
    else bar.start(games * arms.length, run.gamesPlayed);
  }, PROGRESS_MS);
  await playing.finally(() => {
    clearInterval(timer);
    bar.update(run.gamesPlayed);
    bar.stop();
  });
}
