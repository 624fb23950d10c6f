/** How often a test repeats itself: in full, or fewer times when the variable QUICK is set, as `.ci/run` does. */
export function repeats(full: number, quick: number): number {
  return process.env.QUICK ? quick : full;
}
