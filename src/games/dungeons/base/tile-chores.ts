/** Laying the dungeon from tiles. */

import { distance, squareName } from "../../../boards/square/squares.ts";
import type { Seat } from "../../../engine/table.ts";
import {
  areaOf,
  type Cell,
  centreOf,
  drawPlan,
  entrancePlaces,
  joinsOf,
  type Lattice,
  latticeFor,
  tilePlaces,
} from "../layout/plan.ts";
import type { Content } from "../model/content.ts";
import type { Table } from "../model/state.ts";
import { sortedBy } from "./choices.ts";
import type { Errand } from "./errand.ts";
import { placed } from "./placing.ts";

const LEAST_CHAMBERS = 3;

const SHAPE_NAMES = { chamber: "Chamber", across: "Hallway across", down: "Hallway down" };

export function entrancesWanted({ scenario }: Content): number {
  return Math.max(2, scenario.seats.length);
}

/** How many tiles each player lays, not counting entrance hallways. */
export function tilesEach(content: Content): number {
  const { seats, points, tiles } = content.scenario;
  return seats.length === 1
    ? tiles - entrancesWanted(content)
    : 4 + Math.min(4, Math.max(0, Math.ceil((points - 100) / 50)));
}

export function latticeOf(content: Content): Lattice {
  const { "set-up": setUp, tiles, seats } = content.scenario;
  return latticeFor(
    setUp === "generated" ? tiles - entrancesWanted(content) : tilesEach(content) * seats.length,
  );
}

function laying(table: Table, seat: Seat, cells: readonly Cell[]): Errand["choices"] {
  const { state, content } = table;
  return cells.map((cell) => {
    const place = squareName(centreOf(cell));
    const key = `${cell.out === null ? cell.shape : `entrance-${cell.out + 1}`}-${place}`;
    const lay = (): void => {
      state.plan.push(cell);
      state.dungeon = drawPlan(state.plan, latticeOf(content));
      placed.emit(table, "tiles", seat, {
        what: cell.shape === "chamber" ? "a chamber" : "a hallway",
        place,
      });
    };
    return { key, label: SHAPE_NAMES[cell.shape], kind: "tile", place, data: areaOf(cell), value: lay };
  });
}

export function layTile(table: Table, seat: Seat): Errand {
  const { plan } = table.state;
  const hallways = plan.filter(({ laidBy, shape }) => laidBy === seat && shape !== "chamber").length;
  const mayBeHallway = hallways < tilesEach(table.content) - LEAST_CHAMBERS;
  const cells = tilePlaces(plan, latticeOf(table.content), seat).filter(
    ({ shape }) => mayBeHallway || shape === "chamber",
  );
  const joinsFirst = (cell: Cell): number =>
    -joinsOf(plan, cell).length * 2 - (cell.shape === "chamber" ? 0 : Number(joinsOf(plan, cell).length > 1));
  return {
    text: "Lay a tile",
    choices: laying(
      table,
      seat,
      sortedBy(cells, (cell) => joinsFirst(cell) + Number(cell.shape !== "chamber") / 2),
    ),
  };
}

export function layEntrance(table: Table, seat: Seat): Errand {
  const { plan, dungeon } = table.state;
  const gap = (cell: Cell): number =>
    Math.min(999, ...dungeon.openings.map((opening) => distance(opening, centreOf(cell))));
  return {
    text: "Lay an entrance hallway",
    choices: laying(
      table,
      seat,
      sortedBy(entrancePlaces(plan, seat), (cell) => -gap(cell)),
    ),
  };
}
