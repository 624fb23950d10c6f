import type { Circle, Point } from "../../../boards/open/geometry.ts";
import type { Table as EngineTable, GameState, Seat } from "../../../engine/table.ts";
import type { ProfileOptions } from "../warbands/profile.ts";
import type { Content } from "./content.ts";

/** Other units are known by their `index`, and items by their place in the armory. A rider has its mount's base. */
export interface Unit extends Circle {
  id: string;
  index: number;
  seat: Seat;
  status: "on-table" | "reserve" | "out" | "fled";
  /** HP or Size lost. */
  wounds: number;
  held: number[];
  stowed: number[];
  gold: number;
  squad: string | null;
  /** What it rides. */
  on: number | null;
  actions: number;
  /** Move used this turn, and how much of that was flown. */
  spent: number;
  flown: number;
  /** Inches covered in its latest turn. */
  travelled: number;
  /** The Sizes of the weapons that it has used this turn. */
  fired: number;
  disrupted: boolean;
  hidden: boolean;
  /** Its player has finished with it for this turn. */
  done: boolean;
  /** Whom it is engaged with. */
  foes: number[];
  grabs: number | null;
  /** What it has done since its own turn began. */
  marks: string[];
  /** The turn on which its present spell of close combat began. */
  fightingSince: number | null;
  /** In CP. */
  cost: number;
  /** Who took it out of action. */
  by: number | null;
}

/** Something lying on the table: an item, or with none a chest of gold. */
export interface Loot extends Point {
  item: number | null;
}

export interface Army {
  /** In CP, as the battle began. */
  cost: number;
  routed: boolean;
}

export interface State extends GameState {
  phase: "muster" | "deployment" | "turn-start" | "orders" | "turn-end" | "scoring" | "no-board";
  /** Counts every player's turns. */
  turn: number;
  /** The seats in playing order. */
  order: Seat[];
  active: Seat;
  armies: Army[];
  units: Unit[];
  loot: Loot[];
  /** Open doors, and terrain that a referee took away. Replaced, never changed in place. */
  removed: number[];
  /** Replaced, never changed in place. */
  options: ProfileOptions;
}

export type Table = EngineTable<State, Content>;

/** A battle to look at, with no rules to consult. */
export type Scene = Pick<Table, "state" | "content">;
