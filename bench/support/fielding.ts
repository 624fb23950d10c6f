import { BOTS } from "../../src/bots/bots.ts";
import { playOut } from "../../src/bots/play-out.ts";
import { Match } from "../../src/engine/record/match.ts";
import type { Library } from "../../src/formats/library.ts";
import type { FigureFile } from "../../src/games/dungeons/files/figure-file.ts";

function scenarioWith(library: Library, ids: readonly string[]): object {
  if (library.game.id === "heroclix") {
    // A force may have only one Prime, and one of each Unique.
    const figures = ids.map((id) => ({
      ...library.shelf.source("figures", id).data,
      prime: false,
      unique: false,
    }));
    const halves = [0, 1].map((seat) => ["rookie", ...figures.filter((_, at) => at % 2 === seat)]);
    const seats = halves.map((half, seat) => ({ force: { name: `Side ${seat}`, figures: half } }));
    return { name: "Trial", points: 10_000, rounds: 8, maps: ["harbour", "foundry"], seats };
  }
  const figures = ids.map(
    (id) => library.shelf.read("figures", id, library.schemaOf("figures")) as FigureFile,
  );
  const joins = ({ kind, mounted }: FigureFile): boolean =>
    kind === "hero" || (kind === "warrior" && !mounted);
  const heroes = figures
    .filter(joins)
    .map((figure, at) => ({ figure: { ...figure, name: `Hero ${at}`, mounted: false } }));
  const spawn = figures.filter((figure) => !joins(figure)).map((figure) => ({ figure }));
  const force = {
    name: "Trial",
    veterans: true,
    heroes: ["brannoc-the-bold", ...heroes],
    spawn: [...spawn, ...Array(15).fill("skeleton")],
  };
  return { ...library.shelf.source("scenarios", "the-millers-cellar").data, rounds: 8, seats: [{ force }] };
}

/** A greedy bot and a random one play a game with these figures of the collection. Gives the decisions made. */
export function playWith(library: Library, ids: readonly string[], seed: number): number {
  const setup = library.readScenario({
    file: ids.join(),
    data: scenarioWith(library, ids),
    lineOf: () => undefined,
  });
  const { position } = Match.start(library.game, setup, library.rules().choices);
  return playOut(position, seed % 2 ? [BOTS.greedy, BOTS.random] : [BOTS.random, BOTS.greedy], seed)
    .decisions;
}
