import type { OddsGuide } from "../../engine/contract/odds-guide.ts";
import { attackUpshot, attemptUpshot, BREAKING_AWAY, type Words } from "../clix/upshot.ts";
import { disguised, sensed } from "./abilities/defenses.ts";
import { attacked } from "./base/attack-roll.ts";
import { brokeAway } from "./base/break-away.ts";
import { figureById, nameOf } from "./model/figures.ts";
import type { Table } from "./model/state.ts";

export const odds: OddsGuide<Table> = {
  upshot({ before, events }) {
    const words: Words = {
      name: (id) => nameOf(before, figureById(before, id)),
      figures: before.state.figures,
      fall: "knocked-out",
      fallen: "is knocked out",
      toFell: "to knock out",
    };
    const rolls = events.filter(attacked.is).filter((_, at, all) => !all[at + 1]?.rerolled);
    const evaded = events.filter(sensed.is).filter(({ evaded }) => evaded).length;
    if (rolls.length > 0) return attackUpshot(events, rolls, evaded, words);
    if (events.some(disguised.is))
      return { label: "Shape Change foils the attack", goals: { "to hit": false }, rank: -1 };
    const struggle = events.findLast(brokeAway.is);
    return struggle && attemptUpshot(events, BREAKING_AWAY, struggle.free, words);
  },
};
