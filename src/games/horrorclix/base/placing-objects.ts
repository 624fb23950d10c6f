/** The objects that players put on the map, at set-up. */
import {
  Barrier,
  barrierAt,
  squaresNear,
  squaresOn,
  Terrain,
  terrainAt,
} from "../../../boards/square/grid.ts";
import {
  type Edge,
  edgeBetween,
  edgeName,
  type Square,
  STRIDE,
  squareName,
  whereInWords,
} from "../../../boards/square/squares.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { counted, say } from "../../../engine/sentence.ts";
import { addMarker, setWall } from "../../clix/terrain.ts";
import { eventKind } from "../model/events.ts";
import { battlefieldOf, gridOf, isEmpty } from "../model/map.ts";
import { placeables } from "../model/points.ts";
import { type Placeable, playerAt, type Table } from "../model/state.ts";

const NOUNS: Record<Placeable, string> = {
  tombstone: "a tombstone",
  tree: "a tree",
  portal: "a portal",
  hindering: "hindering terrain",
};

const objectPlaced = eventKind<{ kind: Placeable; place: string }>(
  "object-placed",
  ({ seat, kind, place }, tell) =>
    say`${tell.side(seat)} places ${tell.rule(kind === "hindering" ? "terrain" : "objects", NOUNS[kind])} ${whereInWords(place)}.`,
);

export const chooseKind = question<Table, Placeable | "done">({
  id: "object",
  key: (option) => option,
  text: () => "Place something on the map?",
  detail: (table, _about, seat) =>
    `You may place ${counted(playerAt(table, seat).objectsLeft, "more thing")}`,
  show: (_table, option) =>
    option === "done"
      ? { label: "No more", kind: "decline" }
      : { label: `Place ${NOUNS[option]}`, rule: "objects" },
  narrows: (option) => option !== "done",
  setUp: true,
  inSight: true,
});

function placeName(place: Square | Edge, kind: Placeable): string {
  return kind === "portal" ? edgeName(place) : squareName(place);
}

export interface Site {
  kind: Placeable;
  /** An edge for a portal, and otherwise a square. */
  place: number;
}

export const chooseSite = question<Table, Site, Placeable>({
  id: "object-site",
  key: ({ place, kind }) => placeName(place, kind),
  text: (_table, kind) => `Choose where to place ${NOUNS[kind]}`,
  show: (_table, { place, kind }) => ({
    label: placeName(place, kind),
    kind: "site",
    place: placeName(place, kind),
  }),
  whyNot: () => ({ "*": "It needs empty, clear ground that is not in or touching a starting area." }),
  setUp: true,
  inSight: true,
});

function sitesFor(table: Table, kind: Placeable): Site[] {
  const grid = gridOf(table);
  const reserved = new Set(
    battlefieldOf(table)
      .corners.flat()
      .flatMap((square) => squaresNear(grid, square, 1)),
  );
  const squares = squaresOn(grid).filter(
    (square) => terrainAt(grid, square) === Terrain.clear && !reserved.has(square) && isEmpty(table, square),
  );
  if (kind !== "portal") return squares.map((place) => ({ kind, place }));
  const free = new Set(squares);
  return squares
    .flatMap((square) =>
      [square + 1, square + STRIDE].flatMap((other) => (free.has(other) ? edgeBetween(square, other) : [])),
    )
    .filter((edge) => barrierAt(grid, edge) === Barrier.none)
    .map((place) => ({ kind, place }));
}

function put(table: Table, { kind, place }: Site): void {
  if (kind === "hindering") addMarker(table, { square: place, kind, seat: null });
  else table.state.objects.push(kind === "portal" ? { kind, edge: place } : { kind, at: place });
  if (kind === "portal") setWall(table, place, "door");
}

export function* placeAnObject(table: Table): Procedure {
  const { state } = table;
  const kinds = placeables.first(table, {}) ?? ["tombstone", "tree", "portal"];
  const seat = state.order.find((candidate) => playerAt(table, candidate).objectsLeft > 0);
  if (seat === undefined || kinds.length === 0) {
    state.phase = "subplots";
    return;
  }
  const player = playerAt(table, seat);
  const kind = yield* chooseKind.ask(seat, [...kinds, "done"], null);
  const sites = kind === "done" ? [] : sitesFor(table, kind);
  if (kind === "done" || sites.length === 0) {
    player.objectsLeft = kind === "done" ? 0 : player.objectsLeft - 1;
    return;
  }
  const site = yield* chooseSite.ask(seat, sites, kind);
  put(table, site);
  player.objectsLeft--;
  objectPlaced.emit(table, "set-up", seat, { kind, place: placeName(site.place, kind) });
}
