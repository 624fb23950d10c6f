/** The things that players take turns at before the first Hero goes in. */
import { distance, type Square, squareName } from "../../../boards/square/squares.ts";
import { hashText } from "../../../engine/random.ts";
import { say } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";
import { FURNITURE } from "../files/scenario-file.ts";
import { STRAIGHT, type Tile, tileAt } from "../layout/dungeon.ts";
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
import { eventKind } from "../model/events.ts";
import { opponentOf } from "../model/keepers.ts";
import { boardOf, tileOf } from "../model/map.ts";
import { sideName } from "../model/names.ts";
import type { Chore, Table, Team } from "../model/state.ts";
import { type Choice, sortedBy, squareChoice, wordChoice } from "./choices.ts";
import { exitChosen, openingsFrom } from "./exits.ts";
import {
  FURNITURE_NAMES,
  furnish,
  placeChest,
  placed,
  placesFor,
  roomOn,
  tellFurnishing,
} from "./placing.ts";
import { placeWanderer } from "./tokens.ts";

const LEAST_CHAMBERS = 3;
const SHAPE_NAMES = { chamber: "Chamber", across: "Hallway across", down: "Hallway down" };

const entranceChosen = eventKind<{ at: Square }>(
  "entrance-chosen",
  ({ seat, at }, tell) => say`${tell.side(seat)} will come in at ${squareName(at)}.`,
);

/** Each choice carries its own doing. With none, the chore is skipped. */
export interface Errand {
  text: string;
  /** Who does it, if not the seat that it is for. */
  by?: Seat | null;
  choices: Array<Choice<() => void>>;
}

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

function doing<T>(choices: ReadonlyArray<Choice<T>>, act: (value: T) => void): Errand["choices"] {
  return choices.map((choice) => ({ ...choice, value: () => act(choice.value) }));
}

/** An order without a pattern, so that a bot that takes the first does not crowd one corner. */
function scattered<T extends { key: string }>({ state }: Table, choices: readonly T[]): T[] {
  return sortedBy(choices, ({ key }) => hashText(key, state.serial + state.plan.length));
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

function layTile(table: Table, seat: Seat): Errand {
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

function layEntrance(table: Table, seat: Seat): Errand {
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

/** Every tile but the entrance hallways and the chambers that they lead to. */
function innerTiles(table: Table): Tile[] {
  const board = boardOf(table);
  const halls = table.state.dungeon.openings.flatMap((opening) => tileAt(board, opening) ?? []);
  const beyond = halls
    .flatMap(({ mouths }) => mouths)
    .flatMap((mouth) => STRAIGHT.map((step) => tileAt(board, mouth + step)));
  return board.tiles.filter((tile) => !halls.includes(tile) && !beyond.includes(tile));
}

function placeFurniture(table: Table, seat: Seat): Errand {
  const { furniture } = table.state.supply;
  const kind = FURNITURE.find((each) => furniture[each] > 0);
  if (!kind) return { text: "", choices: [] };
  const inner = innerTiles(table);
  const isInner = ({ key }: Choice<number>): boolean =>
    key
      .split("|")
      .every((name) => inner.some(({ squares }) => squares.some((square) => squareName(square) === name)));
  const places = placesFor(table, kind, inner);
  const legal = kind.endsWith("door") ? places.filter(isInner) : places;
  const choices = doing(scattered(table, legal), (place) => {
    furniture[kind]--;
    furnish(table, kind, place);
    tellFurnishing(table, "stocking", seat, kind, place);
  });
  const giveUp = wordChoice("skip", "There is no room for it", (): void => void furniture[kind]--);
  return { text: `Place ${FURNITURE_NAMES[kind]}`, choices: choices.length > 0 ? choices : [giveUp] };
}

function countOn(table: Table, pieces: ReadonlyArray<{ at: Square }>, tile: Tile): number {
  return pieces.filter(({ at }) => tileOf(table, at) === tile).length;
}

function squaresOn(table: Table, tiles: readonly Tile[]): Array<Choice<Square>> {
  return scattered(table, tiles.flatMap((tile) => roomOn(table, tile)).map(squareChoice));
}

function placeAChest(table: Table, seat: Seat): Errand {
  const { chests, supply, order } = table.state;
  const isFit = (tile: Tile): boolean =>
    countOn(table, chests, tile) === 0 && (order.length > 1 || tile.kind === "chamber");
  const all = boardOf(table).tiles;
  const inner = innerTiles(table).filter(isFit);
  // A small dungeon may have too few inner tiles, and chests matter more than where they stand.
  const tiles =
    chests.length === 0
      ? all.slice(0, 1)
      : inner.length > 0
        ? inner
        : all.filter((tile) => tile.kind === "chamber" && isFit(tile));
  const choices = doing(supply.chests.length > 0 ? squaresOn(table, tiles) : [], (at) => {
    placeChest(table, at);
    placed.emit(table, "stocking", seat, { what: "a chest", place: squareName(at) });
  });
  return { text: "Place a chest", choices };
}

function placeAToken(table: Table, seat: Seat): Errand {
  const { chests, tokens, supply, order, chores } = table.state;
  const isAlone = order.length === 1;
  const isFirst =
    chores.filter((chore) => chore.task === "token" && chore.seat === seat).length === TOKENS_EACH;
  const inner = innerTiles(table);
  const tiles = boardOf(table).tiles.filter((tile) => {
    const hasChest = countOn(table, chests, tile) > 0;
    if (!hasChest && (isAlone || isFirst || !inner.includes(tile))) return false;
    return countOn(table, tokens, tile) < (hasChest && !isAlone ? 2 : 1);
  });
  const choices = doing(supply.tokens > 0 ? squaresOn(table, tiles) : [], (at) => {
    supply.tokens--;
    placeWanderer(table, at);
    placed.emit(table, "stocking", seat, { what: "a token, face down,", place: squareName(at) });
  });
  const pass = { ...wordChoice("skip", "Place none", (): void => {}), kind: "end" };
  return {
    text: "Place a token, unseen",
    choices: isAlone || choices.length === 0 ? choices : [...choices, pass],
  };
}

export const TOKENS_EACH = 3;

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
