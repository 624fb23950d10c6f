import { total } from "../../../engine/dice.ts";
import { startingWith } from "../../../engine/lists.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { rollOff } from "../../../engine/roll-off.ts";
import { say } from "../../../engine/sentence.ts";
import { blocksIn, seatsInPlay } from "../model/blocks.ts";
import { openEvent } from "../model/events.ts";
import { afterAction } from "../model/points.ts";
import type { Phase, War } from "../model/state.ts";
import { combatPhase, isInMidDeed } from "./battle.ts";
import { buildPhase, incomePhase } from "./building.ts";
import { movePhase } from "./movement.ts";
import { gameRule } from "./sections.ts";
import { setUpPhase } from "./set-up.ts";
import { seizeTreasure } from "./treasure.ts";
import { dropTheDestroyed, endTurn, score } from "./victory.ts";

export const initiative = gameRule({
  id: "initiative",
  name: "The turn and initiative",
  summary:
    "A turn has four phases: Initiative, Move, Combat and Build. For initiative everyone rolls 2d6; the highest is Player 1, and the others follow clockwise. Players who tie for highest roll again.",
  unconfirmed: "That only the tied leaders roll again is our reading.",
});

const rollsInitiative = openEvent<{ dice: number[]; total: number }>(
  "rolls-initiative",
  ({ seat, dice, total, rule }, tell) =>
    say`${tell.army(seat)} roll ${{ dice }} = ${total} for ${tell.rule(rule, "initiative")}.`,
);

const turnBegins = openEvent<{ turn: number }>(
  "turn-begins",
  ({ seat, turn }, tell) => say`Turn ${turn}: ${tell.army(seat)} move first.`,
);

function* initiativePhase(war: War): Procedure {
  const { state } = war;
  const seats = seatsInPlay(war);
  const winner = yield* rollOff(seats, function* (seat) {
    const roll = yield* total("2d6", { by: seat, for: initiative.id });
    rollsInitiative.emit(war, initiative.id, seat, roll);
    return roll.total;
  });
  state.order = startingWith(seats, winner);
  state.movers = 0;
  state.phase = "move";
  turnBegins.emit(war, initiative.id, state.order[0] ?? null, { turn: state.round });
}

// biome-ignore lint/suspicious/noConfusingVoidType: a phase that neither asks nor rolls is a plain function.
const PHASES: Record<Phase, (war: War) => Procedure | void> = {
  "set-up": setUpPhase,
  initiative: initiativePhase,
  move: movePhase,
  combat: combatPhase,
  income: incomePhase,
  build: buildPhase,
  reckoning: endTurn,
  scoring: (war) => score(war, "when the game is stopped"),
};

export function* step(war: War): Procedure {
  const procedure = PHASES[war.state.phase](war);
  if (procedure) yield* procedure;
  if (war.state.outcome || isInMidDeed(war)) return;
  seizeTreasure(war);
  yield* afterAction.run(war, {});
  if (!war.state.outcome) dropTheDestroyed(war);
  dropEmptyContests(war);
}

/** A contest ends unfought if only one player is left in it. */
export function dropEmptyContests(war: War): void {
  const { state } = war;
  if (state.contests.length === 0) return;
  state.contests = state.contests.filter(({ hex }) => {
    const blocks = blocksIn(war, hex);
    if (blocks.some(({ owner }) => owner !== blocks[0]?.owner)) return true;
    for (const block of blocks) block.cameFrom = null;
    return false;
  });
}
