import { distance, NOWHERE, type Square } from "../../../boards/square/squares.ts";
import { type Judge, judge } from "../../../engine/judgement.ts";
import { showsHourglass } from "../../clix/monsters/card.ts";
import { chooseMap } from "../../clix/set-up.ts";
import { chooseShove } from "../abilities/striking.ts";
import { chooseAction, legalActions } from "../base/actions.ts";
import { chooseShare } from "../base/attack.ts";
import { chooseDeployment } from "../base/deployment.ts";
import { chooseMinionSquare } from "../base/minions.ts";
import { chooseMove } from "../base/move.ts";
import { planMove } from "../base/move-plan.ts";
import { chooseObject } from "../base/objects.ts";
import { chooseWaypoint } from "../base/picking.ts";
import { chooseKind, chooseSite } from "../base/placing-objects.ts";
import { chooseArea } from "../base/set-up.ts";
import { chooseTarget } from "../base/targeting.ts";
import { chooseFigure } from "../base/turn.ts";
import { chooseSide } from "../base/two-sided-cards.ts";
import { chooseToRise } from "../house/no-rest-for-the-wicked.ts";
import { clickOf, isMinion } from "../model/monsters.ts";
import type { Monster, Table } from "../model/state.ts";
import { CARD_JUDGES } from "./cards.ts";
import { distanceLeft } from "./routes.ts";
import { VICTIM_JUDGES } from "./victims.ts";
import { actionRater, aimWorth, bestRoute, harmWorth, isRace, routeRater } from "./worth.ts";

/** An opponent who chooses for an insane monster wants the worst for it. */
function favour(figure: Monster): number {
  return figure.insane ? -1 : 1;
}

/** Squares nearer the finish, or in a battle nearer the victims, are better. */
function standing(table: Table, figure: Monster): (square: Square) => number {
  if (!isRace(table) || isMinion(figure))
    return (square) => -Math.min(99, ...table.state.victims.map(({ at }) => distance(at, square)));
  const left = distanceLeft(table, figure);
  return (square) => -left([square]);
}

const indifferent = () => (): number => 0;

export const JUDGES: readonly Judge[] = [
  ...CARD_JUDGES,
  ...VICTIM_JUDGES,
  judge(chooseSide, indifferent),
  judge(chooseMap, indifferent),
  judge(chooseArea, indifferent),
  judge(chooseSite, indifferent),
  judge(chooseObject, indifferent),
  judge(chooseWaypoint, indifferent),
  judge(chooseKind, () => (kind) => Number(kind !== "done" && kind !== "portal")),
  judge(chooseDeployment, (table, { figure }) => standing(table, figure)),
  judge(chooseMinionSquare, () => (square) => Number(square !== "done")),
  judge(
    chooseToRise,
    (table, figure) => (option) =>
      option === "rise" ? Number(!showsHourglass(clickOf(table, figure))) : 0.5,
  ),

  judge(
    chooseFigure,
    (table) => (figure) =>
      figure === "end-turn" ? 0 : Math.max(...legalActions(table, figure).map(actionRater(table, figure))),
  ),
  judge(chooseAction, (table, { figure, inFrenzy }) => {
    const rate = actionRater(table, figure, inFrenzy);
    return (option) => (typeof option === "string" ? 0 : favour(figure) * rate(option));
  }),
  judge(chooseMove, (table, plan) => {
    const { figure } = plan;
    const rate = routeRater(table, figure);
    return (option) => {
      if (typeof option === "string") return -Infinity;
      if (!("twist" in option)) return favour(figure) * rate(option);
      // A card is spent only where all of its speed is of use.
      const boost = option.twist.does.speed ?? 0;
      return bestRoute(planMove(table, { ...plan, boost }), rate).worth - boost + 0.1;
    };
  }),
  judge(
    chooseTarget,
    (table, { figure, strike }) =>
      (aim) =>
        aim === "done" ? Infinity : favour(figure) * aimWorth(table, figure, strike, aim),
  ),
  judge(
    chooseShare,
    (table, { target, rest, left }) =>
      (share) =>
        harmWorth(table, target.figure, share) +
        Math.max(...rest.map(({ figure }) => harmWorth(table, figure, left - share))),
  ),
  judge(chooseShove, (table, target) => (path) => -standing(table, target)(path.at(-1) ?? NOWHERE)),
];
