import { pickOne } from "../../../src/engine/random.ts";

/** How many players join the fewest that a scenario takes. Large tables are slow, and as rare at a club. */
const EXTRA_PLAYERS = [0, 0, 0, 0, 0, 1, 1, 1, 2, 3];
/** Random players seldom win outright, and their later turns are like their earlier ones. */
const MOST_TURNS = 10;

/** The same scenario for fewer players, where it allows that, and with its armies in other seats. */
export function varied(setup, random) {
  const players = (setup["fewest-seats"] ?? setup.seats.length) + pickOne(random, EXTRA_PLAYERS);
  const armies = setup.seats.map(({ force }) => force);
  const seats = setup.seats.slice(0, players).map((seat) => ({ ...seat, force: pickOne(random, armies) }));
  return { ...setup, seats, turns: Math.min(setup.turns, MOST_TURNS) };
}
