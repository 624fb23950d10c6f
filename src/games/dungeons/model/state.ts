import type { Square } from "../../../boards/square/squares.ts";
import type { Table as AnyTable, GameState, Seat } from "../../../engine/table.ts";
import type { Loot } from "../files/chest-file.ts";
import type { Furniture } from "../files/scenario-file.ts";
import type { Colour } from "../files/tables-file.ts";
import type { Dungeon } from "../layout/dungeon.ts";
import type { Cell } from "../layout/plan.ts";
import type { Content } from "./content.ts";

/** A team's seat, or one of the two below. */
export type Side = number;
export const SPAWN: Side = -1;
/** The side of a figure that everybody opposes. */
export const ALONE: Side = -2;

export interface Item extends Omit<Loot, "gold"> {
  /** Its abilities take the place of the dial's. Otherwise they only fill empty slots. */
  preferred: boolean;
}

/** Spawn in the pool are not in the state. */
export interface Figure {
  id: string;
  card: number;
  side: Side;
  status: "waiting" | "inside" | "out" | "eliminated";
  at: Square;
  /** Counted from 0, the top of the dial. */
  click: number;
  level: number | null;
  flipped: boolean;
  /** Carried, and not pooled. */
  gold: number;
  items: Item[];
  victims: number;
  actionTokens: number;
  /** Words that rules put on it, such as "frozen". */
  conditions: string[];
}

export interface Wanderer {
  id: string;
  kind: "wanderer";
  at: Square;
  /** A secret. Null while it is left to be drawn from the pool, which is done as it turns over. */
  colour: Colour | null;
}

export interface Victim {
  id: string;
  kind: "victim";
  at: Square;
  /** Its place in the scenario's pool; null while it is face down. */
  who: number | null;
}

export type Token = Wanderer | Victim;

export interface Chest {
  id: string;
  /** Its place in the scenario's pool. */
  card: number;
  at: Square;
  trap: "hidden" | "exposed" | "safe";
  /** The position of the trap tumbler. */
  tumbler: number;
  /** A secret: the position of the treasure tumbler, from 1. Null while it is left to be spun blind. */
  treasure: number | null;
}

export interface Artifact {
  id: string;
  at: Square;
  usedBy: string[];
}

export interface Team {
  entrance: Square;
  exit: Square;
  /** How many it has taken. */
  chests: number;
  potions: Loot[];
  /** Null until the game is over. */
  score: number | null;
}

/** Gold that is safe while any Hero of these teams is. */
export interface GoldPool {
  seats: Seat[];
  gold: number;
}

export interface Activation {
  figure: string;
  /** Who decides for it; null when it runs by itself. */
  seat: Seat | null;
  speed: number;
  /** Speed points left. */
  points: number;
  /** The keys of its actions so far. */
  done: string[];
  hasAttacked: boolean;
  /** An enemy has been adjacent to it at some point. */
  hasMetEnemy: boolean;
  /** Enemies that it has broken away from. */
  freedFrom: string[];
  /** The side that a borrowed figure goes back to. */
  lentBy: Side | null;
  isOver: boolean;
}

/** One player's run of activations, with Heroes or with Spawn. */
export interface Turn {
  left: number;
  /** Activations that may also be a piece's second. */
  extra: number;
  activated: string[];
  /** Pieces that cannot be activated, even by an extra. */
  barred: string[];
  /** What rules note until the end of this run, as "piece/word". */
  notes: string[];
}

export interface Chore {
  task: "tile" | "entrance-hall" | "furniture" | "chest" | "token" | "entrance" | "exit";
  seat: Seat;
}

export interface Supply {
  /** The colours that face-down tokens and spare ones can still turn out to be. */
  colours: Record<Colour, number>;
  tokens: number;
  /** Places in the scenario's pools that have not been used. */
  chests: number[];
  victims: number[];
  furniture: Record<Furniture, number>;
  spares: Record<Furniture, number>;
}

export type Phase =
  "start" | "set-up" | "turn-start" | "heroes" | "spawn-start" | "spawn" | "time-up" | "called-off";

export interface State extends GameState {
  phase: Phase;
  chores: Chore[];
  /** The tiles laid so far, while players lay them. */
  plan: Cell[];
  dungeon: Dungeon;
  /** By id. A door that is not here is shut. */
  doors: Record<string, "open" | "broken">;
  figures: Figure[];
  tokens: Token[];
  chests: Chest[];
  artifacts: Artifact[];
  /** Spawn that have been eliminated, and are back in the pool. */
  fallen: string[];
  /** By seat. */
  teams: Team[];
  pools: GoldPool[];
  supply: Supply;
  /** The seats in the order of play. */
  order: Seat[];
  active: Seat;
  turn: Turn;
  activation: Activation | null;
  /** Figures that somebody else runs, for one activation each, before play goes on. */
  borrowed: Array<{ figure: string; side: Side; seat: Seat | null }>;
  /** Spawn and tokens that rival teams have activated, and how many turns have passed since marks cleared. */
  marks: { pieces: string[]; master: Seat; turns: number };
  /** Counts every piece that has appeared, which gives ids and tells a mover that something has changed. */
  serial: number;
}

export type Table = AnyTable<State, Content>;

/** What can be known without the rules, which is all that drawing the table needs. */
export interface Scene {
  state: State;
  content: Content;
}

export function freshTurn(): Turn {
  return { left: 0, extra: 0, activated: [], barred: [], notes: [] };
}
