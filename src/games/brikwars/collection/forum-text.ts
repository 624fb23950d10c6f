/** Stat blocks, weapons, tables and army lists, as players post them, in any mixture. */

import { asTyped, clipped, quoted, textOf } from "../../../engine/content/loose.ts";
import type { Find, Reader, Warn } from "../../../engine/contract/collecting.ts";
import { InputError } from "../../../engine/errors.ts";
import { slug } from "../../../engine/names.ts";
import type { UnitEntry } from "../warbands/warband-file.ts";
import { findsIn } from "./army.ts";
import { type Described, entryFrom, entryName, equipAll, isEntry } from "./army-lines.ts";
import { abilityIn, type Column, columnNamed, statsIn, weaponField, weaponIn, weaponOf } from "./lines.ts";
import { unitFrom, type WrittenAbility, type WrittenUnit } from "./units.ts";
import { gearFrom, type WrittenWeapon } from "./weapons.ts";

const LONGEST_PATTERNED_LINE = 500;
const UNNAMED = "Unnamed unit";
const HEADING = /^(.+?) ?[-:(=] ?(\d{1,6}(?:\.\d+)?) ?(?:cps?|points|pts)\)?$/i;

interface Line {
  number: number;
  text: string;
  /** For a row of a table. */
  cells?: string[];
  stats?: ReturnType<typeof statsIn>;
  weapon?: WrittenWeapon;
}

