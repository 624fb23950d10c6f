/** A PostgreSQL dump of Mage Knight figures. Only its COPY blocks are read, as text: nothing in it is run. */

import { LineError, textOf, wholeOf } from "../../../engine/content/loose.ts";
import type { Reader, Warn } from "../../../engine/contract/collecting.ts";
import { InputError } from "../../../engine/errors.ts";
import { slug } from "../../../engine/names.ts";
import type { Fields } from "../../../engine/plain-data.ts";
import { STATS } from "../../clix/dial.ts";
import { figureFrom, type PrintedClick } from "./printed.ts";

interface Row {
  line: number;
  cells: Record<string, string>;
  /** Why its cells cannot be trusted, if so. */
  fault?: string;
}

const COPY = /^ *COPY +(?:"?\w+"?\.)?"?(\w+)"? *\(([^)\n]*)\) *FROM +stdin/im;

const COLUMNS: Record<string, string[]> = {
  miniatures: ["id", "name", "point_cost", "range"],
  click_stats: ["miniature_id", "click_number", ...STATS, ...STATS.map((stat) => `${stat}_ability_id`)],
  abilities: ["id", "name"],
  factions: ["id", "name"],
  miniature_factions: ["miniature_id", "faction_id"],
};

const SETS = new Map([
  ["alpha", "Rebellion"],
  ["lancers", "Lancers"],
  ["ww", "Whirlwind"],
  ["mkd", "Dungeons"],
  ["siniste", "Sinister"],
  ["minions", "Minions"],
  ["pyramid", "Pyramid"],
  ["up", "Uprising"],
]);

function tablesIn(text: string): Map<string, Row[]> {
  const tables = new Map<string, Row[]>();
  let open: { name: string; line: number; columns: string[]; rows: Row[] } | undefined;
  const unended = ({ name, line }: { name: string; line: number }): LineError =>
    new LineError(line, `The table ${name} is cut short: it has no "\\." to end it.`);
  for (const [at, written] of text.split("\n").entries()) {
    const line = at + 1;
    const [, table, list = ""] = COPY.exec(written) ?? [];
    if (table) {
      if (open) throw unended(open);
      const name = table.toLowerCase();
      const columns = list.split(",").map((column) => column.replace(/["\s]/g, "").toLowerCase());
      const missing =
        Object.hasOwn(COLUMNS, name) && COLUMNS[name]?.find((column) => !columns.includes(column));
      if (missing) throw new LineError(line, `The table ${name} has no column "${missing}".`);
      open = { name, line, columns, rows: tables.get(name) ?? [] };
      tables.set(name, open.rows);
    } else if (written.trim() === "\\.") {
      open = undefined;
    } else if (open && written.trim() !== "") {
      open.rows.push(rowOf(written, line, open.columns));
    }
  }
  if (open) throw unended(open);
  return tables;
}

function rowOf(written: string, line: number, columns: readonly string[]): Row {
  const values = written.split("\t").map((value) => (value.trim() === "\\N" ? "" : unescaped(value)));
  while (values.length > columns.length && values.at(-1) === "") values.pop();
  const cells = Object.fromEntries(columns.map((column, at) => [column, values[at] ?? ""]));
  if (values.length === columns.length) return { line, cells };
  return {
    line,
    cells,
    fault: `Line ${line} has ${values.length} values between tabs, not ${columns.length}.`,
  };
}

function unescaped(value: string): string {
  return textOf(value.replace(/\\(.)/g, (_, mark: string) => ("bfnrtv".includes(mark) ? " " : mark)));
}

function byFigure(rows: readonly Row[] = []): Map<string, Row[]> {
  const groups = new Map<string, Row[]>();
  for (const row of rows) {
    const id = row.cells.miniature_id ?? "";
    if (!groups.has(id)) groups.set(id, []);
    groups.get(id)?.push(row);
  }
  return groups;
}

export const databaseDump: Reader = {
  name: "Mage Knight database dump",
  recognises: ({ text, data }) => data === undefined && COPY.test(text),
  *read({ text }, warn) {
    const tables = tablesIn(text);
    const absent = Object.keys(COLUMNS).filter((name) => !tables.has(name));
    const needed = absent.find((name) => !name.includes("factions"));
    if (needed) throw new InputError(`This database dump has no table ${needed}.`);
    for (const name of absent)
      warn(`There is no table ${name}, so no figure is known for a Hero or a Spawn.`);
    const namesIn = (table: string): Names =>
      new Map(tables.get(table)?.map(({ cells }) => [cells.id, cells.name]));
    const names = { abilities: namesIn("abilities"), factions: namesIn("factions") };
    const figures = tables.get("miniatures") ?? [];
    const [clicks, factions] = [
      byFigure(tables.get("click_stats")),
      byFigure(tables.get("miniature_factions")),
    ];
    const ids = new Set(figures.map(({ cells }) => cells.id));
    for (const [id, [row]] of [...clicks, ...factions]) {
      if (!ids.has(id))
        warn(row?.fault ?? `This row is for figure ${id}, which is not in the file.`, row?.line);
    }
    for (const row of figures) {
      const { id = "", name = "" } = row.cells;
      yield {
        kind: "figures",
        id: slug(`${name} ${id}`),
        name: name || `Figure ${id}`,
        line: row.line,
        read: (tell) => figureOf(row, clicks.get(id) ?? [], factions.get(id) ?? [], names, tell),
      };
    }
  },
};

type Names = Map<string | undefined, string | undefined>;

function figureOf(
  row: Row,
  clicks: readonly Row[],
  factions: readonly Row[],
  names: { abilities: Names; factions: Names },
  warn: Warn,
): Fields {
  const fault = [row, ...clicks, ...factions].find((each) => each.fault)?.fault;
  if (fault) throw new InputError(fault);
  const { name = "", set_name: set = "", collector_number: number = "", rank = "", ...cells } = row.cells;
  const dial = clicks.map((click) => clickOf(click, names.abilities));
  if (dial.length > 0 && dial.length < 12 && dial.every(({ values }) => values)) {
    warn(`Its ${dial.length} clicks end without a skull, so the file may have cut its dial short.`);
  }
  const mounted = /\bon .*\bmount$/i.test(name);
  if (mounted) warn("It is taken from its name to be mounted, so it can be a Spawn but cannot join a team.");
  return figureFrom(
    {
      name,
      origin: [SETS.get(set.toLowerCase()) ?? set, number, rank.toLowerCase()],
      factions: factions.map(({ cells: { faction_id: id } }) => {
        if (!names.factions.has(id)) warn(`Its faction ${id} is not in the file.`);
        return names.factions.get(id) ?? `Faction ${id}`;
      }),
      cost: wholeOf("cost", cells.point_cost),
      costLevel: "top",
      range: wholeOf("range", cells.range),
      arrows: wholeOf("number of arrows", cells.range_targets, 1),
      mounted,
      clicks: dial,
    },
    warn,
  );
}

function clickOf({ cells, line }: Row, abilities: Names): PrintedClick {
  const values = STATS.map((stat) => wholeOf(`${stat} on line ${line}`, cells[stat]));
  return {
    number: wholeOf(`click number on line ${line}`, cells.click_number),
    // The ability that marks a skull is not to be relied on.
    values: values.some((value) => value > 0) ? values : null,
    abilities: STATS.map((stat) => cells[`${stat}_ability_id`]).map((id) =>
      id ? abilities.get(id) || `Ability ${id}` : "",
    ),
  };
}
