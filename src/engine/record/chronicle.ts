import type { Game } from "../contract/game.ts";
import { must } from "../errors.ts";
import { ownNames } from "../own/own-rules.ts";
import { hashText } from "../random.ts";
import { changesBetween, type RuleChange, type RuleChoices } from "../rule-choices.ts";
import { type Sentence, say } from "../sentence.ts";
import type { GameEvent, GameState, Seat, Viewer } from "../table.ts";
import { ruleLink } from "../teller.ts";
import { patched } from "./changes.ts";
import type { Entry, GameRecord } from "./record.ts";

export interface LogLine {
  seat: Seat | null;
  sentence: Sentence;
  /** For the board to animate. Lines about the table itself, such as a rewind, have none. */
  event?: GameEvent;
  /** The board just after it. Only recent lines keep one. */
  view?: unknown;
}

const LINES_WITH_VIEWS = 150;

/**
 * One viewer's log of a record, made from its events and changes without running a rule. It counts in lines
 * and never in entries, whose number would give away how much an opponent did in secret.
 */
export class Chronicle {
  readonly #game: Game;
  readonly #content: unknown;
  readonly #viewer: Viewer;
  /** No state here is ever changed, and each shares most of itself with the one before. */
  #lines: Array<{ line: LogLine; state: GameState | undefined; entries: number; digest: number }> = [];
  #read: { count: number; last: Entry | undefined; state: GameState; rules: RuleChoices } | undefined;
  #own: { rules: RuleChoices; names: Map<string, string> } | undefined;
  #viewed: { state: GameState; view: unknown } | undefined;

  constructor(game: Game, content: unknown, viewer: Viewer) {
    this.#game = game;
    this.#content = content;
    this.#viewer = viewer;
  }

  /** Reads what is new in the record, or all of it if its past has changed. */
  catchUp(record: GameRecord): this {
    if (!this.#read || record.entries[this.#read.count - 1] !== this.#read.last) {
      this.#lines = [];
      this.#read = { count: 0, last: undefined, state: record.start, rules: record.rules };
    }
    const read = this.#read;
    for (const entry of record.entries.slice(read.count)) {
      const lines = this.#linesOf(entry, read.rules);
      if (entry.cause.kind === "rules") read.rules = entry.cause.rules;
      read.state = patched(read.state, entry.patch);
      read.count++;
      read.last = entry;
      for (const line of lines) {
        // Of the whole line, since two different moves can read the same.
        const digest = hashText(JSON.stringify(line), this.#lines.at(-1)?.digest);
        this.#lines.push({ line, state: read.state, entries: read.count, digest });
        const stale = this.#lines[this.#lines.length - 1 - LINES_WITH_VIEWS];
        if (stale) stale.state = undefined;
      }
    }
    return this;
  }

  get length(): number {
    return this.#lines.length;
  }

  /** Stands for everything read so far; hand it to `linesAt` later. */
  get cursor(): string {
    return this.#cursorAt(this.#lines.length);
  }

  /** How many lines there were at a cursor. Undefined if the log has since been undone past it. */
  linesAt(cursor = ""): number | undefined {
    const count = Number.parseInt(cursor, 10);
    return count >= 0 && count <= this.length && this.#cursorAt(count) === cursor ? count : undefined;
  }

  slice(from?: number, to?: number): LogLine[] {
    return this.#lines
      .slice(from, to)
      .map(({ line, state }) => ({ ...line, view: state && this.#viewOf(state) }));
  }

  /** The same lines without their boards. */
  words(from: number, to: number): LogLine[] {
    return this.#lines.slice(from, to).map(({ line }) => line);
  }

  /** The board after all that has been read. Unlike a live table's, it stays as it is. */
  get view(): unknown {
    return this.#viewOf(must(this.#read, "record read").state);
  }

  /** The last line that the record's first entries gave. */
  lastWithin(count: number): Sentence | undefined {
    return this.#lines.findLast(({ entries }) => entries <= count)?.line.sentence;
  }

  /** The lines that an entry would add, if it came next. */
  foretell(entry: Entry): Sentence[] {
    return this.#linesOf(entry, this.#read?.rules ?? {}).map(({ sentence }) => sentence);
  }

  /** How many entries of the record lead up to this line. Never send this to a player. */
  entriesThrough(line: number): number | undefined {
    return this.#lines[line]?.entries;
  }

  #viewOf(state: GameState): unknown {
    if (this.#viewed?.state !== state)
      this.#viewed = { state, view: this.#game.view(this.#content, state, this.#viewer) };
    return this.#viewed.view;
  }

  #cursorAt(count: number): string {
    return `${count}.${((this.#lines[count - 1]?.digest ?? 0) >>> 0).toString(36)}`;
  }

  #linesOf(entry: Entry, rules: RuleChoices): LogLine[] {
    const lines: LogLine[] = this.#notesOn(entry, rules).map((sentence) => ({ seat: null, sentence }));
    const { secrets } = this.#game;
    for (const whole of entry.events ?? []) {
      const event = secrets ? secrets.event(whole, this.#viewer) : whole;
      const sentence = event && this.#game.describe(this.#content, event);
      if (event && sentence) lines.push({ seat: event.seat, sentence, event });
    }
    const names = this.#ownNamesUnder(entry.cause.kind === "rules" ? entry.cause.rules : rules);
    return names.size === 0
      ? lines
      : lines.map((line) => ({ ...line, sentence: named(line.sentence, names) }));
  }

  #ownNamesUnder(rules: RuleChoices): Map<string, string> {
    if (this.#own?.rules !== rules) this.#own = { rules, names: ownNames(this.#game, this.#content, rules) };
    return this.#own.names;
  }

  #notesOn({ cause }: Entry, rules: RuleChoices): Sentence[] {
    switch (cause.kind) {
      case "rewind":
        return [say`By agreement, the game is rewound to this point.`];
      case "end":
        return [say`By agreement, the game ends on the current standings.`];
      case "resign":
        return [[cause.outcome.reason]];
      case "restart":
        return [
          say`A rule has been corrected since this game was saved, so this action starts again. Dice already rolled for it will be reused.`,
        ];
      case "rules":
        return changesBetween(rules, cause.rules)
          .filter(({ rule, value }) => value !== false || rule in rules)
          .map((change) => this.#describeChange(change));
      default:
        return [];
    }
  }

  #describeChange({ rule, setting, value }: RuleChange): Sentence {
    const link = ruleLink(this.#game.rules, rule);
    if (setting === undefined) return say`By agreement, ${link} is turned ${value ? "on" : "off"}.`;
    return say`By agreement, ${link} now has ${setting} set to ${String(value)}.`;
  }
}

/** A game knows only its own rules' names, and links to any other by its id. */
function named(sentence: Sentence, names: ReadonlyMap<string, string>): Sentence {
  return sentence.map((phrase) =>
    typeof phrase === "object" && "rule" in phrase && phrase.text === phrase.rule
      ? { ...phrase, text: names.get(phrase.rule) ?? phrase.text }
      : phrase,
  );
}
