import type { Procedure } from "../../../engine/procedure.ts";
import { tellTurn } from "../../clix/log.ts";
import { removeMarkers } from "../../clix/terrain.ts";
import { eventKind } from "../model/events.ts";
import { figuresOf } from "../model/figures.ts";
import { turnBegins } from "../model/points.ts";
import { freshTurn, opponentOf, type Table } from "../model/state.ts";
import { SEATS } from "../terms/seats.ts";
import { actionsLeft, canAct, describeActionsLeft, takeAction, whyNoCostedAction } from "./actions.ts";
import { expireEffects } from "./effects.ts";
import { actorQuestion } from "./picking.ts";
import { RECALLED, turnRule } from "./sections.ts";
import { clearTokens } from "./tokens.ts";

const turnStarted = eventKind<{ round: number }>("turn", tellTurn);

export const chooseFigure = actorQuestion({
  text: () => "Pick a figure to act with",
  detail: describeActionsLeft,
  whyNot(table, _about, seat) {
    const left = actionsLeft(table);
    const idle = figuresOf(table, seat).filter((figure) => !canAct(table, figure, left));
    return Object.fromEntries(
      idle.map((figure) => [figure.id, whyNoCostedAction(table, figure, left) ?? ""]),
    );
  },
});

export function* startTurn(table: Table): Procedure {
  const { state } = table;
  const seat = state.active;
  state.turn++;
  state.round = Math.ceil(state.turn / SEATS.length);
  state.costedActions = 0;
  for (const figure of state.figures) figure.turn = freshTurn();
  expireEffects(table, seat);
  removeMarkers(table, (marker) => marker.seat === seat);
  turnStarted.emit(table, "turns", seat, { round: state.round });
  yield* turnBegins.run(table, { seat });
  state.phase = "actions";
}

export function* actOrEndTurn(table: Table): Procedure {
  const { state, content } = table;
  const left = actionsLeft(table);
  const able = figuresOf(table, state.active).filter((figure) => canAct(table, figure, left));
  const choice = yield* chooseFigure.ask(state.active, [...able, "end-turn"], null);
  if (choice !== "end-turn") return yield* takeAction(table, choice);
  clearTokens(table, state.active);
  state.active = opponentOf(state.active);
  state.phase = state.turn >= content.scenario.rounds * SEATS.length ? "scoring" : "turn-start";
}

export const turns = turnRule({
  id: "turns",
  name: "The turn",
  summary:
    "Players take whole turns. First, your effects that last until your next turn end, and then anything that happens at the start of your turn does. You give actions one at a time, and when you are done your rested figures clear their tokens.",
  unconfirmed: RECALLED,
});
