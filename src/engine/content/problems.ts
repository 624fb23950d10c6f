/** What is wrong with some data, and in which field. A reader of files turns the field into a line. */
import type * as z from "zod";
import { InputError } from "../errors.ts";

export type FieldPath = Array<string | number>;

export interface Problem {
  path: FieldPath;
  message: string;
}

/** A problem that is thrown, by code that cannot go on past it. */
export class Misreading extends InputError implements Problem {
  readonly path: FieldPath;

  constructor(path: FieldPath, message: string) {
    super(message);
    this.path = path;
  }
}

/** Reports problems from inside a schema's transform. Their paths start at `within`. */
export function complainer(
  context: z.RefinementCtx,
  ...within: FieldPath
): (message: string, ...path: FieldPath) => void {
  return (message, ...path) => context.addIssue({ code: "custom", message, path: [...within, ...path] });
}

/** A transform that changes nothing, and refuses data that has any of these problems. */
export function checkedFor<Data>(
  problemsIn: (data: Data) => Problem[],
): (data: Data, context: z.RefinementCtx) => Data {
  return (data, context) => {
    for (const { message, path } of problemsIn(data)) complainer(context)(message, ...path);
    return data;
  };
}
