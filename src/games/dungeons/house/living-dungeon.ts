import { distance, type Square, squareName } from "../../../boards/square/squares.ts";
import { total } from "../../../engine/dice.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { capitalised, say } from "../../../engine/sentence.ts";
import { setting } from "../../../engine/settings.ts";
import { memory, type Seat } from "../../../engine/table.ts";
import { chooser, drawFrom, sortedBy, wordChoice } from "../base/choices.ts";
import {
  FURNITURE_NAMES,
  furnish,
  placeChest,
  placed,
  placesFor,
  roomOn,
  tellFurnishing,
} from "../base/placing.ts";
import { convert, placeWanderer } from "../base/tokens.ts";
import { FURNITURE } from "../files/scenario-file.ts";
import { isWall, STRAIGHT, type Tile } from "../layout/dungeon.ts";
import { eventKind } from "../model/events.ts";
import { isInside } from "../model/figures.ts";
import { actorSeat, opponentOf, rollerFor } from "../model/keepers.ts";
import { areAdjacent, boardOf, canSee, isVacant, tileOf } from "../model/map.ts";
import { pausesAt, viewChanges } from "../model/points.ts";
import { type Figure, SPAWN, type Table } from "../model/state.ts";
import { houseSwitch } from "./section.ts";
import { addVictim } from "./victims.ts";

const RULE = "living-dungeon";
const STIRS_ON = 4;
const EVERYONE = "everyone";

/** The tiles that are no longer new: for everyone, or by figure. */
export const explored = memory<Record<string, number[]>>(RULE);

const chooseKind = chooser("dungeon-piece", { interruption: "living-dungeon" });
const choosePlace = chooser("dungeon-place", { interruption: "living-dungeon" });

const explores = eventKind<{ figure: string; tile: number; isSeen: boolean; dice: number[] }>(
  "explored",
  ({ figure, isSeen, dice }, tell) =>
    say`${tell.name(figure)} ${isSeen ? "sees into a new chamber" : "enters a new tile"}. ${tell.rule(RULE)}: ${{ dice }} ${dice.length > 1 ? "something is here" : "all is quiet"}.`,
);

const ranDry = eventKind<object>(
  "nothing-to-add",
  (_event, tell) => say`The ${tell.rule(RULE)} has nothing that it can add.`,
);

/** Against a wall, not next to the explorer, and as far as can be from every figure. */
function lurkingPlace(table: Table, tile: Tile, explorer: Figure): Square | undefined {
  const board = boardOf(table);
  const figures = table.state.figures.filter(isInside);
  const fitting = tile.squares.filter(
    (square) =>
      STRAIGHT.some((step) => isWall(board, square + step)) &&
      isVacant(table, square) &&
      !areAdjacent(table, explorer.at, square) &&
      !table.state.dungeon.openings.includes(square),
  );
  return sortedBy(fitting, (square) => -Math.min(...figures.map(({ at }) => distance(at, square))))[0];
}

/** The team that the dungeon is working against. */
function intruder({ state, content }: Table, explorer: Figure): Seat {
  if (explorer.side > SPAWN) return explorer.side;
  return content.teams[(content.teams.indexOf(state.active) + 1) % content.teams.length] ?? 0;
}

function* addToken(table: Table, tile: Tile, explorer: Figure, convertsAtOnce: boolean): Procedure {
  const { supply } = table.state;
  const at = lurkingPlace(table, tile, explorer);
  if (at === undefined || supply.tokens === 0) return;
  supply.tokens--;
  const token = placeWanderer(table, at);
  if (convertsAtOnce) yield* convert(table, token, intruder(table, explorer));
  else placed.emit(table, RULE, null, { what: "a token, face down,", place: squareName(at) });
}

function* addPiece(table: Table, tile: Tile, explorer: Figure, isByLot: boolean): Procedure {
  const { spares } = table.state.supply;
  const kinds = FURNITURE.filter((kind) => spares[kind] > 0 && placesFor(table, kind, [tile]).length > 0);
  if (kinds.length === 0) return;
  const seat = isByLot ? null : opponentOf(table, intruder(table, explorer));
  const named = kinds.map((kind) => wordChoice(kind, capitalised(FURNITURE_NAMES[kind]), kind));
  const kind =
    seat === null
      ? yield* drawFrom(kinds, rollerFor(table, explorer), "dungeon-piece")
      : yield* chooseKind(
          seat,
          sortedBy(named, ({ value }) => -spares[value]),
          { text: "The dungeon grows: choose what appears" },
        );
  const places = placesFor(table, kind, [tile]);
  const middleFirst = [...places.slice(places.length >> 1), ...places.slice(0, places.length >> 1)];
  const place = yield* choosePlace(seat, middleFirst, { text: `Place ${FURNITURE_NAMES[kind]}` });
  spares[kind]--;
  furnish(table, kind, place);
  tellFurnishing(table, RULE, seat, kind, place);
}

