import { endsOnRoundLimit, type Measure } from "../../engine/contract/measure.ts";
import type { GameEvent } from "../../engine/table.ts";
import { battleBegins, battleEnds, roundBegins } from "./base/battle.ts";
import { takesHits } from "./base/hits.ts";
import { cannotRetreat, retreatsTo } from "./base/retreats.ts";
import { isGoalReached } from "./base/victory.ts";
import { seatsInPlay } from "./model/blocks.ts";
import type { War } from "./model/state.ts";

/** Averaged over a game's battles. `count` is given each event, and the attackers in its battle. */
function perBattle(
  id: string,
  name: string,
  count: (event: GameEvent, attackers: readonly number[]) => number,
): Measure {
  return {
    id,
    name,
    kind: "mean",
    of(_war, events) {
      let [total, battles] = [0, 0];
      let attackers: readonly number[] = [];
      for (const event of events) {
        if (battleBegins.is(event)) [battles, attackers] = [battles + 1, event.attackers];
        total += count(event, attackers);
      }
      return battles > 0 ? total / battles : undefined;
    },
  };
}

export const MEASURES: ReadonlyArray<Measure<War>> = [
  endsOnRoundLimit((war) => seatsInPlay(war).length > 1 && !isGoalReached(war)),
  {
    id: "battles",
    name: "Battles a game",
    kind: "mean",
    of: (_war, events) => events.filter(battleBegins.is).length,
  },
  perBattle("battle-rounds", "Rounds a battle", (event) =>
    Number(battleBegins.is(event) || roundBegins.is(event)),
  ),
  perBattle("eliminated", "Blocks killed or trapped a battle", (event) =>
    Number((takesHits.is(event) && event.steps === 0) || (cannotRetreat.is(event) && event.eliminated)),
  ),
  perBattle("retreats", "Blocks that retreat a battle", (event) => Number(retreatsTo.is(event))),
  perBattle("attacks-won", "Percent of battles won by the attacker", (event, attackers) =>
    battleEnds.is(event) && attackers.some((seat) => seat === event.seat) ? 100 : 0,
  ),
];
