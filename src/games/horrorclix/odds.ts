import type { OddsGuide } from "../../engine/contract/odds-guide.ts";
import { type Attempt, attackUpshot, attemptUpshot, BREAKING_AWAY, type Words } from "../clix/upshot.ts";
import { attacked, evasionRolled } from "./base/attack.ts";
import { brokeAway } from "./base/break-away.ts";
import { struckObject } from "./base/objects.ts";
import { nameFor } from "./model/content.ts";
import type { Table } from "./model/state.ts";

const SMASHING: Attempt = { goal: "to smash it", success: "It breaks", failure: "It stands" };

export const odds: OddsGuide<Table> = {
  upshot({ before, events }) {
    const words: Words = {
      name: (id) => nameFor(before.content, id),
      figures: before.state.monsters,
      fall: "killed",
      fallen: "is killed",
      toFell: "to kill",
    };
    // An action has one attack at most, so any roll but the last was made again.
    const roll = events.findLast(attacked.is);
    const evaded = events.filter(evasionRolled.is).filter(({ evaded }) => evaded).length;
    if (roll) return attackUpshot(events, [roll], evaded, words);
    const blow = events.findLast(struckObject.is);
    if (blow) return attemptUpshot(events, SMASHING, blow.smashed, words);
    const struggle = events.findLast(brokeAway.is);
    return struggle && attemptUpshot(events, BREAKING_AWAY, struggle.free, words);
  },
};
