/** The lab, through the built command: how it scales with workers, and its memory as games mount up. */
import { spawnSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../src/formats/files.ts";
import type { Report } from "../src/lab/report.ts";
import { report, verdict } from "./support/report.ts";

/** One figure a side, so that the lab's own costs weigh as much as they ever will. */
const TABLE = join(PACKAGE_ROOT, "test", "samples", "scenario-1.yaml");
const LEAST_SPEED_UP = 1.7;
const MOST_GROWTH = 1.25;

const TELL_PEAK_MEMORY = `data:text/javascript,import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS));`;

function study(games: number, workers: number): { gamesASecond: number; megabytes: number } {
  const lab = [
    "lab",
    TABLE,
    "--bots",
    "random",
    "--seed",
    "1",
    "--games",
    `${games}`,
    "--workers",
    `${workers}`,
    "--json",
  ];
  const command = ["--import", TELL_PEAK_MEMORY, join(PACKAGE_ROOT, "dist", "houserules.js"), ...lab];
  const { stdout, stderr, status } = spawnSync(process.execPath, command, { encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  const { seconds }: Report = JSON.parse(stdout);
  return { gamesASecond: games / seconds, megabytes: Number(/peak (\d+)/.exec(stderr)?.[1]) / 1024 };
}

const few = study(10_000, 1);
const one = study(100_000, 1);
const two = study(100_000, 2);
const speedUp = two.gamesASecond / one.gamesASecond;
const growth = one.megabytes / few.megabytes;

report(`The lab, by the wall clock, on ${availableParallelism()} cores`, [
  ["Games", "Workers", "Games a second", "Peak MB", "Ratio", "Target"],
  [10_000, 1, few.gamesASecond, few.megabytes, "", ""],
  [
    100_000,
    1,
    one.gamesASecond,
    one.megabytes,
    growth,
    verdict(growth <= MOST_GROWTH, `at most ${MOST_GROWTH} times the memory`),
  ],
  [
    100_000,
    2,
    two.gamesASecond,
    two.megabytes,
    speedUp,
    verdict(speedUp >= LEAST_SPEED_UP, `${LEAST_SPEED_UP} times one worker`),
  ],
]);
