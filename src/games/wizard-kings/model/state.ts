import type { Hex, Hexside } from "../../../boards/hex/grid.ts";
import type { GameEvent, GameState, Seat, Table } from "../../../engine/table.ts";
import type { Content } from "../content/scenario.ts";
import type { HexTerrain, SideTerrain } from "../content/terrain.ts";

export const SIDES = ["defence", "attack"] as const;
export type Side = (typeof SIDES)[number];

export interface Block {
  /** Unique among its owner's blocks, and never told to anyone else. */
  id: string;
  owner: Seat;
  kind: string;
  steps: number;
  hex: Hex;
  artifact: string | null;
  /** It has had its move in this Move phase, or in this regroup. */
  moved: boolean;
  /** The hex from which it entered a battle still to be fought. */
  cameFrom: Hex | null;
  /** A fort that everyone has seen. It is hidden like any block, but cannot have gone anywhere. */
  remembered: boolean;
  fight: Fight | null;
}

/** A block's part in the battle under way. */
export interface Fight {
  /** What everyone calls it, for this battle only. Null while it is hidden. */
  tag: string | null;
  side: Side;
  /** There from the start, called in from next door, or summoned from the pool. */
  origin: "start" | "called" | "summoned";
  reserve: boolean;
  acted: boolean;
  strengthened: boolean;
  ordered: RetreatOrder | null;
}

export type Fighter = Block & { fight: Fight };

export interface RetreatOrder {
  rule: string;
  /** What becomes of it if it has no route. */
  orElse: "stays" | "eliminated";
}

/** A hex that several players share, until its battle is fought. */
export interface Contest {
  hex: Hex;
  /** In order of arrival. */
  parties: Array<{ seat: Seat; side: Side }>;
  /** Each hexside that was used to enter, and who used it last. */
  entries: Array<{ from: Hex; seat: Seat }>;
}

/** Steps gone from among those that a side began with, by cause. */
export interface Losses {
  hits: number;
  spells: number;
  /** Retreated by choice. */
  retreats: number;
  /** Made to retreat, whether or not they found a route. */
  routs: number;
}

export interface Battle extends Contest {
  round: number;
  /** After a round's turns, each side is reviewed. Once it is won, allies part, and blocks are hidden to regroup. */
  stage: "turns" | Side | "round-over" | "parting" | "regroup";
  losses: Record<Side, Losses>;
  /** A spell is bringing in blocks from next door. */
  calling: { seat: Seat; left: number; timing: number; crossed: Realm["crossed"] } | null;
  /** Artifacts whose bearers have died. */
  spoils: string[];
  winner: Seat | null;
}

/** How many blocks have crossed one hexside. */
export interface Crossings {
  plain: number;
  native: number;
  flyer: number;
}

export interface Realm {
  out: boolean;
  /** GP left to spend at set-up. */
  purse: number;
  /** Kinds of hero that have died. */
  fallen: string[];
  /** Hexes that a rule has marked for all to see, by the rule's id. */
  marks: Record<string, Hex>;
  /** Since hexside limits were last renewed. */
  crossed: Record<Hexside, Crossings>;
  /** Departures and arrivals by sea this turn, by port. */
  sailed: Record<Hex, number>;
  /** Hexsides that are clear for this player in this Move phase. */
  bridges: Hexside[];
}

export type Phase =
  "set-up" | "initiative" | "move" | "combat" | "income" | "build" | "reckoning" | "scoring";

export interface Repainted {
  hexes: Record<Hex, HexTerrain>;
  sides: Record<Hexside, SideTerrain>;
}

export interface State extends GameState {
  phase: Phase;
  /** This turn's player order. */
  order: Seat[];
  /** How many players have finished moving. */
  movers: number;
  blocks: Block[];
  /** GP markers, by hex. */
  gold: number[];
  realms: Realm[];
  contests: Contest[];
  /** A third army that has entered a contest and has yet to pick a side. */
  joining: { seat: Seat; hex: Hex } | null;
  battle: Battle | null;
  /** The referee's changes to the maps. */
  repainted: Repainted;
}

export type War = Table<State, Content, GameEvent>;
