/** Writes 10,000 figures at once, then compares commands and a server's start with and without them. */
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { SHIPPED } from "../src/formats/libraries.ts";
import { PACKAGE_ROOT } from "../src/formats/reading/files.ts";
import { serve } from "../src/server/serve.ts";
import { Content } from "../src/store/content.ts";
import { openDatabase } from "../src/store/database.ts";
import { cpuSeconds } from "./support/measure.ts";
import { report } from "./support/report.ts";
import { scratchFolder } from "./support/scratch.ts";

const FIGURES = 10_000;
const RUNS = 5;
const TELL_TIME =
  'data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.cpuUsage())))';

async function folderWith(count: number): Promise<{ folder: string; seconds: number }> {
  const folder = scratchFolder();
  const [db, library] = [await openDatabase(folder), await SHIPPED.open("heroclix")];
  const models = library.shelf.ids("figures").map((id) => library.shelf.source("figures", id).data);
  const drafts = Array.from({ length: count }, (_, at) => ({
    kind: "figures",
    data: { ...models[at % models.length], name: `Figure ${at}` },
  }));
  const start = cpuSeconds();
  const results = await new Content(db).import(library, drafts, null);
  const seconds = cpuSeconds() - start;
  if (results.some(({ outcome }) => outcome !== "added")) throw new Error("Not every figure was written");
  await db.destroy();
  return { folder, seconds };
}

function command(...words: string[]): (data: string) => Promise<number> {
  return async (data) => {
    const program = ["--import", TELL_TIME, join(PACKAGE_ROOT, "dist", "houserules.js")];
    const { stderr, status } = spawnSync(process.execPath, [...program, ...words, "--data", data], {
      encoding: "utf8",
    });
    if (status !== 0) throw new Error(stderr);
    const { user, system } = JSON.parse(stderr.trim().split("\n").at(-1) ?? "");
    return (user + system) / 1e6;
  };
}

async function serving(data: string): Promise<number> {
  const start = cpuSeconds();
  const server = await serve({ port: 0, data });
  for (const path of ["games", "games/heroclix"]) await (await fetch(`${server.url}/api/${path}`)).json();
  const seconds = cpuSeconds() - start;
  await server.close();
  return seconds;
}

const [empty, full] = [await folderWith(0), await folderWith(FIGURES)];
const rows: Array<Array<string | number>> = [];
for (const [name, run] of Object.entries({
  games: command("games"),
  "play heroclix": command("play", "heroclix", "--seed", "1"),
  "serve, and its first page": serving,
})) {
  let [without, withAll] = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
  for (let round = 0; round < RUNS; round++) {
    without = Math.min(without, await run(empty.folder));
    withAll = Math.min(withAll, await run(full.folder));
  }
  rows.push([name, without, withAll, withAll / without]);
}
report(
  `${FIGURES.toLocaleString("en")} figures, checked and written in ${full.seconds.toFixed(1)} CPU-seconds`,
  [[`Least CPU-seconds of ${RUNS}`, "Without them", "With them", "Ratio"], ...rows],
);
