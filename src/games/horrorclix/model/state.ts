import { type Edge, NOWHERE, type Square } from "../../../boards/square/squares.ts";
import type { GameState, Seat, Table as TableOf } from "../../../engine/table.ts";
import type { TerrainChanges } from "../../clix/terrain.ts";
import type { Card, Content } from "./content.ts";

export interface Monster {
  id: string;
  /** An index into the content's cards. */
  card: number;
  owner: Seat;
  /** Who controls it: not its owner while it is possessed. */
  side: Seat;
  /** A dead monster leaves the map, unless some rule keeps its body there. */
  status: "waiting" | "alive" | "dead";
  at: Square;
  /** Counts from 1. One past its dial is the first skull. */
  click: number;
  /** The other side of its card is up. */
  flipped: boolean;
  soaring: boolean;
  tokens: number;
  /** The victim tokens on its card, as indexes into the scenario's victims. */
  victims: number[];
  insane: boolean;
  /** It has had its action for this turn. */
  acted: boolean;
  lastHurtBy: Seat | null;
  /** For a minion, the id of the card that made it. */
  maker: string | null;
}

export interface Victim {
  id: string;
  at: Square;
  /** An index into the scenario's victims. Null while it is face down: who it is gets drawn as it turns up. */
  kind: number | null;
}

export type Fixture = { kind: "tombstone" | "tree"; at: Square } | { kind: "portal"; edge: Edge };

export type Placeable = Fixture["kind"] | "hindering";

export interface Player {
  /** The ids of its cards. A view has "" for each that the viewer cannot see. */
  crypt: string[];
  played: string[];
  subplot: { card: string; archetype: string | null } | null;
  /** The victim tokens on its cards that made minions. */
  trophies: number[];
  killPoints: number;
  /** An index into the map's corners. */
  area: number | null;
  objectsLeft: number;
}

/** Forgotten when any turn starts. */
export interface Turn {
  actions: number;
  /** The keys of the preview effects that have been used. */
  previewed: string[];
  /** The phases in which the active player has played a card. */
  cardsIn: Array<"preview" | "suspense">;
  victimMoves: number;
  victimsMoved: string[];
}

export type Phase =
  | "crossroads"
  | "crypts"
  | "first-player"
  | "map"
  | "areas"
  | "objects"
  | "subplots"
  | "deployment"
  | "round-start"
  | "turn-start"
  | "preview"
  | "reveal"
  | "suspense"
  | "insanity"
  | "actions"
  | "scoring";

export interface State extends GameState {
  phase: Phase;
  /** An index into the content's maps. */
  map: number;
  /** The order of this round's turns. */
  order: Seat[];
  active: Seat;
  turn: Turn;
  players: Player[];
  monsters: Monster[];
  victims: Victim[];
  /** Who the face-down victims may be. */
  unseen: number[];
  objects: Fixture[];
  terrain: TerrainChanges;
  /** The ticking clock in play. */
  clock: string | null;
}

export type Table = TableOf<State, Content>;

/** What the board and the cards can be drawn from, without rules. */
export type Scene = Pick<Table, "state" | "content">;

export function playerAt({ state }: Scene, seat: Seat): Player {
  return state.players[seat] as Player;
}

/** Every seat, clockwise from this one. */
export function clockwiseFrom({ content: { seats } }: Scene, first: Seat): Seat[] {
  return seats.map((seat) => (first + seat) % seats.length);
}

export function freshTurn(): Turn {
  return { actions: 0, previewed: [], cardsIn: [], victimMoves: 1, victimsMoved: [] };
}

export function newMonster({ id, printed }: Card, card: number, owner: Seat): Monster {
  return {
    id,
    card,
    owner,
    side: owner,
    status: "waiting",
    at: NOWHERE,
    click: printed.start,
    flipped: false,
    soaring: false,
    tokens: 0,
    victims: [],
    insane: false,
    acted: false,
    lastHurtBy: null,
    maker: null,
  };
}

export function startingState({ scenario, cards, seats }: Content): State {
  return {
    round: 0,
    outcome: null,
    memory: {},
    phase: "crossroads",
    map: 0,
    order: [...seats],
    active: 0,
    turn: freshTurn(),
    players: scenario.seats.map(({ force }) => ({
      crypt: [...force.crypt],
      played: [],
      subplot: null,
      trophies: [],
      killPoints: 0,
      area: null,
      objectsLeft: scenario["objects-each"],
    })),
    monsters: cards.flatMap((card, at) => (card.owner === null ? [] : newMonster(card, at, card.owner))),
    victims: [],
    unseen: [...scenario.victims.keys()],
    objects: [],
    terrain: { markers: [], walls: [] },
    clock: null,
  };
}
