/** A figure as other people's files describe it, and how that becomes one of ours. */

import { clipped, quoted, textOf, wholeIn } from "../../../engine/content/loose.ts";
import type { Warn } from "../../../engine/contract/collecting.ts";
import { InputError } from "../../../engine/errors.ts";
import { slug } from "../../../engine/names.ts";
import type { Fields } from "../../../engine/plain-data.ts";
import { counted, listed } from "../../../engine/sentence.ts";
import { STATS } from "../../clix/dial.ts";
import { Movement, SIZES, Targeting } from "../terms/improvements.ts";
import { type PrintedText, Texts } from "./texts.ts";

export interface PrintedClick {
  /** Counts from 1. Where one is left out, the dial shows a KO. */
  number: number;
  isStart: boolean;
  /** A `power` is a standard power's name, "special", or something that we do not know. */
  slots: Array<{ value: unknown; power: string }>;
}

export interface Printed {
  name: string;
  set: string;
  /** One for each starting line. */
  costs: number[];
  range: number;
  targets: number;
  base?: number[];
  passengers?: number;
  keywords: string[];
  teams: string[];
  /** Combat symbols, and words such as "unique" and "bystander". */
  marks: string[];
  movement: string[];
  targeting: string[];
  texts: PrintedText[];
  clicks: PrintedClick[];
}

/** The files do not say which keywords are generic. */
const GENERIC_KEYWORDS = new Set(
  `animal armor assassin brute celebrity cosmic deity detective future herald kid martial-artist monster mutant
  mystical past pilot pirate police politician psychic reporter robot ruler scientist soldier spy teen toy vehicle
  warrior`.split(/\s+/),
);

const SYMBOLS: Record<string, string> = { wing: "flight", dolphin: "swim", indomitable: "indomitable" };
const FLAGS = ["unique", "prime", "bystander"];
const ORDINARY = ["boot", "fist", "shield", "starburst", "normal", "standard", ""];

export function titled(id: string): string {
  return id.replace(/[-_]+/g, " ").replace(/(^|\s)\p{Ll}/gu, (start) => start.toUpperCase());
}

export function figureFrom(printed: Printed, warn: Warn): Fields {
  const { name, keywords } = printed;
  if (name === "") throw new InputError("It has no name.");
  const clicks = inOrder(printed.clicks);
  const notes: string[] = [];
  /** For what its players must also be told at the table. */
  const note: Warn = (text) => {
    warn(text);
    notes.push(text);
  };
  if (clipped(name) !== name) note(`Its name is cut short. In full, it is ${clipped(name, 1000)}.`);
  const texts = new Texts(printed.texts, name, warn);
  const dial = clicks.map(({ slots }, row) =>
    STATS.map((stat, column) => {
      const { value, power = "" } = slots[column] ?? {};
      return `${combatValue(value, `${stat} on click ${row + 1}`, note)} ${texts.inSlot(stat, power)}`.trim();
    }),
  );
  const marks = marksOf(printed.marks, notes);
  if (marks.bystander && dial.length > 1) {
    marks.bystander = false;
    warn("It is listed as a bystander but has several clicks, so it plays as a character.");
  }
  const isGeneric = (keyword: string): boolean =>
    GENERIC_KEYWORDS.has(slug(keyword).replace("armour", "armor"));
  return withoutBlanks({
    name: clipped(name),
    set: clipped(printed.set),
    ...linesOf(printed.costs, clicks, marks.bystander === true, note),
    range: printed.range,
    targets: Math.max(1, printed.targets),
    keywords: keywords.filter((keyword) => !isGeneric(keyword)).map((keyword) => clipped(keyword)),
    "generic-keywords": keywords.filter(isGeneric),
    ...marks,
    base: printed.base,
    passengers: printed.passengers,
    "improved-movement": improved("Movement", printed.movement, Movement, notes),
    "improved-targeting": improved("Targeting", printed.targeting, Targeting, notes),
    ...texts.written(),
    "team-abilities": printed.teams
      .filter((team) => slug(team) !== "no-affiliation")
      .map((team) => clipped(team)),
    notes: notes.length > MOST_NOTES ? [clipped(notes.join(" "), 2000)] : notes,
    dial,
  });
}

