import { InputError } from "../../engine/errors.ts";
import { counted } from "../../engine/sentence.ts";
import { collectionOf } from "../../formats/collection/detect.ts";
import { collectionSheet } from "../../formats/collection/entries.ts";
import { haulFrom, MOST_IMPORT_BYTES } from "../../formats/collection/haul.ts";
import { writeWhole } from "../../formats/reading/files.ts";
import { readText } from "../../formats/reading/text.ts";
import { Content } from "../../store/content.ts";
import { openDatabase } from "../../store/database.ts";
import { type ImportReport, keepHaul } from "../../store/importing.ts";
import { type Context, EXIT, type OutputOptions } from "../context.ts";
import { styled, type Terminal } from "../terminal.ts";

interface ImportOptions extends OutputOptions {
  game?: string;
  data?: string;
}

export async function importFiles(
  { terminal, libraries }: Context,
  paths: string[],
  options: ImportOptions,
): Promise<number> {
  const files = paths.map((name) => ({ name, text: readText(name, MOST_IMPORT_BYTES) }));
  const haul = await haulFrom(files, libraries, options.game);
  const db = await openDatabase(options.data);
  const report = await keepHaul(haul, libraries, new Content(db), null).finally(() => db.destroy());
  if (options.json) terminal.json(report);
  else print(terminal, report);
  if (report.figures.length + report.forces.length > 0) return EXIT.success;
  const [{ place = "", name = "", reason = "" } = {}] = report.skipped;
  throw new InputError(`${place}: Nothing could be imported. ${name}: ${reason}`);
}

const MOST_FIGURES_LISTED = 50;

function print(terminal: Terminal, { files, figures, forces, skipped, warnings }: ImportReport): void {
  for (const { name, format } of files) terminal.line(styled("bold", name), `: ${format}`);
  const listed = figures.slice(0, MOST_FIGURES_LISTED);
  terminal.table(
    listed.map(({ name, points, id, outcome }) => [name, `cost ${points}`, styled("dim", id), outcome]),
  );
  if (figures.length > listed.length) terminal.line(`  and ${figures.length - listed.length} more`);
  terminal.table(
    forces.map(({ name, cost, id, outcome }) => [
      styled("bold", name),
      `cost ${cost}`,
      styled("dim", id),
      outcome,
    ]),
  );
  for (const warning of warnings) terminal.line(styled("yellow", "warning: "), warning);
  for (const { name, reason, place } of skipped)
    terminal.line(styled("red", "skipped: "), `${place}: ${name}: ${reason}`);
  const outcomes = (["added", "changed", "unchanged"] as const).map(
    (wanted) => `${[...figures, ...forces].filter(({ outcome }) => outcome === wanted).length} ${wanted}`,
  );
  terminal.line(
    `${counted(figures.length, "figure")} and ${counted(forces.length, "force")}: ${outcomes.join(", ")}. ${skipped.length} skipped.`,
  );
}

export async function exportFigures(
  { terminal, libraries }: Context,
  game: string,
  file: string,
  options: OutputOptions & { all?: boolean },
): Promise<number> {
  const { text, count } = await collectionSheet(
    await collectionOf(await libraries.open(game)),
    options.all ?? false,
  );
  writeWhole(file, text);
  if (options.json) terminal.json({ file, figures: count });
  else terminal.line(`Wrote ${counted(count, "figure")} to ${file}.`);
  return EXIT.success;
}
