import type * as z from "zod";
import { InputError, must } from "../../engine/errors.ts";
import { copyData } from "../../engine/plain-data.ts";
import { checkDepth, type Path, pathText } from "./data.ts";
import { blaming, FileError } from "./files.ts";
import { mend } from "./mend.ts";
import { type Problem, problemsIn } from "./problems.ts";

/** Data from a file, or from a part of one, that can say where each value was written. */
export interface Source {
  file: string;
  data: unknown;
  /** The line of the value, or of the nearest thing around it that was written. */
  lineOf(path: Path): number | undefined;
}

/** Reads what a person wrote, forgiving what can be forgiven. An error names the file and line. */
export function readSource<T>(source: Source, schema: z.ZodType<T>): T {
  return readMended(source, schema).value;
}

interface Mended<T> {
  value: T;
  /** What was written, with whatever was forgiven put right. */
  data: unknown;
}

export function readMended<T>(source: Source, schema: z.ZodType<T>): Mended<T> {
  const result = blamingSource(source, [], () => parseMending(schema, source.data));
  if ("value" in result) return result;
  const problem = chief(result.problems);
  const path = [...problem.path, ...(problem.fields?.unknown.slice(0, 1) ?? [])];
  throw new FileError(source.file, source.lineOf(path), messageOf(problem));
}

/** Reads what a program sent, such as a request's JSON body, just as it is. An error names the field. */
export function readData<T>(data: unknown, schema: z.ZodType<T>): T {
  checkDepth(data);
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  throw new InputError(messageOf(chief(problemsIn(result.error.issues))));
}

export interface FieldProblem {
  path: Array<string | number>;
  message: string;
}

/** For a form, which shows every problem beside its field. */
export function problemsWith<T>(
  data: unknown,
  schema: z.ZodType<T>,
): { value: T } | { problems: FieldProblem[] } {
  const result = parseMending(schema, data);
  if ("value" in result) return { value: result.value };
  return {
    problems: result.problems.map(({ path, message }) => ({ path: path as FieldProblem["path"], message })),
  };
}

/** One value of a source, as a source of its own. */
export function partOf(source: Source, path: Path, data: unknown): Source {
  return { file: source.file, data, lineOf: (inner) => source.lineOf([...path, ...inner]) };
}

/** Runs `work`, and blames a value of the source for any InputError. */
export function blamingSource<T>(source: Source, path: Path, work: () => T): T {
  return blaming(source.file, work, () => source.lineOf(path));
}

/** Mending a field's name can uncover problems inside it, so each level of a file may take a round or two. */
const MOST_ROUNDS = 24;

function parseMending<T>(schema: z.ZodType<T>, written: unknown): Mended<T> | { problems: Problem[] } {
  const data = copyData(written);
  for (let round = 1; ; round++) {
    const result = schema.safeParse(data);
    if (result.success) return { value: result.data, data };
    const problems = problemsIn(result.error.issues);
    const mended = round < MOST_ROUNDS && problems.filter((problem) => mend(data, problem)).length > 0;
    if (!mended) return { problems };
  }
}

/** A misspelt field also shows up as a missing one, and the misspelling is the cause. */
function chief(problems: readonly Problem[]): Problem {
  return must(problems.find(({ fields }) => fields) ?? problems[0], "problem");
}

export function messageOf({ path, message }: { path: Path; message: string }): string {
  return path.length === 0 ? message : `${pathText(path)}: ${message}`;
}
