import { SHIPPED } from "../../../src/formats/libraries.ts";
import { readData } from "../../../src/formats/reading/read.ts";

export const library = await SHIPPED.open("wizard-kings");
export const { game } = library;

export const scenario = (written) => readData({ name: "Test", ...written }, library.stock.scenarios);

const ARMIES = ["feudal", "undead", "dwarves", "elves", "orcs"];

/** Realms so small and rich that even random play fights all the time, with third armies and every spell. */
export function brawl(seats: number, firstArmy = 0) {
  const map = {
    hexes: "m .\n. ~",
    sides: { river: "A1-A2" },
    cities: [
      { at: "A1", value: 3 },
      { at: "B1", value: 6 },
    ],
  };
  return scenario({
    turns: 5,
    goal: 0,
    maps: [Array.from({ length: seats }, (_, home) => ({ map, home }))],
    seats: Array.from({ length: seats }, (_, seat) => ({
      force: ARMIES[(firstArmy + seat) % ARMIES.length],
    })),
  });
}
