import type { Procedure } from "../../../engine/procedure.ts";
import { isInPlay, isInside } from "../model/figures.ts";
import type { Table } from "../model/state.ts";
import { activationFor, carryOut, chooseDeed } from "./activation.ts";
import { revealExits } from "./exits.ts";
import { beginSetUp, doChore } from "./set-up.ts";
import { activateOrEnd, startSpawn, startTurn } from "./turn.ts";
import { isDungeonEmpty, scoreGame } from "./victory.ts";

/** Lends the next borrowed figure to its new side, for one activation. */
function startBorrowed(table: Table): void {
  const { state } = table;
  const loan = state.borrowed.shift();
  const figure = state.figures.find(({ id }) => id === loan?.figure);
  if (!loan || !figure || !isInside(figure)) return;
  const lentBy = figure.side;
  figure.side = loan.side;
  state.activation = { ...activationFor(table, figure, loan.seat), lentBy };
}

/** One action, or one short phase. */
export function* step(table: Table): Procedure {
  const { state } = table;
  const { phase, activation } = state;
  if (phase === "start") return yield* beginSetUp(table);
  if (phase === "set-up") return yield* doChore(table);
  if (phase === "time-up" || phase === "called-off" || isDungeonEmpty(table)) return scoreGame(table);

  // The referee may have taken the active figure away.
  const figure = activation && state.figures.find((each) => each.id === activation.figure && isInPlay(each));
  if (figure)
    yield* carryOut(table, { figure, activation }, yield* chooseDeed(table, { figure, activation }));
  else if (activation) state.activation = null;
  else if (state.borrowed.length > 0) startBorrowed(table);
  else if (phase === "turn-start") yield* startTurn(table);
  else if (phase === "spawn-start") yield* startSpawn(table);
  else yield* activateOrEnd(table);
  revealExits(table);
}
