import type { Collecting, FigureKind } from "../../../engine/contract/collecting.ts";
import { STATS } from "../../clix/dial.ts";
import { slotText } from "../../clix/dial-file.ts";
import { type FigureFile, figureFields } from "../files/figure-file.ts";
import { costsByLevel } from "../terms/levels.ts";
import { databaseDump } from "./database-dump.ts";
import { dialJson } from "./dial-json.ts";

const KIND_NAMES = { hero: "Hero", spawn: "Spawn", warrior: "Warrior" };

const figures: FigureKind<FigureFile> = {
  fields: figureFields,
  dial: { slots: STATS, write: slotText },
  outline: ({ name, points, dial, summary, kind, mounted, tags, notes = [] }) => ({
    name,
    points: typeof points === "number" ? points : (points[0] ?? 0),
    ...(kind === "hero" && {
      costs: costsByLevel(points),
    }),
    clicks: dial.length,
    set: summary,
    tags: [KIND_NAMES[kind], ...(mounted ? ["Mounted"] : []), ...tags],
    words: dial.flat().flatMap(({ power }) => power ?? []),
    unenforced: notes.length > 0,
  }),
};

export const collecting: Collecting = { kinds: { figures }, readers: [dialJson, databaseDump] };
