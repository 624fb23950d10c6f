import { trios } from "../../bots/line-up.ts";

export function shipped({ shelf, stock }) {
  return shelf.ids("twists").map((id) => shelf.read("twists", id, stock.twists).name);
}

export function usedIn({ type, name }) {
  return type === "twist" || type === "subplot" ? [name] : [];
}

/** A battle or, one time in three, a race. */
export function tableFor(library, random, isWanted) {
  const isRace = random(3) === 0;
  const { shelf, stock } = library;
  const monsters = shelf.ids("monsters").map((id) => shelf.read("monsters", id, stock.monsters));
  const setup = library.scenario(isRace ? "dead-heat" : "feud-at-the-abbey");
  const seats = trios(monsters, random, isWanted).map(({ name, members }) => ({
    force: { name, summary: "", monsters: isRace ? members.slice(0, 1) : members, crypt: [] },
  }));
  return { ...setup, points: isRace ? setup.points : 400, rounds: 8, seats };
}
