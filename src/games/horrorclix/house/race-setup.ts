import { setting } from "../../../engine/settings.ts";
import { CRYPT_SIZE } from "../base/crypts.ts";
import { cryptSize, placeables, refusesCard } from "../model/points.ts";
import type { Placeable } from "../model/state.ts";
import { dragulaRule } from "./section.ts";

export const raceSetup = dragulaRule({
  id: "race-setup",
  name: "Setting up a race",
  summary:
    "There are 12 victims, to be slain or rescued as usual, and each player has a crypt of 6 plot twists. There are no subplots, unless the group allows those that make minions. Players place portals, objects or hindering terrain only if the group agrees.",
  rulings: [
    "No monster's bonus makes a crypt larger.",
    "Each player may place two things in all, wherever an object could go.",
  ],
  needs: ["race"],
  settings: {
    "minion-subplots": setting.flag("Allow subplots that make minions", false),
    portals: setting.flag("Players place portals", false),
    objects: setting.flag("Players place tombstones and trees", false),
    hindering: setting.flag("Players place hindering terrain", false),
  },
  hooks({ "minion-subplots": minionSubplots, portals, objects, hindering }) {
    const allowed: Record<Placeable, boolean> = {
      tombstone: objects,
      tree: objects,
      portal: portals,
      hindering,
    };
    const kinds = (Object.keys(allowed) as Placeable[]).filter((kind) => allowed[kind]);
    return [
      cryptSize.replace("always", () => CRYPT_SIZE),
      placeables.give("always", () => kinds),
      refusesCard.give("always", (_table, { twist }) =>
        twist.kind === "subplot" && !(minionSubplots && twist.minions)
          ? { rule: "race-setup", reason: `The subplot ${twist.name} is not allowed in this race.` }
          : undefined,
      ),
    ];
  },
});
