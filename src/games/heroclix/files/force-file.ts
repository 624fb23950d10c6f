import * as z from "zod";
import type { Appraisal } from "../../../engine/campaign.ts";
import { sum } from "../../../engine/dice.ts";
import { slug } from "../../../engine/names.ts";
import { listed } from "../../../engine/sentence.ts";
import { longText, type Shelf, shelved, shortText } from "../../../engine/shelf.ts";
import { type FigureFile, figureFile } from "./figure-file.ts";

const MOST_FIGURES = 250;
const SIDELINE_PER_100_POINTS = 3;

export interface ForceFile {
  name: string;
  summary: string;
  figures: FigureFile[];
  sideline: FigureFile[];
}

export function forceFile(shelf: Shelf): z.ZodType<ForceFile> {
  const figures = z.array(shelved(shelf, "figures", "figure", figureFile)).max(MOST_FIGURES);
  return z.strictObject({
    name: shortText,
    summary: longText.default(""),
    figures: figures.min(1),
    sideline: figures.default([]),
  });
}

export const USUAL_BUILD_TOTAL = 300;

export function appraiseForce(force: ForceFile, budget = USUAL_BUILD_TOTAL): Appraisal {
  const items = force.figures.map(({ name, points }) => ({ name, cost: points }));
  const problems = forceProblems(force, budget);
  return { cost: sum(items.map(({ cost }) => cost)), unit: "points", budget, problems, warnings: [], items };
}

/** Each way in which a force breaks the rules of force construction. */
export function forceProblems({ name, figures, sideline }: ForceFile, buildTotal: number): string[] {
  const problems: string[] = [];
  const cost = sum(figures.map(({ points }) => points));
  if (cost > buildTotal)
    problems.push(`${name} costs ${cost} points, over the build total of ${buildTotal}.`);
  if (figures.every(({ bystander }) => bystander))
    problems.push(`${name} needs a character that is not a bystander.`);

  const everyone = [...figures, ...sideline];
  const uniques = everyone.filter(({ unique }) => unique).map((figure) => figure.name);
  const repeated = uniques.find((unique, at) => uniques.map(slug).indexOf(slug(unique)) < at);
  if (repeated) problems.push(`${repeated} is Unique, so ${name} may have only one.`);
  const primes = everyone.filter(({ prime }) => prime).map((figure) => figure.name);
  if (primes.length > 1) problems.push(`${name} may have only one Prime, but has ${listed(primes)}.`);

  const room = Math.floor(buildTotal / 100) * SIDELINE_PER_100_POINTS;
  if (sideline.length > room)
    problems.push(`${name} has ${sideline.length} on its sideline, which holds ${room}.`);
  return problems;
}
