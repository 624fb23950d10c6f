import { use } from "react";
import { isFields } from "../../engine/plain-data.ts";
import { capitalised } from "../../engine/sentence.ts";
import type { FieldProblem } from "../../formats/reading/read.ts";
import type { Field } from "../../server/content/protocol.ts";
import { type FieldWords, FormContext, type Path, type Wording } from "./contract.ts";

/** "token-pool" gives "Token pool". */
export function spoken(id: string): string {
  return capitalised(id.replaceAll("-", " "));
}

export function wordsAt(wording: Wording, path: Path): FieldWords {
  const names = path.filter((key) => typeof key === "string");
  const key = names
    .map((_, from) => names.slice(from).join("."))
    .find((ending) => Object.hasOwn(wording, ending));
  return wording[key ?? ""] ?? {};
}

export function useWords(path: Path): FieldWords {
  return wordsAt(use(FormContext).wording, path);
}

export function labelAt(wording: Wording, path: Path): string {
  return wordsAt(wording, path).label ?? spoken(String(path.at(-1)));
}

/** "Seats 2, Force: This is missing." */
export function problemText(wording: Wording, { path, message }: FieldProblem): string {
  const place = path.map((key, at) =>
    typeof key === "number" ? ` ${key + 1}` : `, ${labelAt(wording, path.slice(0, at + 1))}`,
  );
  return path.length === 0 ? message : `${place.join("").slice(2)}: ${message}`;
}

/** The problems with a value and all that is in it. */
export function useProblems(path: Path): FieldProblem[] {
  return use(FormContext).problems.filter((problem) => path.every((key, at) => problem.path[at] === key));
}

/** What a field starts as: the least that it must hold. */
export function blankOf(field: Field): unknown {
  const needed = (fields: Record<string, Field>): object =>
    Object.fromEntries(
      Object.entries(fields).flatMap(([name, each]) => (each.optional ? [] : [[name, blankOf(each)]])),
    );
  switch (field.type) {
    case "number":
      return field.min ?? 0;
    case "switch":
      return false;
    case "choice":
      return field.choices[0];
    case "group":
      return needed(field.fields);
    case "list":
      return Array.from({ length: field.fewest }, () => blankOf(field.item));
    case "row":
      return field.places.map(blankOf);
    case "table":
      return {};
    case "variant": {
      const [name, fields = {}] = Object.entries(field.groups)[0] ?? [];
      return { [field.by]: name, ...needed(fields) };
    }
    case "word-or":
      return field.word;
    default:
      return "";
  }
}

/** With one field changed, or left out. */
export function withField(group: unknown, name: string, value: unknown): Record<string, unknown> {
  const entries = Object.entries({ ...(isFields(group) ? group : {}), [name]: value });
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined));
}
