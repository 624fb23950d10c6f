import { randomWarband } from "./random-warband.ts";

export { problemsIn } from "./invariants.ts";

const NAMES = ["Red", "Blue", "Green"];

/** The same scenario between two or three random warbands that are legal under these rules. */
export function varied(setup, random, rules) {
  const names = NAMES.slice(0, random(5) === 0 ? 3 : 2);
  return {
    ...setup,
    seats: names.map((name) => ({ force: randomWarband(random, rules, { name, entries: 3 }) })),
  };
}
