import { BaseSequencer } from "vitest/node";

const LONGEST_FIRST = [
  /long-runs\.test/,
  /contract\.test/,
  /two-players|kills/,
  /[\\/]browser[\\/]/,
  /coverage|postgres|install|cases\.test/,
  /./,
];

/** Vitest starts with the largest files, but ours that take longest are small, and would finish last and alone. */
export class LongestFirst extends BaseSequencer {
  override async sort(files) {
    const rank = ({ moduleId }) => LONGEST_FIRST.findIndex((pattern) => pattern.test(moduleId));
    return (await super.sort(files)).toSorted((a, b) => rank(a) - rank(b));
  }
}
