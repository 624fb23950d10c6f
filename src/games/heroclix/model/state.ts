import { NOWHERE, parseSquare, type Square } from "../../../boards/square/squares.ts";
import { slug } from "../../../engine/names.ts";
import type { GameState, Seat, Table as TableOf } from "../../../engine/table.ts";
import type { Stat } from "../../clix/dial.ts";
import type { TerrainChanges } from "../../clix/terrain.ts";
import { SEATS } from "../terms/seats.ts";
import type { Content } from "./content.ts";

export type Value = Stat | "range";

/** Something done to a figure that lasts until the next turn of seat `until`. */
export interface Effect {
  /** The power that did it. The effect ends early once `source` can no longer use that power. */
  rule: string;
  /** A figure's id, or null for the referee. */
  source: string | null;
  until: Seat;
  change: { value: Value; by: number } | { loses: string };
}

export interface Figure {
  id: string;
  /** Its place among the figures, and its card's among the cards. */
  index: number;
  owner: Seat;
  /** Whom it fights for just now. */
  side: Seat;
  status: "undeployed" | "on-map" | "ko" | "sideline";
  /** The top left square of its base, or NOWHERE. */
  at: Square;
  /** Counts from 1. */
  click: number;
  tokens: number;
  /** Slugs. */
  keywords: string[];
  effects: Effect[];
  /** It has no powers or abilities for the rest of this action. */
  suppressed: boolean;
  leftStart: boolean;
  turn: FigureTurn;
}

/** Forgotten when any turn starts. */
export interface FigureTurn {
  hadCostedAction: boolean;
  wasCarried: boolean;
  wasMoved: boolean;
  gainedToken: boolean;
  /** Powers that it cannot use again this turn. */
  spent: string[];
  /** Figures that it may not target. */
  foiledBy: string[];
}

export type Weight = "light" | "heavy";

export interface GameObject {
  id: string;
  weight: Weight;
  /** NOWHERE while it is held, and once it is gone. */
  at: Square;
  holder: string | null;
}

export type Phase =
  "forces" | "first-player" | "map" | "objects" | "deployment" | "turn-start" | "actions" | "scoring";

export interface State extends GameState {
  phase: Phase;
  /** An index into the content's maps. */
  map: number;
  /** Each seat's index into the map's starting areas; empty until they are chosen. */
  areas: number[];
  first: Seat;
  active: Seat;
  /** How many turns have begun. */
  turn: number;
  costedActions: number;
  /** How many objects each seat may still place. */
  objectsLeft: number[];
  figures: Figure[];
  objects: GameObject[];
  terrain: TerrainChanges;
}

export type Table = TableOf<State, Content>;

/** What the board and the cards can be drawn from, without rules. */
export type Scene = Pick<Table, "state" | "content">;

export function opponentOf(seat: Seat): Seat {
  return 1 - seat;
}

export function freshTurn(): FigureTurn {
  return {
    hadCostedAction: false,
    wasCarried: false,
    wasMoved: false,
    gainedToken: false,
    spent: [],
    foiledBy: [],
  };
}

export function addObject(state: State, weight: Weight, at: Square): GameObject {
  const number = state.objects.filter((object) => object.weight === weight).length + 1;
  const object = { id: `${weight}-object-${number}`, weight, at, holder: null };
  state.objects.push(object);
  return object;
}

export function startingState({ scenario, cards }: Content): State {
  const state: State = {
    round: 0,
    outcome: null,
    memory: {},
    phase: "forces",
    map: 0,
    areas: [],
    first: 0,
    active: 0,
    turn: 0,
    costedActions: 0,
    objectsLeft: SEATS.map(() => scenario["objects-each"]),
    figures: cards.map(({ id, owner, sidelined, printed }, index) => ({
      id,
      index,
      owner,
      side: owner,
      status: sidelined ? "sideline" : "undeployed",
      at: NOWHERE,
      click: 1,
      tokens: 0,
      keywords: [...new Set([...printed.keywords, ...printed["generic-keywords"]].map(slug))],
      effects: [],
      suppressed: false,
      leftStart: false,
      turn: freshTurn(),
    })),
    objects: [],
    terrain: { markers: [], walls: [] },
  };
  for (const { weight, at } of scenario.objects) addObject(state, weight, parseSquare(at) ?? NOWHERE);
  return state;
}
