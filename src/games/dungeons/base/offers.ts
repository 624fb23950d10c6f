/** What an activated figure can do, and the questions that ask which. */

import type { Way } from "../../../boards/square/costs.ts";
import { stepsOf } from "../../../boards/square/costs.ts";
import { squareName } from "../../../boards/square/squares.ts";
import { question } from "../../../engine/question.ts";
import { capitalised, counted } from "../../../engine/sentence.ts";
import type { Action, Actor, AimedAction, MoveAction, Offer, PlainAction, Thing } from "../model/action.ts";
import { isInside, nameOf } from "../model/figures.ts";
import { pieceName } from "../model/names.ts";
import { actionCost, actions, forbids } from "../model/points.ts";
import type { Activation, Table } from "../model/state.ts";
import { whyNoAttack, whyNoMove, whyNot } from "./refusals.ts";

const DONE: PlainAction = {
  key: "done",
  name: "End activation",
  rule: "speed-points",
  kind: "end",
  cost: 0,
  aim: "none",
  perform(_table, { activation }) {
    activation.isOver = true;
    return undefined;
  },
};

const NO_TARGETS: Thing[] = [];

function offerOf(table: Table, actor: Actor, action: Action): Offer | undefined {
  const { figure, activation } = actor;
  if (action.timing && activation.done.length > 0) return undefined;
  if (action.isPossible && !action.isPossible(table, actor)) return undefined;
  const targets = action.aim === "thing" ? action.targets(table, actor) : NO_TARGETS;
  if (action.aim === "thing" && targets.length === 0) return undefined;
  const context = { figure, activation, action };
  const cost = actionCost.of(table, action.cost, context);
  if (cost > activation.points || forbids.first(table, context)) return undefined;
  if (action.aim === "square" && action.ways(table, actor, true).length === 0) return undefined;
  return { action, cost, targets };
}

/** With `onlyFree`, the player has no activation to pay for this one. */
export function offersFor(table: Table, actor: Actor, onlyFree = false): Offer[] {
  const { figure, activation } = actor;
  const isOutside = !isInside(figure);
  const offers: Offer[] = [];
  for (const action of actions.all(table, actor)) {
    if (onlyFree ? !action.isFree : isOutside && action.key !== "move" && !action.isFree) continue;
    const offer = offerOf(table, actor, action);
    if (offer) offers.push(offer);
  }
  const mustGoOn =
    (isOutside && offers.some(({ action }) => action.key === "move")) ||
    forbids.first(table, { figure, activation, action: DONE });
  if (offers.length === 0 || !mustGoOn) offers.push({ action: DONE, cost: 0, targets: NO_TARGETS });
  return offers;
}

/** An acting figure's speed points, as its options show them. */
export type Purse = Pick<Activation, "points" | "speed">;

function purseOf({ points, speed }: Activation): Purse {
  return { points, speed };
}

function pointsLeft({ activation: { points, speed } }: Actor): string {
  return `${points} of ${counted(speed, "speed point")} left`;
}

export const chooseAction = question<Table, Offer, Actor>({
  id: "action",
  key: ({ action }) => action.key,
  text: (table, { figure }) =>
    isInside(figure) ? `Act with ${nameOf(table, figure)}` : `Bring ${nameOf(table, figure)} in`,
  detail: (_table, actor) => pointsLeft(actor),
  show: (_table, { action, cost }, { activation }) => ({
    label: action.name,
    kind: action.kind,
    rule: action.rule,
    data: { cost, ...purseOf(activation) },
  }),
  subject: ({ figure }) => figure.id,
  whyNot,
  narrows: ({ action }) => action.aim !== "none",
});

export interface Aiming<A extends Action> extends Actor {
  action: A;
}

export const chooseTarget = question<Table, Thing, Aiming<AimedAction>>({
  id: "target",
  key: ({ id }) => id,
  text: (table, { figure, action }) => `${action.name}: choose for ${nameOf(table, figure)}`,
  detail: (_table, actor) => pointsLeft(actor),
  show: (table, target, aiming) => ({
    label: capitalised(pieceName(table.content, target.id)),
    kind: aiming.action.kind,
    piece: target.id,
    data: aiming.action.prospect?.(table, aiming, target) ?? null,
  }),
  subject: ({ figure }) => figure.id,
  whyNot: (table, aiming) => (aiming.action.strike ? whyNoAttack(table, aiming) : {}),
});

export function showWay(
  way: Way,
  unit: "points" | "squares",
  purse?: Purse,
): { label: string; kind: string; place: string; data: unknown } {
  const name = squareName(way.square);
  const path = stepsOf(way).map(({ square }) => square);
  return { label: name, kind: "way", place: name, data: { path, cost: way.cost, unit, ...purse } };
}

export const chooseWay = question<Table, Way, Aiming<MoveAction>>({
  id: "square",
  key: ({ square }) => squareName(square),
  text: (table, { figure }) => `Move ${nameOf(table, figure)}`,
  detail: (_table, aiming) => (aiming.action.bySquares ? "This costs no speed points" : pointsLeft(aiming)),
  show: (_table, way, { action, activation }) =>
    showWay(way, action.bySquares ? "squares" : "points", purseOf(activation)),
  subject: ({ figure }) => figure.id,
  whyNot: (table, aiming) => ({ "*": whyNoMove(table, aiming) }),
});
