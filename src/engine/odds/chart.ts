import type { Upshot } from "../contract/odds-guide.ts";
import { sum } from "../lists.ts";
import type { Roll } from "../procedure.ts";
import { type Random, rollWith } from "../random.ts";
import { classesOf } from "./dice-classes.ts";
import { type Bookmark, type Course, Run } from "./run.ts";

/** A roll that some run has come to. */
interface Fork {
  roll: Roll;
  bookmark: Bookmark;
  /** The likeliest first. */
  branches: Branch[];
  /** The chance that the dice go from here down a branch that has not been run, as of the run numbered `asOf`. */
  unknown: number;
  asOf: number;
}

export interface Branch {
  from: Fork;
  /** Undefined for the one branch of a roll with too many classes to try. */
  faces: number[] | undefined;
  chance: number;
  /** Undefined until a run has gone this way. */
  to?: Fork | Upshot;
}

export interface OpenBranch {
  branch: Branch;
  /** The chance that the action goes this way. */
  weight: number;
}

export interface Survey {
  settled: Array<{ upshot: Upshot; weight: number }>;
  /** Each after all those that could lead to it. */
  open: OpenBranch[];
  remainder: number;
}

/** The ways that an action's dice can fall, charted one run at a time. Ways that a recap makes alike join up. */
export class Chart {
  readonly #course: Course;
  readonly #forks = new Map<string, Fork>();
  readonly #root: Fork | Upshot;

  constructor(course: Course) {
    this.#course = course;
    const run = new Run(course);
    this.#root = this.#arrive(run);
    this.#wander(run, this.#root);
  }

  /** Runs an open branch, and on from there through as many others as it can find. */
  explore(branch: Branch): void {
    const run = new Run(this.#course, branch.from.bookmark);
    this.#wander(run, this.#take(run, branch));
  }

  /** Runs a branch, and on from there by chance. The chart is left as it was. */
  sample({ from, faces }: Branch, random: Random): Upshot {
    const run = new Run(this.#course, from.bookmark);
    run.stopCharting();
    run.make(faces ?? rollWith(random, from.roll));
    for (let roll = run.nextRoll(); roll; roll = run.nextRoll()) run.make(rollWith(random, roll));
    return this.#course.upshotOf(run);
  }

  survey(): Survey {
    const root = this.#root;
    if (!isFork(root)) return { settled: [{ upshot: root, weight: 1 }], open: [], remainder: 0 };
    const settled: Survey["settled"] = [];
    const open: OpenBranch[] = [];
    const reach = new Map([[root, 1]]);
    for (const fork of [...lastFirst(root, new Set())].reverse()) {
      for (const branch of fork.branches) {
        const { to, chance } = branch;
        const weight = (reach.get(fork) ?? 0) * chance;
        if (!to) open.push({ branch, weight });
        else if (isFork(to)) reach.set(to, (reach.get(to) ?? 0) + weight);
        else settled.push({ upshot: to, weight });
      }
    }
    return { settled, open, remainder: sum(open.map(({ weight }) => weight)) };
  }

  /** At each roll it takes a branch that has not been run, or else the one with most left to learn. */
  #wander(run: Run, from: Fork | Upshot | undefined): void {
    for (let at = from, rolls = 0; at && isFork(at) && rolls < LONGEST_WANDER; rolls++) {
      let best = at.branches.find(({ to, faces }) => faces && !to);
      let most = best ? best.chance * KEENNESS : 0;
      for (const branch of at.branches) {
        const promise = branch.to ? branch.chance * this.#unknownFrom(branch.to) : 0;
        if (promise > most) [best, most] = [branch, promise];
      }
      at = best && this.#take(run, best);
    }
  }

  #take(run: Run, branch: Branch): Fork | Upshot | undefined {
    if (!branch.faces) return undefined;
    if (branch.to) run.stopCharting();
    else run.chartFrom(branch.from.bookmark.history);
    run.make(branch.faces);
    if (branch.to) run.nextRoll();
    else branch.to = this.#arrive(run);
    return branch.to;
  }

  #arrive(run: Run): Fork | Upshot {
    const roll = run.nextRoll();
    if (!roll) return this.#course.upshotOf(run);
    const { name } = run;
    const known = this.#forks.get(name);
    if (known) return known;
    const fork: Fork = { roll, bookmark: run.bookmark, branches: [], unknown: 1, asOf: 0 };
    const classes = classesOf(roll) ?? [{ faces: undefined, chance: 1 }];
    fork.branches = classes.map(({ faces, chance }) => ({ from: fork, faces, chance }));
    this.#forks.set(name, fork);
    return fork;
  }

  #unknownFrom(next: Fork | Upshot): number {
    if (!isFork(next)) return 0;
    const { runs } = this.#course.work;
    if (next.asOf < runs && next.unknown > 0) {
      next.asOf = runs;
      let unknown = 0;
      for (const { to, faces, chance } of next.branches) {
        if (faces) unknown += chance * (to ? this.#unknownFrom(to) : 1);
      }
      next.unknown = unknown;
    }
    return next.unknown;
  }
}

/** A new branch is preferred to a likelier known one, since it may well join up with it further on. */
const KEENNESS = 8;
/** In rolls. The likeliest result may be a tie that is rolled again, and so may never lead to an end. */
const LONGEST_WANDER = 40;

function isFork(next: Fork | Upshot): next is Fork {
  return "branches" in next;
}

/** Adds the forks from this one on, each after all those that it leads to. */
function lastFirst(fork: Fork, listed: Set<Fork>): Set<Fork> {
  for (const { to } of fork.branches) if (to && isFork(to) && !listed.has(to)) lastFirst(to, listed);
  return listed.add(fork);
}
