import type { OddsGuide } from "../../engine/contract/odds-guide.ts";
import { type Attempt, attackUpshot, attemptUpshot, type Words } from "../clix/upshot.ts";
import { dodged } from "./abilities/defenses.ts";
import { tended } from "./abilities/healing.ts";
import { attacked } from "./base/attack.ts";
import { theftAttempted } from "./house/theft.ts";
import { disarmTried } from "./house/traps.ts";
import { pieceName } from "./model/names.ts";
import type { Table } from "./model/state.ts";

const DISARMING: Attempt = { goal: "to disarm", success: "Disarmed", failure: "It springs" };
const STEALING: Attempt = { goal: "to steal", success: "The gold is stolen", failure: "The theft fails" };
const HEALING: Attempt = { goal: "to heal", success: "It works", failure: "It fails" };

export const odds: OddsGuide<Table> = {
  upshot({ before, events }) {
    const words: Words = {
      name: (id) => pieceName(before.content, id),
      figures: before.state.figures,
      fall: "eliminated",
      fallen: "is eliminated",
      toFell: "to eliminate",
    };
    const disarm = events.find(disarmTried.is);
    if (disarm) {
      // What a trap does to the Spawn that it brings out is no part of the player's risk.
      const known = events.filter(
        (event) => !("figure" in event) || before.state.figures.some(({ id }) => id === event.figure),
      );
      return attemptUpshot(known, DISARMING, disarm.disarmed, words);
    }
    const theft = events.find(theftAttempted.is);
    if (theft) return attemptUpshot(events, STEALING, theft.stolen, words);
    const cure = events.find(tended.is);
    if (cure) return attemptUpshot(events, HEALING, cure.success, words);
    const rolls = events.filter(attacked.is);
    const evaded = events.filter(dodged.is).filter(({ evaded }) => evaded).length;
    return rolls.length > 0 ? attackUpshot(events, rolls, evaded, words) : undefined;
  },
};
