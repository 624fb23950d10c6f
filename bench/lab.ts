/** The lab, through the built command: how it scales with workers, and its memory as games mount up. */
import { spawnSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../src/formats/reading/files.ts";
import type { Report } from "../src/lab/report.ts";
import { report, verdict } from "./support/report.ts";

/** One figure a side, so that 100,000 games are soon played. */
const QUICKEST = [join(PACKAGE_ROOT, "test", "samples", "scenario-1.yaml"), "--bots", "random"];
/** A study such as people run, long enough that compiling the rules in each thread is a small part of it. */
const USUAL = ["heroclix/back-alley", "--bots", "greedy"];
const USUAL_GAMES = 3000;
const LEAST_SPEED_UP = 1.7;
const MOST_GROWTH = 1.25;

const TELL_PEAK_MEMORY = `data:text/javascript,import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS));`;

function study(table: string[], games: number, workers: number): { gamesASecond: number; megabytes: number } {
  const lab = ["lab", ...table, ...`--seed 1 --games ${games} --workers ${workers} --json`.split(" ")];
  const command = ["--import", TELL_PEAK_MEMORY, join(PACKAGE_ROOT, "dist", "houserules.js"), ...lab];
  const { stdout, stderr, status } = spawnSync(process.execPath, command, { encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  const { seconds }: Report = JSON.parse(stdout);
  return { gamesASecond: games / seconds, megabytes: Number(/peak (\d+)/.exec(stderr)?.[1]) / 1024 };
}

const few = study(QUICKEST, 10_000, 1).megabytes;
const many = study(QUICKEST, 100_000, 1).megabytes;
report("The lab's peak memory, in MB", [
  ["10,000 games", "100,000 games", "Times", "Target"],
  [few, many, many / few, verdict(many / few <= MOST_GROWTH, `at most ${MOST_GROWTH}`)],
]);

const one = study(USUAL, USUAL_GAMES, 1).gamesASecond;
const two = study(USUAL, USUAL_GAMES, 2).gamesASecond;
report(`The lab's games a second, by the wall clock, on ${availableParallelism()} cores`, [
  ["One worker", "Two workers", "Times", "Target"],
  [one, two, two / one, verdict(two / one >= LEAST_SPEED_UP, `${LEAST_SPEED_UP}`)],
]);
