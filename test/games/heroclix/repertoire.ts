import { trios } from "../../bots/line-up.ts";

export function tableFor(library, random, isWanted) {
  const { shelf, stock } = library;
  const figures = shelf.ids("figures").map((id) => shelf.read("figures", id, stock.figures));
  const setup = library.scenario("back-alley");
  const seats = trios(figures, random, isWanted).map(({ name, members }, seat) => ({
    force: { ...setup.seats[seat].force, name, figures: members },
    squares: [],
  }));
  return { ...setup, maps: [shelf.read("maps", "fish-market", stock.maps)], rounds: 8, seats };
}
