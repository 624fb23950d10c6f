import { pickOne } from "../../../src/engine/random.ts";

export function shipped({ shelf, stock }) {
  const armies = shelf.ids("forces").map((id) => shelf.read("forces", id, stock.forces));
  return ["artifacts", ...armies.flatMap(({ spells }) => spells.map(({ name }) => name))];
}

export function usedIn({ type, spell }) {
  return type === "casts" || type === "bridges" ? [spell] : [];
}

/** Every spell has its terrain here: a town in the mountains, one in a forest, and a river before them. */
const FRONTIER = {
  name: "Frontier",
  hexes: ". m .\n. f .\n. m .\n. f .",
  cities: [
    { at: "B1", value: 2 },
    { at: "B4", value: 2 },
  ],
  roads: [],
  sides: { river: "A1-B1 A2-B1 B1-C1 B1-B2 A4-B4 B4-C4 B3-B4" },
};

/** Across the river from the northern town, so that whoever moves second must attack over it. */
const BANKS = ["D1", "F1"];

export function tableFor(library, random, isWanted) {
  const { shelf, stock } = library;
  const feud = library.scenario("border-feud");
  const armies = shelf.ids("forces").map((id) => shelf.read("forces", id, stock.forces));
  const wanted = armies.filter(isWanted);
  const [[west, middle, east]] = feud.maps;
  const seats = feud.seats.map((seat, at) => {
    const force = pickOne(random, wanted.length > 0 ? wanted : armies);
    const wizard = force.blocks.find(({ role, rating }) => role === "wizard" && rating === "A+");
    const troop = force.blocks.find(({ role, cost }) => role === "troop" && cost === 2);
    return {
      ...seat,
      gold: 30,
      force,
      blocks: {
        [seat.marks.capital]: `Great castle(2), Hero(3), ${wizard.name}(4)`,
        [BANKS[at]]: `${wizard.name}(4), ${troop.name}(3), ${troop.name}(3)`,
      },
    };
  });
  return { ...feud, turns: 5, maps: [[west, { ...middle, map: FRONTIER }, east]], seats };
}
