import * as z from "zod";
import { longText, shortText } from "../../../engine/content/schemas.ts";
import { type Shelf, shelved } from "../../../engine/content/shelf.ts";
import { sum } from "../../../engine/lists.ts";
import { repeatedName, slug } from "../../../engine/names.ts";
import { type MonsterFile, monsterFile } from "../../clix/monsters/monster-file.ts";

const MOST_MONSTERS = 100;

export interface ForceFile {
  name: string;
  summary: string;
  /** What it was built to. A scenario's own total has the last word. */
  "build-total"?: number;
  monsters: MonsterFile[];
  /** The ids of cards that it always brings. Its player picks the rest. */
  crypt: string[];
}

export function forceFile(shelf: Shelf): z.ZodType<ForceFile> {
  return z.strictObject({
    name: shortText,
    summary: longText.default(""),
    "build-total": z.int().min(100).max(10_000).multipleOf(100, "A build total is in hundreds.").optional(),
    monsters: z
      .array(shelved(shelf, "monsters", "monster", monsterFile))
      .min(1)
      .max(MOST_MONSTERS),
    crypt: z.array(shortText.transform(slug)).max(100).default([]),
  });
}

export function costOf({ monsters }: ForceFile): number {
  return sum(monsters.map(({ points }) => points));
}

export function armyProblems(force: ForceFile, buildTotal: number): string[] {
  const twice = repeatedName(force.monsters.filter(({ unique }) => unique).map(({ name }) => name));
  return [
    costOf(force) > buildTotal &&
      `${force.name} costs ${costOf(force)} points, over the build total of ${buildTotal}.`,
    twice !== undefined && `${twice} is unique, so ${force.name} may have only one.`,
    repeatedName(force.crypt) !== undefined && `${force.name} has a card twice in its crypt.`,
  ].filter((problem) => problem !== false);
}
