export interface Output {
  write(text: string): unknown;
  /** Only a terminal has these. */
  hasColors?(): boolean;
  columns?: number;
}

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, blue: 34, magenta: 35, cyan: 36 };

export type Style = keyof typeof STYLES;

/** Styling is kept apart from the text until the last moment, so that no text can bring its own. */
export type Span = string | { text: string; style: Style };

export function styled(style: Style, text: string): Span {
  return { text, style };
}

/** Control characters, and the marks that reorder or break a line. */
const UNPRINTABLE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

function render(spans: readonly Span[], output: Output): string {
  const parts = spans.map((span) => {
    const text = textOf(span)
      .replace(/[\n\t]/g, " ")
      .replace(UNPRINTABLE, escaped);
    return typeof span === "object" && output.hasColors?.()
      ? `\x1b[${STYLES[span.style]}m${text}\x1b[0m`
      : text;
  });
  return `${parts.join("").trimEnd()}\n`;
}

function textOf(span: Span): string {
  return typeof span === "string" ? span : span.text;
}

const WIDEST_TEXT = 100;

/** All that a command prints goes through here. */
export class Terminal {
  readonly #out: Output;
  readonly #err: Output;

  constructor(out: Output, err: Output) {
    this.#out = out;
    this.#err = err;
  }

  line(...spans: Span[]): void {
    this.#out.write(render(spans, this.#out));
  }

  /** For notices and errors, which stay out of a script's way on standard error. */
  aside(...spans: Span[]): void {
    this.#err.write(render(spans, this.#err));
  }

  json(value: unknown): void {
    const text = JSON.stringify(value, null, 2).replace(UNPRINTABLE, (found) =>
      found === "\n" ? found : escaped(found),
    );
    this.#out.write(`${text}\n`);
  }

  /** Indented, and wrapped to the window. */
  paragraph(indent: number, text: string): void {
    const width = Math.max(20, Math.min(this.#out.columns || WIDEST_TEXT, WIDEST_TEXT) - indent);
    const lines = text.replace(/\s+/g, " ").match(new RegExp(`\\S.{0,${width - 1}}(?= |$)|\\S+`, "g")) ?? [];
    for (const line of lines) this.line(" ".repeat(indent), line);
  }

  /** Indented, with its columns lined up. */
  table(rows: readonly Span[][]): void {
    const widths =
      rows[0]?.map((_, at) => Math.max(...rows.map((row) => textOf(row[at] ?? "").length))) ?? [];
    for (const row of rows) {
      this.line(
        "  ",
        ...row.flatMap((cell, at) => [cell, " ".repeat((widths[at] ?? 0) - textOf(cell).length + 2)]),
      );
    }
  }
}
