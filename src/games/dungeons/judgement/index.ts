/** The greedy bot. Each judge asks one plan what it would do, and rates that above everything else. */

import { distance } from "../../../boards/square/squares.ts";
import { type Judge, judge } from "../../../engine/judgement.ts";
import { chooseAction, chooseTarget, chooseWay } from "../base/offers.ts";
import { isToken, type Piece } from "../base/roster.ts";
import { distancesToPrey } from "../base/spawn-tactics.ts";
import { choosePiece, chooseTokenWay, isOrder, mostEager } from "../base/turn.ts";
import type { Actor, Deed, Offer } from "../model/action.ts";
import type { Figure, Table } from "../model/state.ts";
import { choiceJudges } from "./choices.ts";
import { firstToAct, planForHero } from "./heroes.ts";
import { planForKeeper } from "./spawn.ts";
import { worthOf } from "./worth.ts";

function plan(table: Table, actor: Actor, offers: readonly Offer[]): Deed {
  const { figure, activation } = actor;
  const isOwnTeam = figure.side === activation.seat && activation.lentBy === null;
  return (isOwnTeam ? planForHero : planForKeeper)(table, actor, offers);
}

const judgePiece = judge(choosePiece, (table, _about, seat, moves) => {
  const pieces = moves.filter((move): move is Piece => move !== "end-turn" && !isOrder(move));
  const own = pieces.filter((piece): piece is Figure => !isToken(piece) && piece.side === seat);
  const best = table.state.phase === "heroes" ? firstToAct(table, own, seat) : mostEager(table, pieces, seat);
  return (move) => (move === best ? 2 : move === "end-turn" ? 1 : 0);
});

/** Call it once every rule has been loaded, since each declares its own small choices. */
export function judges(): Judge[] {
  return [
    judgePiece,
    judge(chooseAction, (table, actor, _seat, offers) => {
      const { offer: best } = plan(table, actor, offers);
      return (offer) => Number(offer === best);
    }),
    judge(chooseTarget, (table, { action, ...actor }, _seat, targets) => {
      if (action.prospect || action.key === "magic-levitation")
        return (target) => worthOf(table, actor, action, target);
      const { target: best } = plan(table, actor, [{ action, cost: action.cost, targets: [...targets] }]);
      return (target) => Number(target === best);
    }),
    judge(chooseWay, (table, { action, ...actor }, _seat, ways) => {
      const { way: best } = plan(table, actor, [
        { action: { ...action, ways: () => [...ways] }, cost: 0, targets: [] },
      ]);
      return ({ square }) => -distance(square, best?.square ?? square);
    }),
    judge(chooseTokenWay, (table, _token, seat) => {
      const distances = distancesToPrey(table, seat);
      return ({ square }) => -distances(square);
    }),
    ...choiceJudges(),
  ];
}