const MOST_NOTES = 20;

function withoutBlanks(fields: Fields): Fields {
  const isSaid = (value: unknown): boolean =>
    Array.isArray(value) ? value.length > 0 : value !== undefined && value !== "" && value !== false;
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => isSaid(value)));
}

function inOrder(written: readonly PrintedClick[]): PrintedClick[] {
  if (written.length === 0) throw new InputError("Its dial has no clicks.");
  const clicks = written.toSorted((a, b) => a.number - b.number);
  const twice = clicks.find(({ number }, at) => clicks[at - 1]?.number === number);
  if (twice) throw new InputError(`Its dial has click ${twice.number} twice.`);
  return clicks;
}

function combatValue(written: unknown, what: string, note: Warn): number {
  const value = wholeIn(written);
  if (value !== undefined) return value;
  // A printed dial may show a sign whose value its card explains.
  if (typeof written === "number" || !/^[\p{L}\p{P}\p{S}]?$/u.test(textOf(written)))
    throw new InputError(`Its ${what} must be a whole number, but is ${quoted(written)}.`);
  note(`Its ${what} is ${textOf(written) ? quoted(written) : "blank"}, and plays as 0.`);
  return 0;
}

function marksOf(written: readonly string[], notes: string[]): Fields {
  const symbols = new Set<string>();
  const fields: Fields = {};
  for (const mark of written.map(slug).flatMap((each) => each.split(/(?<=^transport)(?:er)?-/))) {
    if (Object.hasOwn(SYMBOLS, mark)) symbols.add(SYMBOLS[mark] as string);
    else if (FLAGS.includes(mark)) fields[mark] = true;
    else if (ORDINARY.includes(mark)) continue;
    else if (SIZES.some((size) => size === mark)) fields.size = mark;
    else notes.push(`Marked as ${clipped(titled(mark))}.`);
  }
  return { ...fields, symbols: [...symbols] };
}

function improved(what: string, written: readonly string[], known: object, notes: string[]): string[] {
  const kinds = [...new Set(written.map(slug))];
  const others = kinds.filter((kind) => !Object.hasOwn(known, kind));
  if (others.length > 0) notes.push(clipped(`Improved ${what}: ${listed(others.map(titled))}.`, 2000));
  return kinds.filter((kind) => Object.hasOwn(known, kind));
}

function linesOf(
  costs: readonly number[],
  clicks: readonly PrintedClick[],
  isFree: boolean,
  note: Warn,
): Fields {
  const starts = clicks.flatMap(({ isStart }, at) => (isStart || at === 0 ? at + 1 : []));
  const breaks = clicks.flatMap(({ number }, at) =>
    (clicks[at + 1]?.number ?? 0) > number + 1 ? at + 1 : [],
  );
  for (const last of breaks) {
    note(
      `A KO follows click ${last}. What its card calls click ${clicks[last]?.number} is click ${last + 1} here.`,
    );
  }
  if (costs.length === 0 && !isFree) note("It has no cost, and plays at 0 points.");
  if (costs.length > starts.length) {
    const spare = listed(costs.slice(starts.length).map(String));
    note(`It also costs ${spare} points, but the file marks no starting line for that.`);
  } else if (starts.length > Math.max(1, costs.length)) {
    const spare = listed(starts.slice(Math.max(1, costs.length)).map(String));
    note(`It has ${counted(starts.length, "starting line")}, but no cost for click ${spare}.`);
  }
  return {
    points: costs[0] ?? 0,
    "starting-lines": costs.slice(1, starts.length).map((points, at) => ({ points, click: starts[at + 1] })),
    "ko-after": breaks,
  };
}