function addChest(table: Table, tile: Tile, explorer: Figure): void {
  const [at] = sortedBy(roomOn(table, tile), (square) => -distance(square, explorer.at));
  if (at === undefined || table.state.supply.chests.length === 0) return;
  placeChest(table, at);
  placed.emit(table, RULE, null, { what: "a chest", place: squareName(at) });
}

function* grow(table: Table, tile: Tile, figure: Figure, isByLot: boolean): Procedure {
  const by = rollerFor(table, figure);
  const { dice } = yield* total("1d6", { by, for: RULE });
  const what = (dice[0] ?? 0) >= STIRS_ON ? (yield* total("1d6", { by, for: RULE })).total : undefined;
  const isSeen = tileOf(table, figure.at) !== tile;
  explores.emit(table, RULE, actorSeat(table, figure), {
    figure: figure.id,
    tile: tile.index,
    isSeen,
    dice: what ? [...dice, what] : dice,
  });
  if (what === undefined) return;
  const { serial } = table.state;
  const lair = what === 1 ? lurkingPlace(table, tile, figure) : undefined;
  if (lair !== undefined) yield* addVictim(table, lair, by, RULE);
  if (what === 2 || what === 3 || what === 6) yield* addToken(table, tile, figure, what !== 6);
  if (what >= 4) yield* addPiece(table, tile, figure, isByLot);
  if (what === 6) addChest(table, tile, figure);
  if (table.state.serial === serial) ranDry.emit(table, RULE, null, {});
}

/** Those that a team comes in by are known from the start. */
function knownTo(table: Table, key: string): number[] {
  return (
    explored.read(table.state)?.[key] ??
    table.state.teams.flatMap(({ entrance }) => tileOf(table, entrance)?.index ?? [])
  );
}

function newTileFor(table: Table, figure: Figure, key: string): Tile | undefined {
  const known = knownTo(table, key);
  const here = tileOf(table, figure.at);
  if (here && !known.includes(here.index)) return here;
  for (const tile of boardOf(table).tiles) {
    if (tile.kind !== "chamber" || known.includes(tile.index)) continue;
    for (const mouth of tile.mouths) if (canSee(table, figure.at, mouth)) return tile;
  }
  return undefined;
}

export const livingDungeon = houseSwitch({
  id: RULE,
  name: "The Living Dungeon",
  summary:
    "Whenever a figure enters a new tile or first sees into a new chamber, roll a d6, and on 4 to 6 roll again. 1: a victim appears, face up. 2 or 3: a token appears, and converts at once. 4 or 5: an artifact, a door or a piece of terrain appears. 6: a token, one such piece, and a chest, even if the tile has one. Victims and tokens go on that tile, against a wall, not next to the figure, and as far as can be from all figures. Everything comes from a pool, which can run out.",
  rulings: [
    "A tile is new once in a game, unless you set it to be new for each figure. A team's entrance hallway is never new.",
    "A figure sees into a chamber when it can see a square in one of its openings.",
    "The token that comes with a 6 lies face down, and converts as any other does.",
    "The explorer's opponent chooses the piece and its place. In solitaire it is drawn by lot.",
  ],
  settings: {
    "new-for": setting.choice("A tile is new once for", ["anyone", "each-figure"]),
    pieces: setting.choice("Artifacts, doors and terrain are", ["chosen", "by-lot"]),
  },
  hooks({ "new-for": newFor, pieces }) {
    const keyOf = (figure: Figure): string => (newFor === "anyone" ? EVERYONE : figure.id);
    return [
      pausesAt.give("always", (table, { figure }) => newTileFor(table, figure, keyOf(figure)) && true),
      viewChanges.on("always", function* (table, { figure }) {
        const key = keyOf(figure);
        for (let tile = newTileFor(table, figure, key); tile; tile = newTileFor(table, figure, key)) {
          explored.write(table.state, {
            ...explored.read(table.state),
            [key]: [...knownTo(table, key), tile.index],
          });
          yield* grow(table, tile, figure, pieces === "by-lot");
        }
      }),
    ];
  },
});
