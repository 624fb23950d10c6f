import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { counted, say } from "../../../engine/sentence.ts";
import { eventKind } from "../model/events.ts";
import { dustSettles, turnBegins, turnEnds } from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import { groupHeads, groupName, groupOf, hasMark, isOnTable, profileOf, unitsOf } from "../model/units.ts";
import { profileOptions } from "../warbands/profile.ts";
import { FOUGHT } from "./blows.ts";
import { meetDuty } from "./moving.ts";
import { briefing, carryOut, chooseOrder, hasMoreToDo, ordersFor } from "./orders.ts";
import { dropLapsedFoes, note } from "./placing.ts";
import { ROOTED } from "./readiness.ts";
import { RECALLED, tableRule } from "./sections.ts";
import { dropStragglers } from "./squads.ts";
import { checkForRiches, isInTheFight } from "./victory.ts";

const turnStarted = eventKind<{ round: number }>(
  "turn",
  ({ seat, round }, tell) => say`Round ${round}: ${tell.side(seat)} to play.`,
);

function waitingHeads(table: Table): Unit[] {
  const waiting = groupHeads(table, table.state.active);
  return waiting.filter((head) => !head.done || groupOf(table, head).some(({ done }) => !done));
}

export const chooseUnit = question<Table, Unit | "end-turn">({
  id: "unit",
  key: (option) => (option === "end-turn" ? option : option.id),
  text: () => "Pick a unit or a squad",
  detail: (table) => `${counted(waitingHeads(table).length, "can", "can")} still move or act`,
  show: (table, option) =>
    option === "end-turn"
      ? { label: "End turn", kind: "end-turn" }
      : { label: groupName(table, option), kind: "group", piece: option.id },
  whyNot(table, _about, seat) {
    const finished = unitsOf(table, seat).filter((unit) => groupOf(table, unit).every(({ done }) => done));
    return Object.fromEntries(finished.map(({ id }) => [id, "It has finished for this turn."]));
  },
  narrows: (option) => option !== "end-turn",
});

export function refresh(table: Table, unit: Unit): void {
  unit.actions = profileOf(table, unit).minds;
  unit.spent = 0;
  unit.flown = 0;
  unit.travelled = 0;
  unit.fired = 0;
  unit.done = false;
  unit.marks = unit.foes.length > 0 ? [FOUGHT] : [];
}

const optionsUnder = new WeakMap<Table["rules"], string>();

/** Picks up a change of rules in mid-game. */
export function readOptions({ state, rules }: Table): void {
  const wanted = optionsUnder.get(rules) ?? JSON.stringify(profileOptions(rules.choices));
  optionsUnder.set(rules, wanted);
  if (wanted !== JSON.stringify(state.options)) state.options = profileOptions(rules.choices);
}

/** Tidies up after anything that may have moved or felled units. */
export function* settle(table: Table): Procedure {
  for (const unit of table.state.units) if (unit.foes.length > 0) dropLapsedFoes(table, unit);
  dropStragglers(table);
  yield* dustSettles.run(table, {});
}

export function* startTurn(table: Table): Procedure {
  const { state } = table;
  const seat = state.active;
  checkForRiches(table, seat);
  if (state.outcome) return;
  state.turn++;
  state.phase = "orders";
  readOptions(table);
  turnStarted.emit(table, "turns", seat, { round: state.round });
  for (const unit of unitsOf(table, seat)) {
    refresh(table, unit);
    if (!unit.disrupted) continue;
    unit.disrupted = false;
    unit.marks.push(ROOTED);
    note(table, "disrupted", unit, "gets up");
  }
  yield* turnBegins.run(table, { seat });
}

export function* giveOrder(table: Table): Procedure {
  const { state } = table;
  const head = yield* chooseUnit.ask(state.active, [...waitingHeads(table), "end-turn"], null);
  if (head === "end-turn") {
    state.phase = "turn-end";
    return;
  }
  const about = briefing(table, groupOf(table, head), head);
  const order = yield* chooseOrder.ask(state.active, ordersFor(table, about), about);
  yield* carryOut(order);
  if (order.key === "done") return;
  if (!hasMoreToDo(table, about.group)) for (const unit of about.group) unit.done = true;
  yield* settle(table);
}

export function* endTurn(table: Table): Procedure {
  const { state, content } = table;
  const seat = state.active;
  for (const head of groupHeads(table, seat))
    if (isOnTable(head)) yield* meetDuty(table, groupOf(table, head));
  yield* turnEnds.run(table, { seat });
  for (const unit of unitsOf(table, seat)) if (!hasMark(unit, FOUGHT)) unit.fightingSince = null;
  yield* settle(table);
  const later = state.order.slice(state.order.indexOf(seat) + 1).find((next) => isInTheFight(table, next));
  if (later === undefined && state.round >= content.scenario.rounds) {
    state.phase = "scoring";
    return;
  }
  if (later === undefined) state.round++;
  state.active = later ?? state.order.find((next) => isInTheFight(table, next)) ?? seat;
  state.phase = "turn-start";
}

export const turns = tableRule({
  id: "turns",
  name: "Order of play",
  summary:
    "Dice settle the order of play, and players then take whole turns. In its turn each unit has its Move and one Action, which can come before, during or after the move. Both come back at the start of its owner's next turn.",
  unconfirmed: `The order of play: ${RECALLED} When the Action can come, and when it comes back, are our own decisions.`,
});
