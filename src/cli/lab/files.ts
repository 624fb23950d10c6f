import { accessSync, constants, existsSync, mkdirSync, mkdtempSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { must } from "../../engine/errors.ts";
import { slug } from "../../engine/names.ts";
import { FileError, onDisk, writeWhole } from "../../formats/reading/files.ts";
import { writeSavedGame } from "../../formats/saves/saved-file.ts";
import { batchOf } from "../../lab/batch.ts";
import type { ArmReport, KeptGame, Report } from "../../lab/report.ts";
import type { Study } from "../../lab/study.ts";
import { withThreads } from "../../lab/threads.ts";

export interface FileOptions {
  report?: string;
  csv?: string;
  samples?: string;
}

/** The rest can be played again from their seeds. */
const MOST_FAILURES_SAVED = 20;

/** Before the games, so that an hour's results are not lost to a misspelt folder. */
export function checkWritable({ report, csv, samples }: FileOptions): void {
  if (samples !== undefined) {
    if (existsSync(samples) && !statSync(samples).isDirectory())
      throw new FileError(samples, undefined, "This is a file, not a folder.");
    onDisk(samples, () => mkdirSync(samples, { recursive: true }));
  }
  for (const file of [report ?? [], csv ?? [], samples === undefined ? [] : join(samples, "game")].flat()) {
    onDisk(file, () => accessSync(`${dirname(file)}${sep}`, constants.W_OK));
    if (existsSync(file) && statSync(file).isDirectory())
      throw new FileError(file, undefined, "This is a folder, not a file.");
  }
}

export async function writeReports(
  report: Report,
  { report: page, csv, samples }: FileOptions,
): Promise<void> {
  const isCsv = page !== undefined && /\.csv$/i.test(page);
  for (const file of [csv ?? [], isCsv ? page : []].flat())
    writeWhole(file, (await import("../../lab/csv.ts")).csvOf(report));
  if (page === undefined || isCsv) return;
  const { htmlOf } = await import("../../lab/page/standalone.tsx");
  const addressOf = (arm: number, game: KeptGame): string | undefined =>
    samples && linkFrom(page, fileFor(samples, report, arm, game));
  writeWhole(page, htmlOf(report, addressOf));
}

/** Relative, so that the two can be moved together, unless they are on different drives of Windows. */
function linkFrom(page: string, file: string): string {
  const path = relative(dirname(page), file);
  return isAbsolute(path) ? pathToFileURL(path).href : path.split(sep).map(encodeURIComponent).join("/");
}

/** Saves the games that threw, and the sample games if a folder is named for them. Gives the folder, if any. */
export async function saveGames(
  study: Study,
  report: Report,
  named: string | undefined,
  threads: number,
): Promise<string | undefined> {
  const keptIn = ({ samples, failures }: ArmReport): KeptGame[] => [
    ...(named === undefined ? [] : samples),
    ...failures.slice(0, MOST_FAILURES_SAVED),
  ];
  const games = report.arms.flatMap((each, arm) => keptIn(each).map((game) => ({ arm, game })));
  if (games.length === 0) return undefined;
  const folder = named ?? mkdtempSync(join(tmpdir(), "houserules-faults-"));
  await withThreads(Math.min(threads, games.length), (pool) =>
    Promise.all(
      games.map(async ({ arm, game }) => {
        const record = await pool.record(batchOf(study, must(study.arms[arm], "arm"), game.number));
        writeSavedGame(fileFor(folder, report, arm, game), record);
      }),
    ),
  );
  return folder;
}

function fileFor(folder: string, { arms }: Report, arm: number, game: KeptGame): string {
  const label = slug(must(arms[arm], "arm").label).slice(0, 60);
  return join(folder, `${arm}-${label}-${"error" in game ? "fault" : "seed"}-${game.seed}.json`);
}