function linesOf(text: string): Line[] {
  return text.split("\n").flatMap((written, at): Line | Line[] => {
    const bare = asTyped(written).replace(
      /\[\/?(?:[biu*]|size|colou?r|list|quote|code)(?:=[^\]]{0,30})?\]|\*\*/gi,
      "",
    );
    const text = textOf(bare).replace(/^(?:[-*•>]|#+) (?=\S)/, "");
    if (!/[\p{L}\p{N}]/u.test(text)) return [];
    const line = { number: at + 1, text };
    if (text.length > LONGEST_PATTERNED_LINE) return line;
    const cells = bare
      .replace(/^ *\||\| *$/g, "")
      .split(/\t|\|/)
      .map(textOf);
    const weapon = weaponIn(text);
    return {
      ...line,
      cells: cells.length > 2 ? cells : undefined,
      weapon,
      stats: weapon ? undefined : statsIn(text),
    };
  });
}

function tableIn({ cells = [] }: Line): "units" | "weapons" | undefined {
  if (cells.some((cell) => /\d/.test(cell))) return undefined;
  if (cells.map(columnNamed).includes("skill")) return "units";
  return /^weapons?$/i.test(cells[0] ?? "") && cells.map(weaponField).includes("damage")
    ? "weapons"
    : undefined;
}

interface Block extends WrittenUnit {
  line: number;
  /** Gear and abilities that it only names. */
  lists: string[];
  warnings: string[];
  fault?: string;
}

/** Reads a post from top to bottom, since what a line belongs to depends on those before it. */
class Post {
  readonly units: Block[] = [];
  readonly weapons: Array<WrittenWeapon & { line: number }> = [];
  readonly armies: Array<{
    name: string;
    line: number;
    declared?: number;
    entries: Array<Line & { squad?: string }>;
  }> = [];
  readonly unread: Line[] = [];
  readonly #lines: Line[];
  #unit: Block | undefined;
  #ability: WrittenAbility | undefined;
  #squad: string | undefined;
  #table: Line | undefined;

  constructor(text: string) {
    this.#lines = linesOf(text);
    for (const [at, line] of this.#lines.entries()) this.#take(line, at);
  }

  #take(line: Line, at: number): void {
    const { text, stats, weapon } = line;
    if (tableIn(line) || !line.cells) this.#table = tableIn(line) && line;
    if (this.#table) {
      if (this.#table !== line) this.#takeRow(this.#table, line);
    } else if (weapon) {
      this.weapons.push({ ...weapon, line: line.number });
      this.#unit?.weapons.push(weapon);
    } else if (stats) {
      if (stats.name || !this.#unit || this.#repeats(stats.stats)) this.#open(stats.name ?? "", line);
      this.#set(stats.stats);
    } else if (this.#namesUnit(at)) {
      const [, name = text.replace(/^name: ?|:$/gi, ""), cost] = HEADING.exec(text) ?? [];
      this.#open(name, line);
      if (cost && !this.#statsAfter(at).some(([column]) => column === "cost")) this.#set([["cost", cost]]);
    } else if (!this.#takeArmy(line, at)) {
      this.#takeProse(line);
    }
  }

  #open(name: string, { number }: Line): Block {
    this.#unit = { name, line: number, stats: {}, abilities: [], weapons: [], lists: [], warnings: [] };
    this.#ability = undefined;
    this.units.push(this.#unit);
    return this.#unit;
  }

  #set(stats: ReadonlyArray<[Column, string]>): void {
    for (const [column, value] of stats) {
      if (column === "gear" || column === "abilities") this.#unit?.lists.push(value);
      else if (this.#unit) this.#unit.stats[column] = value;
    }
  }

  #repeats(stats: ReadonlyArray<[Column, string]>): boolean {
    return stats.some(([column]) => Object.hasOwn(this.#unit?.stats ?? {}, column));
  }

  /** The run of statistics that follows a line, past any labels that we do not know. */
  #statsAfter(at: number): Array<[Column, string]> {
    const found: Array<[Column, string]> = [];
    for (const line of this.#lines.slice(at + 1, at + 20)) {
      if (line.stats?.name || !(line.stats || isLabelled(line))) break;
      found.push(...(line.stats?.stats ?? []));
    }
    return found;
  }

  #namesUnit(at: number): boolean {
    const [line, stats] = [this.#lines[at] as Line, this.#statsAfter(at)];
    return !isLabelled(line) && stats.length > 0 && (!this.#unit || this.#repeats(stats));
  }

  #takeRow(header: Line, line: Line): void {
    const [name = "", ...cells] = line.cells ?? [];
    const columns = (header.cells ?? []).slice(1).map((heading, at) => ({ heading, value: cells[at] ?? "" }));
    if (tableIn(header) === "weapons") {
      const fields = new Map(columns.map(({ heading, value }) => [weaponField(heading) ?? "", value]));
      const notes = columns.filter(({ heading, value }) => !weaponField(heading) && value !== "-");
      this.weapons.push({
        ...weaponOf(name, fields, notes.map(({ value }) => value).join(" ")),
        line: line.number,
      });
      return;
    }
    const unit = this.#open(name, line);
    if (cells.slice(columns.length).some(Boolean))
      unit.fault = "Its row has more cells than the table has columns.";
    for (const { heading, value } of columns.filter((cell) => !/^-?$/.test(cell.value))) {
      const column = columnNamed(heading);
      if (column) this.#set([[column, value]]);
      else unit.abilities.push({ name: heading || "Note", text: value });
    }
    this.#unit = undefined;
  }

  #isEntry(at: number): boolean {
    const line = this.#lines[at];
    if (!line || line.stats || line.weapon || line.text.length > LONGEST_PATTERNED_LINE) return false;
    return isEntry(line.text) && !/^total\b/i.test(line.text) && !(this.#unit && abilityIn(line.text));
  }

  #takeArmy(line: Line, at: number): boolean {
    const [, name = line.text.replace(/:$/, ""), cost] =
      line.text.length > 200 ? [] : (HEADING.exec(line.text) ?? []);
    const declared = cost === undefined ? undefined : Number(cost);
    const army = this.armies.at(-1);
    const total = /^(?:grand )?total\b\D{0,20}(\d{1,6}(?:\.\d+)?)/i.exec(line.text);
    const isSentence = /[.!]$/.test(line.text) || abilityIn(line.text);
    const isTitle =
      declared !== undefined && !/=/.test(line.text) && (this.#isEntry(at + 1) || this.#isEntry(at + 2));
    if (total && army) {
      army.declared ??= Number(total[1]);
    } else if (this.#isEntry(at) && !(isTitle && !army)) {
      if (!army) this.armies.push({ name: "Unnamed army", line: line.number, entries: [] });
      this.armies.at(-1)?.entries.push({ ...line, squad: this.#squad });
    } else if (
      isTitle &&
      (!army || (army.declared !== undefined && !/\b(squad|team|unit)\b/i.test(name) && this.#isSummed(army)))
    ) {
      this.armies.push({ name, line: line.number, declared, entries: [] });
      this.#squad = undefined;
    } else if (!isSentence && !army && (this.#isEntry(at + 1) || (at === 0 && this.#isEntry(at + 2)))) {
      this.armies.push({ name, line: line.number, entries: [] });
    } else if (!isSentence && army && this.#isEntry(at + 1)) {
      this.#squad = name;
    } else {
      return false;
    }
    this.#unit = undefined;
    return true;
  }

  /** Its lines so far come to most of its total, so that another total must be another army's. */
  #isSummed({ entries, declared = 0 }: Post["armies"][number]): boolean {
    return entries.reduce((all, { text }) => all + Number(/= ?(\d+)/.exec(text)?.[1] ?? 0), 0) >= declared;
  }

  #takeProse(line: Line): void {
    const unit = this.#unit;
    const ability = line.text.length > LONGEST_PATTERNED_LINE ? undefined : abilityIn(line.text);
    if (/^weapons?( cost use range damage.*|:?)$/i.test(line.text)) return;
    if (!unit) {
      this.unread.push(line);
    } else if (ability) {
      if (ability.choices.length > 1)
        unit.warnings.push(
          `${ability.name} has a choice of costs (${ability.choices.join(", ")}), and takes the first.`,
        );
      this.#ability = ability;
      unit.abilities.push(ability);
    } else if (this.#ability) {
      this.#ability.text = clipped(`${this.#ability.text} ${line.text}`.trim(), 2000);
    } else {
      unit.warnings.push(
        `Line ${line.number}, ${quoted(line.text)}, is no statistic that is known, and is kept as a note.`,
      );
      unit.abilities.push({ name: "Note", text: line.text });
    }
  }
}

function isLabelled({ text, weapon }: Line): boolean {
  return !weapon && /^(?!name:)[a-z ]{1,20}: ?\S/i.test(text) && !HEADING.test(text);
}

function completed(block: Block, described: Described, warn: Warn): WrittenUnit {
  const unit = { ...block, abilities: [...block.abilities], weapons: [...block.weapons] };
  for (const list of block.lists) equipAll(unit, list, described, warn);
  return unit;
}

function unitOf(block: Block, described: Described, warn: Warn): UnitEntry {
  if (block.fault) throw new InputError(block.fault);
  const unsaid = (["skill", "move", "armor"] as const).filter((stat) => !block.stats[stat]);
  if (unsaid.length === 3 && !block.stats.size) throw new InputError("It has no Skill, Move or Armor.");
  if (unsaid.length > 0 && !block.stats.size)
    warn(`It gives no ${unsaid.join(" or ")}, and takes a plain minifig's.`);
  if (block.name === "") warn("It has no line with its name.");
  for (const warning of block.warnings) warn(warning);
  return unitFrom({ ...completed(block, described, warn), name: block.name || UNNAMED }, warn);
}

/** Only the opening of a file is looked at, since any text might be one of these. */
const GLANCE = 20_000;

export const forumText: Reader = {
  name: "BrikWars forum text",
  recognises({ text, data }) {
    if (data !== undefined) return false;
    const { units, weapons, armies } = new Post(text.slice(0, GLANCE));
    const isProfile = ({ stats }: Block): boolean => Boolean(stats.skill ?? stats.move ?? stats.armor);
    const isPriced = ({ text: line }: Line): boolean => /\d ?(cps?)?\)|^\d+ ?[x×] /i.test(line);
    return (
      weapons.length > 0 || units.some(isProfile) || armies.some(({ entries }) => entries.some(isPriced))
    );
  },
  *read({ text }, warn): Iterable<Find> {
    const post = new Post(text);
    const { weapons } = post;
    for (const { text: words, number } of post.unread)
      warn(`This line was not understood: ${quoted(words)}`, number);
    for (const weapon of weapons) {
      const { name, line } = weapon;
      yield {
        kind: "weapons",
        id: slug(name.replace(/\(\w\)$/, "")),
        name,
        line,
        read: (tell) => gearFrom(weapon, tell),
      };
    }
    for (const unit of post.units) {
      const read = (tell: Warn): UnitEntry => unitOf(unit, { units: [], weapons }, tell);
      yield {
        kind: "figures",
        id: slug(unit.name),
        name: unit.name || UNNAMED,
        line: unit.line,
        read,
      };
    }
    const described = {
      weapons,
      units: post.units.map((unit) => completed(unit, { units: [], weapons }, () => {})),
    };
    for (const army of post.armies) {
      const entries = army.entries.map(({ text: words, number, squad }) => ({
        name: entryName(words),
        line: number,
        squad,
        read: (tell: Warn) => entryFrom(words, described, tell),
      }));
      yield* findsIn({ ...army, summary: "", entries });
    }
  },
};
