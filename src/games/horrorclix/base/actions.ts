import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { MOST_TOKENS } from "../../clix/dial.ts";
import { refusals } from "../../clix/targets.ts";
import type { ActionOffer, ActionType } from "../model/combat.ts";
import { cardOf, chooserFor, isAlive, isIn, isPossessed, nameOf, opponentsOf } from "../model/monsters.ts";
import { actionsOffered, actionTokens, actionTotal, cannotAct } from "../model/points.ts";
import type { Monster, Table } from "../model/state.ts";
import { frenzied } from "./frenzy.ts";
import { moveMoment } from "./moments.ts";
import { turnRule, unconfirmed } from "./sections.ts";
import { aimAt } from "./targeting.ts";
import { giveTokens } from "./tokens.ts";
import { isBlooded } from "./values.ts";

const COSTED: readonly ActionType[] = ["move", "close", "range"];

export function actionsLeft(table: Table): number {
  const { state, content } = table;
  return Math.max(
    0,
    actionTotal.of(table, content.scenario.points / 100, { seat: state.active }) - state.turn.actions,
  );
}

/** Why it has no turn to take, tokens aside. */
export function whyIdle(table: Table, figure: Monster): string | undefined {
  if (isIn(table, figure, "incapable")) return "It is incapable.";
  if (figure.acted) return "It has had its action for this turn.";
  if (figure.insane)
    return table.state.phase === "insanity" ? undefined : "It is insane, and takes no orders from you.";
  return (
    cannotAct.first(table, { figure }) ??
    (actionsLeft(table) > 0 ? undefined : "You have no actions left this turn.")
  );
}

/** Why it can have only free actions, if so. */
export function whyNoAction(table: Table, figure: Monster): string | undefined {
  const isSpent = figure.tokens >= MOST_TOKENS && !isPossessed(figure);
  return whyIdle(table, figure) ?? (isSpent ? "It has two action tokens, and is vulnerable." : undefined);
}

/** Its actions of these types that could be carried out now, in that order. The plain one of a type comes first. */
export function offersOf(table: Table, figure: Monster, types = COSTED): ActionOffer[] {
  if (!isAlive(figure) || isIn(table, figure, "incapable") || table.state.outcome) return [];
  const offered = actionsOffered.all(table, { figure });
  const possible: ActionOffer[] = [];
  for (const type of types) {
    const first = possible.length;
    for (const offer of offered) {
      if (offer.type !== type || !(offer.isPossible?.(table, figure) ?? true)) continue;
      if (offer.key === type && possible.length > first) possible.splice(first, 0, offer);
      else possible.push(offer);
    }
  }
  const offers = possible.filter(({ onlyInFrenzy }) => !onlyInFrenzy);
  if (isBlooded(table, figure))
    for (const offer of possible) if (offer.type === "move") offers.push(frenzied(offer));
  return offers;
}

export function legalActions(table: Table, figure: Monster): ActionOffer[] {
  return offersOf(table, figure, whyNoAction(table, figure) ? ["free"] : COSTED);
}

export function canAct(table: Table, figure: Monster): boolean {
  const canMove = !whyNoAction(table, figure) && !isIn(table, figure, "immovable");
  return canMove || legalActions(table, figure).length > 0;
}

export interface Choosing {
  figure: Monster;
  /** Why it may act, if this is not one of the turn's actions. */
  grant?: string;
  inFrenzy?: boolean;
}

export type ActionOption = ActionOffer | "skip" | "end-turn";

function whyNoAttack(table: Table, { figure, grant, inFrenzy }: Choosing): Record<string, string> {
  const spent = grant ? undefined : whyNoAction(table, figure);
  const shoots = cardOf(table, figure).printed.range > 0 && !inFrenzy;
  const reasons = refusals(opponentsOf(table, figure), (other) => {
    const verdict = aimAt(table, figure, "close", other);
    return spent ?? (typeof verdict === "string" && shoots ? aimAt(table, figure, "range", other) : verdict);
  });
  return spent ? { ...reasons, "*": spent } : reasons;
}

export function describeActionsLeft(table: Table): string {
  const left = actionsLeft(table);
  return `${left} of ${left + table.state.turn.actions} actions left`.replace("of 1 actions", "action");
}

export const chooseAction = question<Table, ActionOption, Choosing>({
  id: "action",
  key: (option) => (typeof option === "string" ? option : option.key),
  text: (table, { figure }) => `Act with ${nameOf(table, figure)}`,
  detail(table, { figure, grant }) {
    if (figure.insane) return "It is insane, so you choose for it";
    return grant ?? whyNoAction(table, figure) ?? describeActionsLeft(table);
  },
  show(_table, option) {
    if (option === "skip") return { label: "Skip", kind: "decline" };
    if (option === "end-turn") return { label: "End turn", kind: option };
    return { label: option.name, kind: option.frenzy ? "frenzy" : option.type, rule: option.rule };
  },
  subject: ({ figure }) => figure.id,
  whyNot: whyNoAttack,
  narrows: (option) => typeof option !== "string",
});

/** An action from start to finish. `costs` is whether it counts against the monster and its player. */
export function* carryOut(table: Table, figure: Monster, offer: ActionOffer, costs: boolean): Procedure {
  const usesAllowance = !figure.insane;
  const isHeld = (yield* offer.perform(table, figure, false)) === "held";
  if (costs) {
    figure.acted = true;
    if (usesAllowance) table.state.turn.actions++;
    giveTokens(table, figure, actionTokens.of(table, 1, { figure }), "actions");
  }
  if (isHeld) return;
  if (offer.move) yield* moveMoment.offer(table, { figure });
  if (!offer.frenzy) return;
  const attack = yield* pickFreeAction(
    table,
    { figure, grant: "The frenzy ends with a free close action", inFrenzy: true },
    offersOf(table, figure, ["close"]),
  );
  if (attack) yield* attack.perform(table, figure, true);
}

/** Undefined if there is none, or its player declines. */
export function* pickFreeAction(
  table: Table,
  choosing: Choosing,
  offers: readonly ActionOffer[],
): Procedure<ActionOffer | undefined> {
  if (offers.length === 0) return undefined;
  const offer = yield* chooseAction.ask(chooserFor(table, choosing.figure), [...offers, "skip"], choosing);
  return typeof offer === "string" ? undefined : offer;
}

export const actions = turnRule({
  id: "actions",
  name: "Actions",
  summary:
    "You have one action for each 100 points of the build total, and can give each monster at most one: a move, a close attack or a range attack. Those that you do not use are lost. A free action is outside both limits.",
  unconfirmed: unconfirmed({ recalled: "the three types of action, and that unused ones are lost" }),
});
