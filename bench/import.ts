/** Imports two large invented sets, lists them, and has bots play with one figure in every so many (default 10). */
import { Entries } from "../src/formats/collection/entries.ts";
import { haulFrom } from "../src/formats/collection/haul.ts";
import { SHIPPED } from "../src/formats/libraries.ts";
import { Content } from "../src/store/content.ts";
import { ContentReader, withContent } from "../src/store/content-reader.ts";
import { openDatabase } from "../src/store/database.ts";
import { keepHaul } from "../src/store/importing.ts";
import { playWith } from "./support/fielding.ts";
import { clixSet, knightDump } from "./support/large-sets.ts";
import { cpuSeconds } from "./support/measure.ts";
import { report, verdict } from "./support/report.ts";
import { scratchFolder } from "./support/scratch.ts";

const FIGURES_IN_A_GAME = 10;
const every = Number(process.argv[2] ?? 10);

async function timed<T>(work: () => T | Promise<T>): Promise<[T, number]> {
  const start = cpuSeconds();
  const result = await work();
  return [result, cpuSeconds() - start];
}

const folder = scratchFolder();
const db = await openDatabase(folder);
const reader = new ContentReader(folder);
const libraries = withContent(SHIPPED, reader);
const rows: Array<Array<string | number>> = [];
for (const [game, size, write] of [
  ["heroclix", 10_000, clixSet],
  ["dungeons", 1100, knightDump],
] as const) {
  const text = write(size);
  const bringIn = async (): ReturnType<typeof keepHaul> =>
    keepHaul(await haulFrom([{ name: game, text }], libraries), libraries, new Content(db), null);
  const [{ figures }, first] = await timed(bringIn);
  const [, again] = await timed(bringIn);
  const entries = new Entries();
  const library = await libraries.open(game);
  const [, listing] = await timed(() => entries.of(library));
  const [, relisting] = await timed(() => entries.of(library.over(reader)));
  const ids = figures.filter((_, at) => at % every === 0).map(({ id }) => id);
  for (let at = 0; at < ids.length; at += FIGURES_IN_A_GAME)
    playWith(library, ids.slice(at, at + FIGURES_IN_A_GAME), at / FIGURES_IN_A_GAME);
  const share = verdict(figures.length >= 0.99 * size, `${figures.length} of ${size}, for 99%`);
  rows.push([game, text.length / 1e6, first, again, listing, relisting, ids.length, share]);
}
reader.close();
await db.destroy();
report("Importing, in CPU-seconds", [
  ["Game", "MB", "Import", "Again", "List", "After a change", "Played", "Imported"],
  ...rows,
]);
