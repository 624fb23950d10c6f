/** The things that players take turns at before the first Hero goes in. */

import { type Square, squareName } from "../../../boards/square/squares.ts";
import { say } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";
import { eventKind } from "../model/events.ts";
import { opponentOf } from "../model/keepers.ts";
import { sideName } from "../model/names.ts";
import type { Chore, Table, Team } from "../model/state.ts";
import { squareChoice } from "./choices.ts";
import { doing, type Errand } from "./errand.ts";
import { exitChosen, openingsFrom } from "./exits.ts";
import { placeAChest, placeAToken, placeFurniture } from "./stocking-chores.ts";
import { layEntrance, layTile } from "./tile-chores.ts";

const entranceChosen = eventKind<{ at: Square }>(
  "entrance-chosen",
  ({ seat, at }, tell) => say`${tell.side(seat)} will come in at ${squareName(at)}.`,
);

function pickEntrance(table: Table, seat: Seat): Errand {
  const { teams, dungeon } = table.state;
  const free = dungeon.openings.filter((opening) => teams.every(({ entrance }) => entrance !== opening));
  const choices = doing((free.length > 0 ? free : dungeon.openings).map(squareChoice), (at) => {
    (teams[seat] as Team).entrance = at;
    entranceChosen.emit(table, "entrances", seat, { at });
  });
  return { text: "Pick your team's entrance", choices };
}

function pickExit(table: Table, seat: Seat): Errand {
  const { state, content } = table;
  const team = state.teams[seat] as Team;
  const rival = content.teams[(content.teams.indexOf(seat) + 1) % content.teams.length] ?? seat;
  const isFixed = content.scenario.dungeon !== undefined && rival !== seat;
  const squares = isFixed ? [(state.teams[rival] as Team).entrance] : openingsFrom(table, team.entrance);
  const choices = doing(squares.map(squareChoice), (at) => {
    team.exit = at;
    exitChosen.emit(table, "entrances", seat, { at });
  });
  return { text: `Pick the exit for ${sideName(content, seat)}`, by: opponentOf(table, seat), choices };
}

export const ERRANDS: Record<Chore["task"], (table: Table, seat: Seat) => Errand> = {
  tile: layTile,
  "entrance-hall": layEntrance,
  furniture: placeFurniture,
  chest: placeAChest,
  token: placeAToken,
  entrance: pickEntrance,
  exit: pickExit,
};
