import { isToken, type Piece } from "../base/roster.ts";
import { cardOf } from "../model/figures.ts";
import { commandable, forbids, refusesExtra } from "../model/points.ts";
import type { Table } from "../model/state.ts";
import { houseSwitch } from "./section.ts";

function isCounter(table: Table, piece: Piece): boolean {
  return isToken(piece) || cardOf(table, piece).role === "minion";
}

export const commandTokens = houseSwitch({
  id: "command-tokens",
  name: "Commanding tokens",
  summary:
    "A Hero's extra activation from Command may instead move an unconverted token, a victim or a minion, in any direction. The Spawn's extra activations go only to Spawn and minions, and Spawn never command Heroes.",
  rulings: [
    "A commanded minion only moves.",
    "Off, a team's extra activations are for its own figures, and the Spawn's may go to tokens.",
  ],
  hooks: () => [
    commandable.give("always", (table, { piece }) => isCounter(table, piece) || undefined),
    refusesExtra.give("always", (_table, { piece }) => isToken(piece) || undefined),
    forbids.give("always", ({ state }, { figure, activation, action }) => {
      const isCommanded =
        state.phase === "heroes" && figure.side !== state.active && activation.lentBy === null;
      return isCommanded && action.kind !== "move" && action.kind !== "end"
        ? "A commanded minion only moves."
        : undefined;
    }),
  ],
});
