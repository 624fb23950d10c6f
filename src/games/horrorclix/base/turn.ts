import type { Procedure } from "../../../engine/procedure.ts";
import { tellTurn } from "../../clix/log.ts";
import { eventKind } from "../model/events.ts";
import { isPlaying, monstersOf } from "../model/monsters.ts";
import { roundBegins, turnBegins } from "../model/points.ts";
import { freshTurn, type Table } from "../model/state.ts";
import { canAct, carryOut, chooseAction, describeActionsLeft, legalActions, whyNoAction } from "./actions.ts";
import { rollForInsanity, runDownHourglasses } from "./altered-states.ts";
import { actorQuestion } from "./picking.ts";
import { turnRule, unconfirmed } from "./sections.ts";
import { clearTheRested } from "./tokens.ts";

const turnStarted = eventKind<{ round: number }>("turn", tellTurn);

export const chooseFigure = actorQuestion({
  text: () => "Pick a monster to act with",
  detail: describeActionsLeft,
  whyNot: (table, _about, seat) =>
    Object.fromEntries(
      monstersOf(table, seat)
        .filter((figure) => !canAct(table, figure))
        .map((figure) => [figure.id, whyNoAction(table, figure) ?? "It is immovable, and has no target."]),
    ),
});

/** The turn goes to the first player still in the game, from this place in the order. */
function passTurn(table: Table, from: number): void {
  const { state, content } = table;
  const next = state.order.slice(from).find((seat) => isPlaying(table, seat));
  if (next === undefined) state.phase = state.round >= content.scenario.rounds ? "scoring" : "round-start";
  else {
    state.active = next;
    state.phase = "turn-start";
  }
}

export function* startRound(table: Table): Procedure {
  table.state.round++;
  yield* roundBegins.run(table, {});
  passTurn(table, 0);
}

export function* startTurn(table: Table): Procedure {
  const { state } = table;
  state.turn = freshTurn();
  turnStarted.emit(table, "turns", state.active, { round: state.round });
  yield* turnBegins.run(table, { seat: state.active });
  yield* rollForInsanity(table);
  state.phase = "preview";
}

function endTurn(table: Table): void {
  const { state } = table;
  runDownHourglasses(table);
  clearTheRested(table);
  for (const figure of state.monsters) {
    figure.side = figure.owner;
    figure.insane = false;
    figure.acted = false;
  }
  passTurn(table, state.order.indexOf(state.active) + 1);
}

/** A monster that is the only one able to act is picked for its player, who ends the turn from its actions. */
export function* actOrEndTurn(table: Table): Procedure {
  const { active } = table.state;
  const able = monstersOf(table, active).filter((figure) => canAct(table, figure));
  const figure = yield* chooseFigure.ask(active, able.length === 1 ? able : [...able, "end-turn"], null);
  const offer =
    figure === "end-turn"
      ? figure
      : yield* chooseAction.ask(active, [...legalActions(table, figure), "end-turn"], { figure });
  if (figure === "end-turn" || typeof offer === "string") endTurn(table);
  else yield* carryOut(table, figure, offer, offer.type !== "free");
}

export const turns = turnRule({
  id: "turns",
  name: "The turn",
  summary:
    "A turn has four phases: preview, suspense, action and hourglass. Play then passes clockwise. In the preview phase, insanity is rolled for first; other effects for the start of the turn, and preview cards, follow in the order that you choose.",
  rulings: ["A player with nothing left on the map takes no more turns, and plays no more cards."],
  unconfirmed: unconfirmed({
    recalled: "the four phases, and passing clockwise",
    ours: "the order within the preview phase",
  }),
});
