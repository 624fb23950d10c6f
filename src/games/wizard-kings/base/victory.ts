import { highest, sum } from "../../../engine/lists.ts";
import { listed, say } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";
import { armyOf, blocksOf, priceOf, realmOf, seatsInPlay } from "../model/blocks.ts";
import { openEvent } from "../model/events.ts";
import { citiesOf } from "../model/land.ts";
import type { War } from "../model/state.ts";
import { gameRule } from "./sections.ts";

export const victory = gameRule({
  id: "victory",
  name: "Winning",
  summary:
    "With two players, ending a turn with 15 GP of cities wins on two maps, and 30 GP on four. Otherwise whoever holds the most GP of cities after the last turn wins: the tenth, unless the scenario says otherwise. Ties go to the army with the higher price, and failing that the game is drawn. A player with no blocks is out, and the last player left wins.",
  rulings: ["A two-player scenario has a last turn too, so that every game ends."],
  unconfirmed: "The tie-break, and being out with no blocks, are our reading.",
});

const isOut = openEvent<object>(
  "is-out",
  ({ seat, rule }, tell) => say`${tell.army(seat)} are ${tell.rule(rule, "out of the game")}.`,
);

/** Every block is then shown. */
const gameEnds = openEvent<{ reason: string; reveals: true }>("game-ends", ({ reason }) => say`${reason}`);

export function cityTotal(war: War, seat: Seat): number {
  return sum(citiesOf(war, seat).map(({ value }) => value));
}

function finish(war: War, rule: string, winners: Seat[], reason: string): void {
  const { state } = war;
  state.outcome = { winners, reason };
  state.blocks = state.blocks.filter(({ fight }) => fight?.origin !== "summoned");
  for (const block of state.blocks) block.fight = null;
  state.battle = null;
  gameEnds.emit(war, rule, winners[0] ?? null, { reason, reveals: true });
}

/** Players leave the game together. If that ends it, `why` is the reason, and their blocks stay to be seen. */
export function knockOut(war: War, rule: string, seats: readonly Seat[], why: string): void {
  for (const seat of seats) realmOf(war, seat).out = true;
  const left = seatsInPlay(war);
  if (left.length <= 1) {
    finish(war, rule, left, why);
    return;
  }
  war.state.blocks = war.state.blocks.filter(({ owner }) => !seats.includes(owner));
  for (const seat of seats) isOut.emit(war, rule, seat, {});
}

export function dropTheDestroyed(war: War): void {
  const { blocks } = war.state;
  const gone = seatsInPlay(war).filter((seat) => !blocks.some(({ owner }) => owner === seat));
  if (gone.length === 0) return;
  knockOut(
    war,
    victory.id,
    gone,
    `${listed(gone.map((seat) => armyOf(war, seat).name))} have no blocks left.`,
  );
}

export function isGoalReached(war: War): boolean {
  const { goal } = war.content;
  return goal !== null && seatsInPlay(war).some((seat) => cityTotal(war, seat) >= goal);
}

export function endTurn(war: War): void {
  const { state, content } = war;
  if (isGoalReached(war)) score(war, `at the end of turn ${state.round}`);
  else if (state.round >= content.turns) score(war, "after the last turn");
  else {
    state.round++;
    state.phase = "initiative";
  }
}

export function score(war: War, when: string): void {
  const richest = highest(seatsInPlay(war), (seat) => cityTotal(war, seat));
  const [winner, rival] = highest(richest, (seat) =>
    sum(blocksOf(war, seat).map((block) => priceOf(war, block))),
  );
  if (winner === undefined || rival !== undefined) {
    finish(war, victory.id, [], `Cities and armies are level ${when}.`);
    return;
  }
  const edge = richest.length > 1 ? ", and win the tie with the costlier army" : "";
  finish(
    war,
    victory.id,
    [winner],
    `${armyOf(war, winner).name} hold ${cityTotal(war, winner)} GP of cities ${when}${edge}.`,
  );
}
