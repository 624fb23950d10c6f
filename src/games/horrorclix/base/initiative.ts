import { total } from "../../../engine/dice.ts";
import type { RollFor } from "../../../engine/roll-off.ts";
import { say, signed } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";
import type { Part } from "../../../engine/values.ts";
import { eventKind } from "../model/events.ts";
import { initiativeRoll, winsTies } from "../model/points.ts";
import type { Table } from "../model/state.ts";

const rolled = eventKind<{ dice: number[]; parts: Part[]; total: number; again: boolean }>(
  "initiative",
  ({ seat, rule, dice, parts, total, again }, tell) => {
    const changes = parts.flatMap((part) => say` ${signed(part.change)} for ${tell.rule(part.rule)}`);
    return say`${tell.side(seat)} ${again ? "rolls off" : say`rolls ${tell.rule(rule, "initiative")}`}: ${{ dice }}${changes} = ${total}.`;
  },
);

export const ordered = eventKind<{ order: Seat[] }>(
  "order",
  ({ rule, order }, tell) => say`${tell.rule(rule, "Order of play")}: ${order.map(tell.side).join(", ")}.`,
);

export function initiativeUnder(table: Table, rule: string): RollFor {
  return function* (seat, again) {
    const roll = yield* total("2d6", { by: seat, for: "initiative" });
    const { value, parts } = initiativeRoll.explain(table, roll.total, { seat });
    rolled.emit(table, rule, seat, { dice: roll.dice, parts, total: value, again });
    return winsTies.first(table, { seat }) ? value + 0.5 : value;
  };
}

export function setOrder(table: Table, order: readonly Seat[], rule: string): void {
  table.state.order = [...order];
  table.state.active = order[0] ?? 0;
  ordered.emit(table, rule, null, { order: [...order] });
}
