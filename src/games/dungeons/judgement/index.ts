/** The greedy bot. Each judge asks one plan what it would do, and rates that above everything else. */
import { type Judge, judge } from "../../../engine/judgement.ts";
import { RANKED_QUESTIONS } from "../base/choices.ts";
import { chooseAction, chooseTarget, chooseWay, offersFor } from "../base/offers.ts";
import { isToken, type Piece } from "../base/roster.ts";
import { distancesToPrey, planForSpawn } from "../base/spawn-tactics.ts";
import { choosePiece, chooseTokenWay, isOrder, mostEager } from "../base/turn.ts";
import type { Actor, Deed, Offer } from "../model/action.ts";
import { heroesOf, isInside } from "../model/figures.ts";
import { isEngaged } from "../model/map.ts";
import type { Figure, Table } from "../model/state.ts";
import { firstToAct, planForHero } from "./heroes.ts";

function plan(table: Table, actor: Actor, offers: readonly Offer[] = offersFor(table, actor)): Deed {
  const { figure, activation } = actor;
  const isOwnTeam = figure.side === activation.seat && activation.lentBy === null;
  return (isOwnTeam ? planForHero : planForSpawn)(table, actor, offers);
}

const judgePiece = judge(choosePiece, (table, _about, seat, moves) => {
  const pieces = moves.filter((move): move is Piece => move !== "end-turn" && !isOrder(move));
  const own = pieces.filter((piece): piece is Figure => !isToken(piece) && piece.side === seat);
  const best = table.state.phase === "heroes" ? firstToAct(table, own, seat) : mostEager(table, pieces, seat);
  return (move) => (move === best ? 2 : move === "end-turn" ? 1 : 0);
});

/** A potion is for a fight. Every other small choice comes best first. */
function rankedJudges(): Judge[] {
  return RANKED_QUESTIONS.map((asked) =>
    judge(asked, (table, _about, seat, options) => {
      const isThirsty =
        asked.id === "potion" &&
        seat === table.state.active &&
        heroesOf(table, seat).some((hero) => isInside(hero) && isEngaged(table, hero));
      const best = options[isThirsty ? 1 : 0];
      return (option) => Number(option === best);
    }),
  );
}

/** Call it once every rule has been loaded, since each declares its own small choices. */
export function judges(): Judge[] {
  return [
    judgePiece,
    judge(chooseAction, (table, actor, _seat, offers) => {
      const { offer: best } = plan(table, actor, offers);
      return (offer) => Number(offer === best);
    }),
    judge(chooseTarget, (table, { figure, activation }) => {
      const { target: best } = plan(table, { figure, activation });
      return (target) => Number(target === best);
    }),
    judge(chooseWay, (table, { figure, activation }) => {
      const { way: best } = plan(table, { figure, activation });
      return ({ square }) => Number(square === best?.square);
    }),
    judge(chooseTokenWay, (table, _token, seat) => {
      const distances = distancesToPrey(table, seat);
      return ({ square }) => -distances(square);
    }),
    ...rankedJudges(),
  ];
}
