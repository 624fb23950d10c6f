import type { Collecting, FigureKind } from "../../engine/contract/collecting.ts";
import { STATS } from "../clix/dial.ts";
import { type MonsterFile, monsterFields, monsterSlotText } from "../clix/monsters/monster-file.ts";

const monsters: FigureKind<MonsterFile> = {
  fields: monsterFields,
  dial: { slots: STATS, write: monsterSlotText },
  outline: (monster) => ({
    name: monster.name,
    points: monster.points,
    clicks: monster.dial.length,
    set: monster.summary,
    tags: [...monster.classes, ...(monster.cabal ? [monster.cabal] : [])],
    words: [
      ...monster.dial.flat().flatMap(({ power }) => power ?? []),
      ...monster.continuous,
      ...monster["hourglass-powers"],
      ...monster["cabal-powers"],
      ...monster.symbols,
      monster["other-side"]?.name ?? "",
    ],
    unenforced: Boolean(monster.notes?.length),
  }),
};

export const collecting: Collecting = { kinds: { monsters }, readers: [] };
