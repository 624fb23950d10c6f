import * as z from "zod";
import { quoted } from "../../engine/content/loose.ts";
import { matchName, unknownName } from "../../engine/names.ts";
import { isFields } from "../../engine/plain-data.ts";
import { counted } from "../../engine/sentence.ts";
import type { Path } from "./data.ts";

/** `fields` is there when an object has some that its schema does not know. */
export type Problem = z.core.$ZodIssue & { fields?: { unknown: string[]; known: string[] } };

// Set for all of zod, because schemas that parse within a transform would not inherit it from one call.
z.config({ customError: wordIssue });

/** What is wrong, each with its whole path. Of a union's branches, the one that came closest speaks. */
export function problemsIn(issues: readonly Problem[], within: Path = []): Problem[] {
  return issues.flatMap((issue) => {
    const path = [...within, ...issue.path];
    const branches = issue.code === "invalid_union" ? issue.errors.filter(fitsInOutline) : [];
    const [closest] = branches.toSorted((a, b) => a.length - b.length);
    return closest ? problemsIn(closest, path) : [{ ...issue, path }];
  });
}

function fitsInOutline(issues: readonly Problem[]): boolean {
  return issues.every(
    ({ code, path }) => path.length > 0 || (code !== "invalid_type" && code !== "invalid_value"),
  );
}

const TYPE_NAMES: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "a set of fields (name: value)",
  record: "a set of fields (name: value)",
};

function wordIssue(issue: z.core.$ZodRawIssue): string | undefined {
  const { input } = issue;
  if (input === undefined) return "This is missing.";
  switch (issue.code) {
    case "invalid_type":
      return mustBe(typeName(issue.expected), input);
    case "invalid_value":
      return notAmong(issue.values, input);
    case "too_big":
      return outOfBounds(
        issue.origin,
        issue.exact ? "exactly" : issue.inclusive ? "at most" : "under",
        issue.maximum,
      );
    case "too_small":
      if (issue.origin !== "number" && issue.minimum === 1 && !issue.exact) return "This must not be empty.";
      return outOfBounds(
        issue.origin,
        issue.exact ? "exactly" : issue.inclusive ? "at least" : "over",
        issue.minimum,
      );
    case "unrecognized_keys": {
      const known = fieldsOf(issue.inst);
      // Under its own code, zod would carry on into an outer transform, and hand it a part that was never read.
      Object.assign(issue, { code: "custom", fields: { unknown: issue.keys, known } });
      const key = String(issue.keys[0]);
      const meant = matchName(key, known);
      return meant && Object.hasOwn(input as object, meant)
        ? `"${meant}" is given twice.`
        : unknownName("field", key, known);
    }
    case "invalid_key":
      return issue.issues[0]?.message;
    case "invalid_union":
      return wordUnion(issue);
    case "invalid_format":
      return `${quoted(input)} is not in the right form${issue.pattern ? `, which is ${issue.pattern}` : ""}.`;
    default:
      return undefined;
  }
}

function wordUnion({
  input,
  errors,
  discriminator,
  options,
}: z.core.$ZodRawIssue<z.core.$ZodIssueInvalidUnion>): string {
  if (discriminator && Array.isArray(options) && isFields(input))
    return notAmong(options, input[discriminator]);
  const wanted = errors.flat().flatMap((issue) => {
    if (issue.code === "invalid_type") return typeName(issue.expected);
    return issue.code === "invalid_value" ? issue.values.map(quoted) : [];
  });
  return mustBe([...new Set(wanted)].join(" or ") || "something else", input);
}

function typeName(type: string): string {
  return TYPE_NAMES[type] ?? type;
}

function mustBe(wanted: string, input: unknown): string {
  if (input === undefined) return `This is missing. It must be ${wanted}.`;
  return `This must be ${wanted}, not ${input === null ? "empty" : quoted(input)}.`;
}

const MOST_CHOICES_LISTED = 6;

function notAmong(values: readonly unknown[], input: unknown): string {
  if (typeof input === "string" && values.length > MOST_CHOICES_LISTED) {
    return unknownName("choice", input, values.map(String));
  }
  return mustBe(values.map(quoted).join(" or "), input);
}

function outOfBounds(origin: string, relation: string, bound: number | bigint): string {
  if (origin === "string") return `This must have ${relation} ${counted(Number(bound), "character")}.`;
  if (origin === "array") return `This must have ${relation} ${counted(Number(bound), "item")}.`;
  return `This must be ${relation} ${bound}.`;
}

function fieldsOf(schema: unknown): string[] {
  if (schema instanceof z.ZodObject) return Object.keys(schema.shape);
  return schema instanceof z.ZodRecord ? [...(schema.keyType._zod.values ?? [])].map(String) : [];
}
