/** Values from other programs' files, which are never quite of the type that they should be. */

import { InputError } from "../errors.ts";
import { type Fields, isFields } from "../plain-data.ts";

/** An InputError that knows its line, but not its file. */
export class LineError extends InputError {
  readonly line: number;

  constructor(line: number, problem: string) {
    super(problem);
    this.line = line;
  }
}

export function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === "string" && value.trim() === "");
}

const LONGEST_QUOTE = 60;

/** A value as a message shows it. */
export function quoted(value: unknown): string {
  const text = typeof value === "string" || typeof value === "object" ? JSON.stringify(value) : String(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

/** Text or a number, on one line. Anything else is no text at all. */
export function textOf(value: unknown): string {
  const isText = typeof value === "string" || typeof value === "number";
  return isText ? String(value).replace(/\s+/g, " ").trim() : "";
}

export function clipped(text: string, most = 80): string {
  return text.length > most ? `${text.slice(0, most - 1).replace(/\p{Surrogate}$/u, "")}…` : text;
}

/** A number, or digits in a string. */
export function wholeIn(value: unknown): number | undefined {
  const text = textOf(value);
  return /^\d{1,9}(\.0+)?$/.test(text) ? Number(text) : undefined;
}

/** As `wholeIn`, but it must be there, unless there is a value for a blank. */
export function wholeOf(what: string, value: unknown, blank?: number): number {
  const number = wholeIn(value) ?? (isBlank(value) ? blank : undefined);
  if (number !== undefined) return number;
  throw new InputError(
    `Its ${what} must be a whole number, but is ${value === undefined ? "missing" : quoted(value)}.`,
  );
}

/** A list, or one written as JSON in a string. A blank is an empty one. */
export function listOf(what: string, value: unknown): unknown[] {
  if (isBlank(value)) return [];
  const list = typeof value === "string" ? jsonIn(value) : value;
  if (Array.isArray(list)) return list;
  throw new InputError(`Its ${what} must be a list, not ${quoted(value)}.`);
}

export function recordsOf(what: string, value: unknown): Fields[] {
  return listOf(what, value).map((item) => {
    if (isFields(item)) return item;
    throw new InputError(`Its ${what} must hold sets of fields, not ${quoted(item)}.`);
  });
}

export function textsOf(what: string, value: unknown): string[] {
  return listOf(what, value).flatMap((item) => {
    if (typeof item !== "object" || item === null) return textOf(item) || [];
    throw new InputError(`Its ${what} must hold text, not ${quoted(item)}.`);
  });
}

/** Undefined if it is not JSON. */
export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** For a find that can only be skipped. */
export function refused(reason: string): () => never {
  return () => {
    throw new InputError(reason);
  };
}

/** Undoes what a word processor does to quotes and dashes. */
export function asTyped(text: string): string {
  return text
    .replace(/[‘’]/g, "'")
    .replace(/[“”„″]/g, '"')
    .replace(/[‐‑‒–—−]/g, "-");
}
