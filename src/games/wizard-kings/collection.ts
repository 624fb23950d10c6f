import type { Collecting, FigureKind } from "../../engine/contract/collecting.ts";
import type { BlockData } from "./content/army.ts";
import { armyFile, blockFile, blockSetFile } from "./files/army-file.ts";

const figures: FigureKind<BlockData> = {
  fields: blockFile,
  outline: ({ name, cost, steps, army = "", role, rating, type, power }) => ({
    name,
    points: cost,
    clicks: steps,
    set: army,
    tags: [role, rating ?? [], type === "none" ? [] : type].flat(),
    words: power ? [power.name] : [],
    unenforced: false,
  }),
  inPlace(shelf) {
    const armies = shelf.ids("forces").map((id) => shelf.read("forces", id, armyFile(shelf)));
    const sets = shelf.ids("blocks").map((id) => shelf.read("blocks", id, blockSetFile));
    return [...armies, ...sets].flatMap(({ name, blocks }) =>
      blocks.map((block) => ({ figure: { army: name, ...block }, set: name })),
    );
  },
};

export const collecting: Collecting = { kinds: { figures }, readers: [] };
