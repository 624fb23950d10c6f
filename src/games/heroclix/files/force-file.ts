import * as z from "zod";
import { longText, parseWithin, shortText } from "../../../engine/content/schemas.ts";
import { type Shelf, shelved } from "../../../engine/content/shelf.ts";
import { sum } from "../../../engine/lists.ts";
import { repeatedName } from "../../../engine/names.ts";
import { listed } from "../../../engine/sentence.ts";
import { type FigureFile, figureFile } from "./figure-file.ts";
import { fromLine, startingLines } from "./starting-lines.ts";

const MOST_FIGURES = 250;
const SIDELINE_PER_100_POINTS = 3;

export interface ForceFile {
  name: string;
  summary: string;
  /** What it was built to. A scenario's own total has the last word. */
  "build-total"?: number;
  figures: FigureFile[];
  sideline: FigureFile[];
}

/** A figure, or `{figure, points}` for one that is played from another of its starting lines. */
function memberField(shelf: Shelf): z.ZodType<FigureFile> {
  const whole = shelved(shelf, "figures", "figure", figureFile);
  const atCost = z
    .strictObject({ figure: whole, points: z.int() })
    .transform(({ figure, points }, context) => {
      const fielded = fromLine(figure, points);
      const costs = startingLines(figure).map((line) => String(line.points));
      if (!fielded)
        context.addIssue(`${figure.name} is played at ${listed(costs, "or")} points, not ${points}.`);
      return fielded ?? z.NEVER;
    });
  return z.unknown().transform((written, context) => {
    const namesLine = typeof written === "object" && written !== null && "figure" in written;
    return parseWithin(context, namesLine ? atCost : whole, written);
  });
}

export function forceFile(shelf: Shelf): z.ZodType<ForceFile> {
  const figures = z.array(memberField(shelf)).max(MOST_FIGURES);
  return z.strictObject({
    name: shortText,
    summary: longText.default(""),
    "build-total": z.int().min(1).max(10_000).optional(),
    figures: figures.min(1),
    sideline: figures.default([]),
  });
}

export const USUAL_BUILD_TOTAL = 300;

/** Each way in which a force breaks the rules of force construction. `room` is how many its sideline holds. */
export function forceProblems(
  { name, figures, sideline }: ForceFile,
  buildTotal: number,
  room = Math.floor(buildTotal / 100) * SIDELINE_PER_100_POINTS,
): string[] {
  const problems: string[] = [];
  const cost = sum(figures.map(({ points }) => points));
  if (cost > buildTotal)
    problems.push(`${name} costs ${cost} points, over the build total of ${buildTotal}.`);
  if (figures.every(({ bystander }) => bystander))
    problems.push(`${name} needs a character that is not a bystander.`);

  const everyone = [...figures, ...sideline];
  const uniques = everyone.filter(({ unique }) => unique).map((figure) => figure.name);
  const repeated = repeatedName(uniques);
  if (repeated) problems.push(`${repeated} is Unique, so ${name} may have only one.`);
  const primes = everyone.filter(({ prime }) => prime).map((figure) => figure.name);
  if (primes.length > 1) problems.push(`${name} may have only one Prime, but has ${listed(primes)}.`);

  if (sideline.length > room)
    problems.push(`${name} has ${sideline.length} on its sideline, which holds ${room}.`);
  return problems;
}
