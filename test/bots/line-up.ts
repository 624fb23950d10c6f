import { pickOne, shuffled } from "../../src/engine/random.ts";

/** Two forces of three shipped figures, each led by one with a wanted power, from the first click that shows it. */
export function trios(figures, random, isWanted) {
  const wanted = figures.filter(isWanted);
  return ["Red", "Blue"].map((name) => {
    const leader = pickOne(random, wanted.length > 0 ? wanted : figures);
    const others = shuffled(random, figures).filter((figure) => figure !== leader);
    const dial = leader.dial.slice(Math.max(0, leader.dial.findIndex(isWanted)));
    return { name, members: [{ ...leader, dial }, ...others.slice(0, 2)] };
  });
}
