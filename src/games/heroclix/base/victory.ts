import { total } from "../../../engine/dice.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { rollOff } from "../../../engine/roll-off.ts";
import { say } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";
import { tellResult } from "../../../engine/teller.ts";
import { eventKind } from "../model/events.ts";
import { isOnMap, scoreOf } from "../model/figures.ts";
import type { Table } from "../model/state.ts";
import { SEATS } from "../terms/seats.ts";
import { FROM_OTHER_EDITIONS, turnRule } from "./sections.ts";

const tieRolled = eventKind<{ dice: number[] }>(
  "tie-break",
  ({ seat, dice }, tell) =>
    say`${tell.side(seat)} rolls ${{ dice }} to ${tell.rule("victory", "break the tie")}.`,
);

const won = eventKind<{ reason: string }>("won", ({ seat, reason }, tell) => tellResult(seat, reason, tell));

function win(table: Table, seat: Seat, reason: string): void {
  table.state.outcome = { winners: [seat], reason };
  won.emit(table, "victory", seat, { reason });
}

/** Ends the game, or sends it to be scored, if a side has nobody left. */
export function checkForRout(table: Table): boolean {
  const standing = SEATS.filter((seat) =>
    table.state.figures.some((figure) => figure.owner === seat && isOnMap(figure)),
  );
  const [survivor] = standing;
  if (standing.length === SEATS.length) return false;
  if (survivor === undefined) table.state.phase = "scoring";
  else win(table, survivor, "Every opposing figure is knocked out.");
  return true;
}

export function* scoreGame(table: Table): Procedure {
  const [first, second] = [scoreOf(table, 0), scoreOf(table, 1)];
  if (first !== second) {
    const margin = `${Math.max(first, second)} points to ${Math.min(first, second)}`;
    win(table, first > second ? 0 : 1, `More was knocked out: ${margin}.`);
    return;
  }
  const winner = yield* rollOff(SEATS, (seat) => rollTie(table, seat));
  win(table, winner, `The sides tied on ${first} points, and the dice settled it.`);
}

function* rollTie(table: Table, seat: Seat): Procedure<number> {
  const roll = yield* total("2d6", { by: seat, for: "tie-break" });
  tieRolled.emit(table, "victory", seat, { dice: roll.dice });
  return roll.total;
}

export const victory = turnRule({
  id: "victory",
  name: "Victory",
  summary:
    "The last side with figures on the map wins. If the last round is played, or the players agree to stop, the side that has knocked out more points wins, and 2d6 each settles a tie.",
  rulings: [
    "A figure's points go to its opponent however it is knocked out.",
    "If both sides fall in the same action, the points decide.",
  ],
  unconfirmed: FROM_OTHER_EDITIONS,
});
