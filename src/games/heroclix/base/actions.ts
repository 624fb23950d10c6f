import { clamp } from "../../../engine/numbers.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import type { Seat } from "../../../engine/table.ts";
import { MOST_TOKENS } from "../../clix/dial.ts";
import { refusals } from "../../clix/targets.ts";
import type { Action, ActionOffer, ActionType } from "../model/combat.ts";
import { cardOf, enemiesOf, isOnMap, nameOf } from "../model/figures.ts";
import { actionsOffered, actionTotal, actsWhenSpent, costedActionGiven } from "../model/points.ts";
import type { Figure, Table } from "../model/state.ts";
import { resolveAftermath } from "./aftermath.ts";
import { PLAIN_CLOSE, PLAIN_RANGE } from "./attack.ts";
import { turnRule } from "./sections.ts";
import { aimer, isLegal } from "./targeting.ts";
import { giveToken, wouldPush } from "./tokens.ts";

const TYPES: readonly ActionType[] = ["move", "close", "range", "power", "free"];

function actionTotalOf(table: Table, seat: Seat): number {
  const base = clamp(Math.floor(table.content.scenario.points / 100), 2, 10);
  return actionTotal.of(table, base, { seat });
}

export function actionsLeft(table: Table): number {
  return Math.max(0, actionTotalOf(table, table.state.active) - table.state.costedActions);
}

export function describeActionsLeft(table: Table): string {
  return `${actionsLeft(table)} of ${actionTotalOf(table, table.state.active)} actions left`;
}

/** Why it can be given no costed action, if so. */
export function whyNoCostedAction(table: Table, figure: Figure, left: number): string | undefined {
  if (figure.turn.hadCostedAction) return "It has already had its action this turn.";
  if (figure.turn.wasCarried) return "It was carried this turn.";
  if (figure.tokens >= MOST_TOKENS && !actsWhenSpent.first(table, { figure })) {
    return "It has two action tokens, so it must rest this turn.";
  }
  return left > 0 ? undefined : "You have no actions left this turn.";
}

function isAvailable(table: Table, figure: Figure, offer: ActionOffer): boolean {
  return !figure.turn.spent.includes(offer.rule) && (offer.isPossible?.(table, figure) ?? true);
}

/** Its actions of these types that could be carried out now, in that order. */
export function offersOf(table: Table, figure: Figure, types: readonly ActionType[]): ActionOffer[] {
  const offered = actionsOffered.all(table, { figure });
  const offers: ActionOffer[] = [];
  for (const type of types)
    for (const offer of offered)
      if (offer.type === type && isAvailable(table, figure, offer)) offers.push(offer);
  return offers;
}

/** The attacks of these types that it could make from any square, whether or not they have a target just now. */
export function attacksOf(table: Table, figure: Figure, types: readonly ActionType[]): ActionOffer[] {
  return actionsOffered
    .all(table, { figure })
    .filter(({ type, strike, needsObject }) => strike && types.includes(type) && !needsObject);
}

export function legalActions(table: Table, figure: Figure): ActionOffer[] {
  return offersOf(table, figure, whyNoCostedAction(table, figure, actionsLeft(table)) ? ["free"] : TYPES);
}

/** Finds no paths: a figure that may have a costed action can always move, if only no squares. */
export function canAct(table: Table, figure: Figure, left: number): boolean {
  if (whyNoCostedAction(table, figure, left) === undefined) return true;
  return actionsOffered
    .all(table, { figure })
    .some((offer) => offer.type === "free" && isAvailable(table, figure, offer));
}

export interface Choosing {
  figure: Figure;
  /** The name of the power that grants this action at no cost. */
  grantedBy?: string;
}

function whyNoAttack(table: Table, { figure, grantedBy }: Choosing): Record<string, string> {
  const spent = grantedBy ? undefined : whyNoCostedAction(table, figure, actionsLeft(table));
  const [close, range] = [aimer(table, figure, PLAIN_CLOSE), aimer(table, figure, PLAIN_RANGE)];
  const hasRange = cardOf(table, figure).printed.range > 0;
  const reasons = refusals(enemiesOf(table, figure), (enemy) => {
    const verdict = close(enemy);
    return spent ?? (isLegal(verdict) || !hasRange ? verdict : range(enemy));
  });
  return spent ? { ...reasons, "*": spent } : reasons;
}

export const chooseAction = question<Table, ActionOffer | "skip", Choosing>({
  id: "action",
  key: (option) => (option === "skip" ? option : option.key),
  text: (table, { figure, grantedBy }) =>
    grantedBy ? `Continue ${nameOf(table, figure)}'s ${grantedBy}` : `Act with ${nameOf(table, figure)}`,
  detail(table, { figure, grantedBy }) {
    if (grantedBy) return "This costs no further action";
    const spent = whyNoCostedAction(table, figure, actionsLeft(table));
    if (spent) return `${spent} Only free actions remain`;
    return describeActionsLeft(table) + (wouldPush(table, figure) ? " · acting costs it 1 damage" : "");
  },
  show: (_table, option) =>
    option === "skip"
      ? { label: "Skip", kind: "decline" }
      : { label: option.name, kind: option.type, rule: option.rule },
  subject: ({ figure }) => figure.id,
  whyNot: whyNoAttack,
  narrows: (option) => option !== "skip",
});

/**
 * Lets the player pick one of these, at no cost, inside the action under way.
 * Gives the one picked, unless it was a move that failed to break away: nothing may follow that.
 */
export function* grantAction(
  table: Table,
  action: Action,
  grantedBy: string,
  offers: readonly ActionOffer[],
): Procedure<ActionOffer | undefined> {
  const { figure } = action;
  const possible = isOnMap(figure) ? offers.filter((offer) => isAvailable(table, figure, offer)) : [];
  if (possible.length === 0) return undefined;
  const offer = yield* chooseAction.ask(figure.side, [...possible, "skip"], { figure, grantedBy });
  if (offer === "skip") return undefined;
  const outcome = yield* offer.perform(table, action);
  return offer.move && !outcome ? undefined : offer;
}

/** One whole action, from choosing it to its last consequence. */
export function* takeAction(table: Table, figure: Figure): Procedure {
  const offer = yield* chooseAction.ask(figure.side, legalActions(table, figure), { figure });
  if (offer === "skip") return;
  const action: Action = { figure, type: offer.type, aftermath: [] };
  if (offer.type === "free") {
    figure.turn.spent.push(offer.rule);
  } else {
    figure.turn.hadCostedAction = true;
    table.state.costedActions++;
    yield* costedActionGiven.run(table, { figure, action });
  }
  yield* offer.perform(table, action);
  if (offer.type !== "free") giveToken(table, action, figure, "actions");
  yield* resolveAftermath(table, action);
}

export const actions = turnRule({
  id: "actions",
  name: "Actions",
  summary:
    'Each turn you have one costed action for each full 100 points of the build total, at least 2 and at most 10. MOVE, CLOSE, RANGE and POWER actions are costed: the figure must have fewer than two action tokens and no costed action yet this turn, and gains a token when it is done. FREE actions cost nothing and work with any number of tokens, each once a turn for each figure. One action uses one power. A CLOSE or RANGE granted inside another action may use a power of that type, but a plain "attack" may not.',
  unconfirmed: "The action total is confirmed only in the 2014 and later editions.",
});
