import { repeatedName, slug } from "../../../engine/names.ts";
import { setting } from "../../../engine/settings.ts";
import { objections } from "../model/points.ts";
import { dragulaRule } from "./section.ts";

export const raceEntry = dragulaRule({
  id: "race-entry",
  name: "Who may enter",
  summary:
    "Great Cthulhu and the Alien Queen are not admitted. A group may also set a limit on points, refuse uniques, or refuse a monster that another player has brought.",
  needs: ["race"],
  settings: {
    banned: setting.text("Refused, with commas between", "Great Cthulhu, Alien Queen"),
    "max-points": setting.number("Most points (0 for no limit)", 0, { min: 0, max: 1000 }),
    "no-uniques": setting.flag("No uniques", false),
    "no-duplicates": setting.flag("No duplicates", false),
  },
  hooks: ({ banned, "max-points": most, "no-uniques": noUniques, "no-duplicates": noDuplicates }) => [
    objections.give("always", ({ content }) => {
      const monsters = content.scenario.seats.flatMap(({ force }) => force.monsters);
      const bare = (name: string): string => slug(name).replace(/^the-/, "");
      const twice = noDuplicates && repeatedName(monsters.map(({ name }) => name));
      const reasons = monsters.flatMap(({ name, points, unique }) => [
        banned.split(",").map(bare).includes(bare(name)) && `${name} is not admitted to this race.`,
        most > 0 && points > most && `${name} costs ${points} points, and the limit is ${most}.`,
        noUniques && unique && `${name} is unique, and this race admits no uniques.`,
      ]);
      return [...reasons, twice && `${twice} is entered twice.`].flatMap((reason) =>
        reason ? { rule: "race-entry", reason } : [],
      );
    }),
  ],
});
