import type { Collecting, FigureKind } from "../../../engine/contract/collecting.ts";
import { CLASS_NAMES } from "../warbands/catalogue.ts";
import { gearCost, modelCosts } from "../warbands/price.ts";
import { gearName, profileOfEntry, profileOptions } from "../warbands/profile.ts";
import { type Gear, gearFields, type UnitEntry, unitEntry, warbandFile } from "../warbands/warband-file.ts";
import { forumText } from "./forum-text.ts";
import { armyGenerator } from "./generator.ts";

const figures: FigureKind<UnitEntry> = {
  fields: unitEntry,
  outline(unit) {
    const profile = profileOfEntry(unit, profileOptions({}));
    return {
      name: unit.name,
      points: modelCosts({ units: [{ ...unit, count: 1 }] }, {})[0] ?? 0,
      clicks: profile.hp,
      set: CLASS_NAMES[profile.class],
      tags: unit.gear.map(gearName),
      words: [...profile.abilities, ...(unit.notes ?? []).map(({ name }) => name)],
      unenforced: Boolean(unit.notes?.length) || unit.gear.some(({ note }) => note),
    };
  },
  inPlace: (shelf) =>
    shelf.ids("forces").flatMap((id) => {
      const { name, units } = shelf.read("forces", id, warbandFile);
      return units.map(({ squad: _squad, rides: _rides, ...unit }) => ({
        figure: { ...unit, count: 1 },
        set: name,
      }));
    }),
};

const weapons: FigureKind<Gear> = {
  fields: gearFields,
  outline: (piece) => ({
    name: gearName(piece),
    points: gearCost(piece, {}),
    clicks: 0,
    set: "Weapon",
    tags: [],
    words: [piece.item],
    unenforced: Boolean(piece.note),
  }),
};

export const collecting: Collecting = { kinds: { figures, weapons }, readers: [armyGenerator, forumText] };
