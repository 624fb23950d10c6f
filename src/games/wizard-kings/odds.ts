import { labelled, type OddsGuide, type Upshot } from "../../engine/contract/odds-guide.ts";
import { counted, listed } from "../../engine/sentence.ts";
import type { GameEvent } from "../../engine/table.ts";
import { fires } from "./base/combat-turn.ts";
import { takesHits } from "./base/hits.ts";
import { spellRolls } from "./base/spell-effects.ts";
import { checksMorale, moraleTrial } from "./house/morale.ts";
import type { War } from "./model/state.ts";

function shotUpshot(hits: number, events: readonly GameEvent[]): Upshot {
  const fallen = events.filter(takesHits.is).filter(({ steps }) => steps === 0).length;
  const verdict = hits === 0 ? "No hits" : counted(hits, "hit");
  return {
    label: labelled(verdict, fallen > 0 ? [`${counted(fallen, "block is", "blocks are")} eliminated`] : []),
    goals: { "to hit": hits > 0, "to eliminate a block": fallen > 0 },
    rank: hits,
  };
}

function moraleUpshot(checks: ReadonlyArray<{ block: string; holds: boolean }>): Upshot {
  const failed = checks.filter(({ holds }) => !holds).length;
  const names = checks.map(({ block }) => block);
  const who = names.length === 1 ? listed(names) : `${failed} of ${names.length}`;
  const stand = names.length === 1 ? `${who} stands` : "All stand";
  // Blocks of one name have one morale, so the first speaks for them all.
  const each = checks
    .filter(({ block }, at) => names.length > 1 && names.indexOf(block) === at)
    .map(({ block, holds }) => [`for ${block}`, holds]);
  return {
    label: failed === 0 ? stand : `${who} must retreat`,
    goals: {
      [names.length === 1 ? "to stand" : "that all stand"]: failed === 0,
      ...Object.fromEntries(each),
    },
    rank: failed,
  };
}

export const odds: OddsGuide<War> = {
  upshot({ events }) {
    const shot = events.find(fires.is) ?? events.find(spellRolls.is);
    if (shot) return shotUpshot(shot.hits, events);
    const checks = events.filter(checksMorale.is);
    return checks.length > 0 ? moraleUpshot(checks) : undefined;
  },
  trials: { "morale-attack": moraleTrial("attack"), "morale-defence": moraleTrial("defence") },
};
