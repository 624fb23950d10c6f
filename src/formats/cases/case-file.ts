import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { longText, oneOf } from "../../engine/content/schemas.ts";
import { matchName } from "../../engine/names.ts";
import type { Fields } from "../../engine/plain-data.ts";
import type { RuleChange } from "../../engine/rule-choices.ts";
import { type Libraries, readGameFile } from "../libraries.ts";
import type { Library } from "../library.ts";
import { inPlaceSchema, OWN_RULES } from "../own-rules.ts";
import type { Path } from "../reading/data.ts";
import { FileError, onDisk } from "../reading/files.ts";
import { partOf, readSource, type Source } from "../reading/read.ts";
import { changesSchema, turningOn } from "../rule-sets.ts";
import type { Paper } from "./paper-cases.ts";
import { expectation, playItem, type Step } from "./steps.ts";

export interface Case {
  name: string;
  library: Library;
  /** The case's own part of its file. */
  source: Source;
  ruleSet: string | undefined;
  changes: RuleChange[];
  /** Not yet read by the game, which may refuse it. */
  position: Source;
  /** What it is about, if not the position. */
  paper: Paper | undefined;
  steps: Array<Step & { path: Path }>;
  /** Part of the message that the position must be refused with. */
  refused: string | undefined;
}

const fields = z.record(z.string(), z.unknown());

function fileSchema({ game }: Library) {
  return z.strictObject({
    [OWN_RULES]: inPlaceSchema(game),
    position: fields.default({}),
    cases: z.array(z.unknown()).min(1),
  });
}

function caseSchema(library: Library) {
  return z
    .strictObject({
      name: longText.min(1),
      "rule-set": oneOf("rule set", library.ruleSetIds()).optional(),
      rules: changesSchema(library.game.rules).default([]),
      position: fields.default({}),
      roster: z.unknown().optional(),
      campaign: z.array(z.unknown()).optional(),
      play: z.array(playItem).default([]),
      expect: expectation.optional(),
      refused: longText.min(1).optional(),
    })
    .refine(({ refused, play, expect }) => refused === undefined || (play.length === 0 && !expect), {
      path: ["refused"],
      message: "A position that is refused cannot also have play or expect.",
    })
    .refine(({ roster, campaign, play }) => [roster, campaign, play[0]].filter(Boolean).length < 2, {
      message: "A case has only one of roster, campaign and play.",
    });
}

export async function readCaseFile(file: string, libraries: Libraries): Promise<Case[]> {
  const { library: plain, source } = await readGameFile(file, libraries);
  const { position: defaults, cases, [OWN_RULES]: added } = readSource(source, fileSchema(plain));
  const library = plain.adding(added);
  const schema = caseSchema(library);
  return cases.map((data, at) => {
    const own = partOf(source, ["cases", at], data);
    const read = readSource(own, schema);
    const { name, "rule-set": ruleSet, rules, position, play, expect, refused } = read;
    const kind = (["roster", "campaign"] as const).find((field) => read[field]);
    const paper = kind && { kind, source: partOf(own, [kind], read[kind]) };
    const steps = play.flatMap((item, index) =>
      item.map((step) => ({ ...step, path: ["play", index] as Path })),
    );
    if (expect) steps.push({ kind: "expect", expected: expect, path: [] });
    const whole = overlay(partOf(source, ["position"], defaults), partOf(own, ["position"], position));
    const changes = [...turningOn(added), ...rules];
    return { name, library, source: own, ruleSet, changes, position: whole, paper, steps, refused };
  });
}

/** Each field of `top` replaces the field of that name in `base`. */
function overlay(base: Source, top: Source): Source {
  const replaced = Object.keys(top.data as Fields);
  const kept = Object.entries(base.data as Fields).filter(
    ([name]) => matchName(name, replaced) === undefined,
  );
  const keptNames = kept.map(([name]) => name);
  return {
    file: top.file,
    data: { ...Object.fromEntries(kept), ...(top.data as Fields) },
    lineOf: (path) => (path.length > 0 && matchName(String(path[0]), keptNames) ? base : top).lineOf(path),
  };
}

/** The path itself if it is a file; otherwise every YAML file below it, in order. */
export function caseFilesAt(path: string): string[] {
  if (!onDisk(path, () => statSync(path)).isDirectory()) return [path];
  const files = yamlFilesIn(path);
  if (files.length === 0)
    throw new FileError(path, undefined, "There is no case file (*.yaml) in this folder.");
  return files;
}

function yamlFilesIn(folder: string): string[] {
  return onDisk(folder, () => readdirSync(folder, { withFileTypes: true }))
    .filter(({ name }) => !name.startsWith("."))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return yamlFilesIn(path);
      return /\.ya?ml$/i.test(entry.name) ? path : [];
    });
}
