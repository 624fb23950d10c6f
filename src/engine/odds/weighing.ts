import { stream } from "../random.ts";
import { Chart, type OpenBranch, type Survey } from "./chart.ts";
import type { Course } from "./run.ts";

export interface Weighing {
  weights: Survey["settled"];
  remainder: number;
  estimate: { samples: number; margin: number } | null;
}

/** With more than this cut off, the figures would mislead, so the rest is sampled. */
const MOST_REMAINDER = 0.001;
/** Less than this is not worth a run. */
const NEGLIGIBLE = 1e-9;
/** Branches are run in batches, each down to this share of the weightiest. */
const BATCH_SPREAD = 1 / 3;
const FEWEST_SAMPLES = 16;
const Z_95 = 1.96;

/** What an answer may cost. Work is counted and not timed, so that one question always has the same answer. */
const USUAL_WORK = 2900;
/** Each sample lists the legal actions afresh, which can be most of a short one's work. */
const WORK_OF_A_START = 10;
/** With a state of this many characters, everything costs about twice what it does with a tiny one. */
const LARGE_STATE = 15_000;

/** Runs the likeliest branches first, and samples whatever it cannot reach with `effort` times the usual work. */
export function weigh(course: Course, effort: number): Weighing {
  const { work, start } = course;
  const budget = (USUAL_WORK * effort) / (1 + JSON.stringify(start.checkpoint).length / LARGE_STATE);
  const spentOnRules = (): number => (2 * (work.runs + work.answers) + work.rolls) / budget;
  const spent = (): number => spentOnRules() + work.recaps / budget;

  const chart = new Chart(course);
  let survey = chart.survey();
  const mayGoOn = (): boolean => spent() < shareForCharting(survey.remainder);
  while (mayGoOn()) {
    const open = survey.open.filter(({ branch, weight }) => branch.faces && weight > NEGLIGIBLE);
    if (open.length === 0) break;
    const least = open.reduce((most, { weight }) => Math.max(most, weight), 0) * BATCH_SPREAD;
    for (const { branch, weight } of open)
      if (weight >= least && !branch.to && mayGoOn()) chart.explore(branch);
    survey = chart.survey();
  }
  const { settled, open, remainder } = survey;
  if (remainder <= MOST_REMAINDER) return { weights: settled, remainder, estimate: null };

  const costOfSample = spentOnRules() / work.runs + WORK_OF_A_START / budget;
  const samples = Math.max(FEWEST_SAMPLES, Math.floor((1 - spent()) / costOfSample));
  const random = stream(0, "odds/samples");
  const weight = remainder / samples;
  const sampled = evenlyAmong(open, weight, samples).map(({ branch }) => ({
    upshot: chart.sample(branch, random),
    weight,
  }));
  const margin = (Z_95 * remainder) / 2 / Math.sqrt(samples);
  return { weights: [...settled, ...sampled], remainder: 0, estimate: { samples, margin } };
}

/** The more that is still unknown, the more of the work is kept back for sampling. */
function shareForCharting(remainder: number): number {
  return remainder < 3 * MOST_REMAINDER ? 1 : Math.max(0.15, 0.75 * (1 - remainder));
}

/** One for each `step` of their weight, which does better than drawing them at random would. */
function evenlyAmong(open: readonly OpenBranch[], step: number, count: number): OpenBranch[] {
  const picked: OpenBranch[] = [];
  let passed = 0;
  for (const each of open) {
    passed += each.weight;
    while (picked.length < count && (picked.length + 0.5) * step < passed) picked.push(each);
  }
  return picked;
}
