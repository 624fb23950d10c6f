/**
 * Monte Carlo search by sequential halving. The answers that greedy likes best are each played on by greedy
 * bots in the same worlds, so that luck cancels out, and the worse half is dropped until one is left.
 */

import { must } from "../engine/errors.ts";
import { sum } from "../engine/lists.ts";
import type { Position } from "../engine/play/position.ts";
import { ratingsOf } from "../engine/play/ratings.ts";
import type { Prompt } from "../engine/procedure.ts";
import { type Random, shuffled } from "../engine/random.ts";
import { greedy, imaginedBy, optionAt } from "./greedy.ts";
import { rollout, type World } from "./rollout.ts";

/** An iteration is one line of play. Only a budget of iterations gives the same answer every time. */
export type Budget = { iterations: number } | { milliseconds: number };

interface Candidate {
  key: string;
  /** In each world so far, how much better it did than greedy's own answer. */
  gains: number[];
}

/** The places in greedy's order that are tried. Its neighbours are much alike, so the later ones are spread out. */
const RANKS = [1, 2, 3, 5, 8, 13];
/** A gain must be this many standard errors for greedy to be overruled. */
const CONFIDENCE = 0.7;
/** The share of the budget after which answers that gain nothing are given up, which ends most searches early. */
const PATIENCE = 0.15;
const SEEDS = 2 ** 31;

export function search(position: Position, prompt: Prompt, random: Random, budget: Budget): unknown {
  const { seat, question, options } = prompt;
  if (question.setUp || options.length === 1) return greedy(position, prompt, random);
  const meter = meterOf(budget);
  const { box } = position;
  const imagine = (): Position => imaginedBy(seat, position, random);
  const [usual, ...others] = shortlist(imagine(), prompt, random);
  const usualKey = must(usual, "best option");
  let candidates = others.map((key): Candidate => ({ key, gains: [] }));
  const stages = Math.ceil(Math.log2(candidates.length)) + 1;

  for (let stage = 1; candidates.length > 0 && meter.spent() < 1; ) {
    const world: World = { box, trail: imagine().trail, seed: random(SEEDS) };
    const [baseline, ...worths] = [usualKey, ...candidates.map(({ key }) => key)].map((key) =>
      meter.isLate() ? undefined : rollout(world, seat, key, meter.isLate),
    );
    if (baseline === undefined || worths.includes(undefined)) break;
    meter.count(worths.length + 1);
    for (const [at, { gains }] of candidates.entries()) gains.push(must(worths[at], "worth") - baseline);
    if (meter.spent() >= PATIENCE) candidates = candidates.filter(mayBeBetter);
    candidates.sort((a, b) => meanGain(b) - meanGain(a));
    if (meter.spent() >= stage / stages) {
      stage++;
      candidates = candidates.slice(0, Math.ceil(candidates.length / 2));
    }
  }
  return optionAt(position, prompt, candidates.find(isSurelyBetter)?.key ?? usualKey);
}

/** Keys, beginning with greedy's own answer. */
function shortlist(position: Position, { seat }: Prompt, random: Random): string[] {
  const prompt = must(position.promptFor(seat), "prompt in the redrawn position");
  const ratings = ratingsOf(position, prompt);
  const rated = prompt.options.map((option, at) => ({ option, rating: must(ratings[at], "rating") }));
  const ranked = shuffled(random, rated).sort(
    (a, b) => Number(b.rating > a.rating) - Number(b.rating < a.rating),
  );
  const isFew = ranked.length <= RANKS.length + 1;
  return ranked
    .filter(({ rating }, rank) => rank === 0 || (rating > -Infinity && (isFew || RANKS.includes(rank))))
    .map(({ option }) => prompt.question.key(option));
}

function meanGain({ gains }: Candidate): number {
  return sum(gains) / gains.length;
}

function standardError(candidate: Candidate): number {
  const { gains } = candidate;
  if (gains.length < 2) return Infinity;
  const mean = meanGain(candidate);
  return Math.sqrt(sum(gains.map((gain) => (gain - mean) ** 2)) / (gains.length - 1) / gains.length);
}

function mayBeBetter(candidate: Candidate): boolean {
  return meanGain(candidate) + standardError(candidate) > 0;
}

function isSurelyBetter(candidate: Candidate): boolean {
  return meanGain(candidate) > CONFIDENCE * standardError(candidate);
}

interface Meter {
  count(iterations: number): void;
  /** The share of the budget that is gone. */
  spent(): number;
  isLate(): boolean;
}

function meterOf(budget: Budget): Meter {
  const start = performance.now();
  let done = 0;
  const spent = (): number =>
    "iterations" in budget
      ? done / Math.max(1, budget.iterations)
      : (performance.now() - start) / budget.milliseconds;
  return {
    count(iterations) {
      done += iterations;
    },
    spent,
    isLate: () => spent() >= 1,
  };
}
