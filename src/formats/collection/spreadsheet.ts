/** Figures in CSV: a row for each, under a row of headings that name their fields. */
import { CsvError, parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { LineError, textOf } from "../../engine/content/loose.ts";
import type { FigureKind, Find } from "../../engine/contract/collecting.ts";
import { InputError } from "../../engine/errors.ts";
import { matchName, slug, unknownName } from "../../engine/names.ts";
import type { Fields } from "../../engine/plain-data.ts";
import { cellOf, columnsOf, valueOfCell } from "./columns.ts";

export interface Sheet {
  headings: string[];
  /** The line of the headings. */
  line: number;
  rows: Array<{ line: number; cells: string[] }>;
}

const DELIMITERS = [",", ";", "\t", "|"];
/** Titles and notes may come above the headings. */
const MOST_TITLE_LINES = 20;
const MOST_COLUMNS = 1000;
/** A spreadsheet would run a cell that starts so, unless an apostrophe comes first. */
const FORMULA = /^'*[=+\-@\t\r]/;

function isHeadings(cells: readonly string[]): boolean {
  const names = cells.slice(0, MOST_COLUMNS).map(slug);
  return (
    names.includes("name") &&
    names.some((name) => /^(game|points|rating|speed-?1|steps|class|stock)$/.test(name))
  );
}

/** Undefined for text that has no row of headings. */
export function sheetIn(text: string): Sheet | undefined {
  const top = text.split("\n", MOST_TITLE_LINES);
  const delimiterOf = (line: string): string | undefined =>
    DELIMITERS.find((each) => isHeadings(line.split(each)));
  const skipped = top.findIndex(delimiterOf);
  if (skipped < 0) return undefined;
  const rows: Sheet["rows"] = [];
  try {
    parse(text.slice(top.slice(0, skipped).join("\n").length), {
      delimiter: delimiterOf(top[skipped] ?? ""),
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      skip_empty_lines: true,
      on_record(record: string[], { lines }) {
        const cells = record
          .map((cell) => cell.trim())
          .map((cell) => (FORMULA.test(cell) ? cell.replace(/^'/, "") : cell));
        if (cells.some(Boolean)) rows.push({ line: lines + Math.max(0, skipped - 1), cells });
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw new LineError(
      (rows.at(-1)?.line ?? skipped) + 1,
      "A cell here opens a quote that is never closed.",
    );
  }
  const [header, ...others] = rows;
  if (header && header.cells.length > MOST_COLUMNS)
    throw new LineError(header.line, `The limit is ${MOST_COLUMNS} columns.`);
  return header && { headings: header.cells, line: header.line, rows: others };
}

/** Each heading as the field, or the slot and click, that it names. Null for one that names nothing. */
export function meaningsOf({ headings }: Sheet, kind: FigureKind): Array<string | null> {
  const fields = ["game", "id", ...columnsOf(kind).keys()];
  return headings.map((heading) => {
    const [, word = "", click] = /^(.*?)-?(\d{1,3})$/.exec(slug(heading)) ?? [];
    const slot = matchName(word, kind.dial?.slots ?? []);
    return slot ? `${slot} ${Number(click)}` : (matchName(heading, fields) ?? null);
  });
}

export function* findsInSheet(
  sheet: Sheet,
  [name, kind]: [string, FigureKind],
  warn: (warning: string, line: number) => void,
): Iterable<Find> {
  const meanings = meaningsOf(sheet, kind);
  const columns = columnsOf(kind);
  const twice = meanings.find((meaning, at) => meaning !== null && meanings.indexOf(meaning) < at);
  if (twice) throw new LineError(sheet.line, `There are two columns for ${twice}.`);
  for (const [at, heading] of sheet.headings.entries()) {
    if (meanings[at] !== null || !sheet.rows.some(({ cells }) => cells[at])) continue;
    const known = [...columns.keys(), ...(kind.dial?.slots ?? []).map((slot) => `${slot} 1`)];
    warn(`Column ${at + 1} is left unread. ${unknownName("column", heading, known)}`, sheet.line);
  }
  for (const { line, cells } of sheet.rows) {
    if (cells.every((cell, at) => cell === (sheet.headings[at] ?? ""))) continue;
    const row = new Map(
      meanings.flatMap((meaning, at) => (meaning && cells[at] ? [[meaning, cells[at]]] : [])),
    );
    const read = (): Fields => {
      if (cells.slice(meanings.length).some(Boolean))
        throw new InputError("Its row has more cells than there are headings.");
      const filled = [...columns].flatMap(([field, form]) => {
        const cell = row.get(field);
        return cell === undefined ? [] : [[field, valueOfCell(field, form, cell)]];
      });
      return { ...Object.fromEntries(filled), ...(kind.dial && { dial: dialIn(row, kind.dial.slots) }) };
    };
    yield {
      kind: name,
      id: slug(row.get("id") ?? "") || undefined,
      name: textOf(row.get("name")) || `Row ${line}`,
      line,
      read,
    };
  }
}

function dialIn(row: ReadonlyMap<string, string>, slots: readonly string[]): string[][] {
  const numbers = [...row.keys()].flatMap((meaning) => / (\d+)$/.exec(meaning)?.[1] ?? []).map(Number);
  if (numbers.includes(0)) throw new InputError("Its clicks must be numbered from 1.");
  const dial = Array.from({ length: Math.max(0, ...numbers) }, (_, at) =>
    slots.map((slot) => row.get(`${slot} ${at + 1}`)),
  );
  while (dial.at(-1)?.every((cell) => /^(ko|dead|-)?$/i.test(cell ?? ""))) dial.pop();
  if (dial.length === 0) throw new InputError(`It has no dial, which starts in the column "${slots[0]} 1".`);
  return dial.map((click, at) =>
    click.map((cell, slot) => {
      if (cell === undefined) throw new InputError(`Its cell "${slots[slot]} ${at + 1}" is blank.`);
      return textOf(cell.normalize("NFKC")).replace(/^(\d+)\.0+$/, "$1");
    }),
  );
}

/** With a byte-order mark, without which Excel misreads any accent. */
export function sheetText(
  game: string,
  kind: FigureKind,
  figures: ReadonlyArray<{ id: string; figure: Fields }>,
): string {
  const columns = [...columnsOf(kind)];
  const { slots = [], write = String } = kind.dial ?? {};
  const dials = figures.map(({ figure }) =>
    ((figure.dial ?? []) as never[][]).flat().map((slot) => write(slot)),
  );
  const width = dials.reduce((most, { length }) => Math.max(most, length), slots.length);
  const clicks = Array.from(
    { length: width },
    (_, at) => `${slots[at % slots.length]} ${Math.floor(at / slots.length) + 1}`,
  );
  const rows = figures.map(({ id, figure }, row) =>
    [
      game,
      id,
      ...columns.map(([field, form]) => cellOf(kind, field, form, figure)),
      ...clicks.map((_, at) => dials[row]?.[at] ?? ""),
    ].map((cell) => (FORMULA.test(cell) ? `'${cell}` : cell)),
  );
  const headings = ["game", "id", ...columns.map(([field]) => field), ...clicks];
  return stringify([headings, ...rows], { bom: true, record_delimiter: "windows", quoted_match: /[\n;]/ });
}
