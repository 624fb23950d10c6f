import * as z from "zod";
import { longText, parseWithin, shortText } from "../../../engine/content/schemas.ts";
import { borrowed, type Shelf, shelved } from "../../../engine/content/shelf.ts";
import type { Appraisal } from "../../../engine/contract/appraisal.ts";
import { sum } from "../../../engine/lists.ts";
import { slug } from "../../../engine/names.ts";
import type { RuleChoices } from "../../../engine/rule-choices.ts";
import { counted } from "../../../engine/sentence.ts";
import { type MonsterFile, monsterFile } from "../../clix/monsters/monster-file.ts";
import { costAtLevel, TOP_LEVEL } from "../terms/levels.ts";
import { type FigureFile, figureFile } from "./figure-file.ts";

export const USUAL_POINTS = 100;
export const HIGHEST_STARTING_LEVEL = 2;
const LEAST_POOL_POINTS = 100;

/** A Mage Knight figure, or a HorrorClix monster. `flipped` picks the other side of a crossroads card. */
export type Recruit = { figure: FigureFile; level: number } | { monster: MonsterFile; flipped: boolean };

export interface ForceFile {
  name: string;
  summary: string;
  /** What it was built to. A scenario's own total has the last word. */
  "build-total"?: number;
  heroes: Recruit[];
  /** It comes from a campaign, and is held to no point total and no level. */
  veterans: boolean;
  /** Its share of the Spawn pool. */
  spawn: Recruit[];
}

export function monsterField(shelf: Shelf, kind: "monsters" | "minions"): z.ZodType<MonsterFile> {
  return shelved(shelf, borrowed("horrorclix", kind), "HorrorClix monster", monsterFile);
}

/** A figure's id, `{figure, level}` or `{monster}`. */
export function recruitField(shelf: Shelf): z.ZodType<Recruit> {
  const knight = z.strictObject({
    figure: shelved(shelf, "figures", "figure", figureFile),
    level: z.int().min(1).max(TOP_LEVEL).default(1),
  });
  const horror = z.strictObject({
    monster: monsterField(shelf, "monsters"),
    flipped: z.boolean().default(false),
  });
  return z.unknown().transform((written, context): Recruit => {
    if (typeof written !== "object" || written === null) {
      const figure = parseWithin(context, knight.shape.figure, written);
      return { figure, level: 1 };
    }
    return "monster" in written
      ? parseWithin(context, horror, written)
      : parseWithin(context, knight, written);
  });
}

export function forceFile(shelf: Shelf): z.ZodType<ForceFile> {
  const recruits = z.array(recruitField(shelf)).max(100).default([]);
  return z.strictObject({
    name: shortText,
    summary: longText.default(""),
    "build-total": z.int().min(1).max(10_000).optional(),
    heroes: recruits,
    veterans: z.boolean().default(false),
    spawn: recruits,
  });
}

export function printedOf(recruit: Recruit): FigureFile | MonsterFile {
  return "figure" in recruit ? recruit.figure : recruit.monster;
}

export function costOf(recruit: Recruit): number {
  if ("monster" in recruit) return recruit.monster.points;
  const { figure, level } = recruit;
  return costAtLevel(figure.points, figure.kind === "hero" ? level : TOP_LEVEL);
}

/** Each way in which a team breaks the rules for building one. */
export function teamProblems({ name, heroes, veterans: areVeterans }: ForceFile, total: number): string[] {
  const problems = heroes.length === 0 ? [`${name} has no Heroes.`] : [];
  const cost = sum(heroes.map(costOf));
  if (cost > total && !areVeterans)
    problems.push(`${name} costs ${cost} points, over the total of ${total}.`);
  const seen = new Set<string>();
  for (const recruit of heroes) {
    const own = printedOf(recruit).name;
    const isUnique = "figure" in recruit ? recruit.figure.kind === "hero" : recruit.monster.unique;
    if (isUnique && seen.has(slug(own))) problems.push(`${name} has ${own} twice.`);
    seen.add(slug(own));
    if ("monster" in recruit) continue;
    if (recruit.figure.kind === "spawn") problems.push(`${own} is a Mage Spawn, and cannot join a team.`);
    if (recruit.figure.mounted) problems.push(`${own} is mounted, and cannot enter a dungeon.`);
    if (recruit.level > HIGHEST_STARTING_LEVEL && !areVeterans) {
      problems.push(`${own} is level ${recruit.level}, but Heroes start at level 1 or 2.`);
    }
  }
  return problems;
}

/** Each way in which a share of the Spawn pool falls short, for a team of this many Heroes. */
export function poolProblems({ name, spawn }: ForceFile, heroes: number): string[] {
  const problems = spawn.flatMap((recruit) =>
    "figure" in recruit && recruit.figure.kind === "hero"
      ? `${recruit.figure.name} is a Hero, and cannot join the Spawn pool.`
      : [],
  );
  const cost = sum(spawn.map(costOf));
  if (cost < LEAST_POOL_POINTS) {
    problems.push(`${name} gives the Spawn pool ${cost} points, and must give ${LEAST_POOL_POINTS} or more.`);
  }
  if (spawn.length < heroes) {
    problems.push(
      `${name} gives the Spawn pool ${counted(spawn.length, "figure")}, and must give one for each Hero.`,
    );
  }
  return problems;
}

/** A force with no Heroes is judged as a monster seat's. */
export function appraise(
  force: ForceFile,
  rules: RuleChoices,
  budget = force["build-total"] ?? USUAL_POINTS,
): Appraisal {
  const { heroes, spawn } = force;
  const monsters = rules["mixed-forces"]?.on
    ? []
    : [...heroes, ...spawn].filter((recruit) => "monster" in recruit);
  return {
    cost: sum(heroes.map(costOf)),
    unit: "points",
    budget,
    problems: [
      ...(heroes.length > 0 ? teamProblems(force, budget) : []),
      ...poolProblems(force, heroes.length),
      ...monsters.map(
        (recruit) => `${printedOf(recruit).name} is a HorrorClix monster, and mixed-forces is off.`,
      ),
    ],
    warnings: heroes.length > 0 ? [] : [`${force.name} has no Heroes, so it can only take the monster seat.`],
    items: heroes.map((recruit) => ({ name: printedOf(recruit).name, cost: costOf(recruit) })),
  };
}
