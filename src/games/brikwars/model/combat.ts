import type { Circle, Point } from "../../../boards/open/geometry.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import type { Item } from "../terms/profile.ts";
import type { Unit } from "./state.ts";

export type Manner = "close" | "shot" | "throw";

/** One unit's share in an attack: the weapons that it will use, and how. */
export interface Arm {
  /** Whose Skill and Action it takes: the unit with the weapons, or its operator. */
  unit: Unit;
  from: Unit;
  items: Item[];
  manner: Manner;
  effect: "damage" | "shove" | "grab" | "ram";
  /** The furthest that a target may be. */
  limit: number;
}

/** A unit, or a point on the table for an explosive. */
export type Mark = Unit | Circle;

export function isUnit(mark: Mark): mark is Unit {
  return "id" in mark;
}

/** Of the three lines to a target, how many meet anything, how many a base, and how many tall terrain. */
export interface Cover {
  lines: number;
  bases: number;
  tall: number;
}

/** The circumstances of an attack, which all its blows share. */
export interface Style {
  response?: true;
  /** It cannot be countered. */
  free?: true;
  riposte?: true;
  /** Its hits add up against one Armor value. */
  combined?: true;
  /** It goes ahead even if the attacker has just fallen. */
  simultaneous?: true;
  /** It keeps to its target, and takes no Angry Inch. */
  fixed?: true;
  /** It is one blow, whatever the shots and Attacks. */
  single?: true;
  /** The attacker's, when charging; or the charger's, when meeting a charge. */
  momentum?: number;
  /** Given by the players, in a battle with no board. */
  cover?: Cover;
  /** The target is on the move, and stops if it counters. Set `halted` then. */
  passing?: { halted: boolean };
}

/** One roll of one weapon: an attack, or a parry. */
export interface Blow {
  unit: Unit;
  from: Unit;
  target: Mark;
  item: Item;
  manner: Manner;
  effect: Arm["effect"] | "parry";
  style: Style;
  distance: number;
  cover: Cover;
  /** By how much the Skill roll passed the Use, once it has. After a hit, only Damage bonuses read it. */
  margin: number;
  /** The d6 that it keeps for a Damage roll that is made later, as in a combined attack. */
  bankedDice?: number;
}

/** A blow that is about to land. */
export interface Hit {
  blow: Blow;
  /** Who will take it; null once it has been avoided. */
  victim: Unit | null;
  /** The parry that worked, if one did. */
  parry: Blow | null;
}

/** A weapon and its target, before any dice. */
export interface Intent {
  item: Item;
  target: Mark;
  /** If it is not one of the weapons that the attack began with. */
  arm?: Arm;
  /** If its target falls, it passes only to members of the squad within this many inches. */
  spread?: number;
}

export type Test = "skill" | "damage" | "armor" | "distance" | "feat" | "luck";

export interface Rolled {
  /** Every face, bonus dice last. */
  dice: number[];
  /** What each die first rolled came to, with its bonus dice. */
  values: number[];
  total: number;
  /** Every die showed 1, in a roll that can fail. */
  fumbled: boolean;
}

/** Something that a unit or its squad can be told to do. */
export interface Order {
  key: string;
  label: string;
  rule: string;
  /** For the board and the bots. */
  kind: "move" | "sprint" | "attack" | "charge" | "feat" | "quick" | "other";
  /** It changes nothing until another prompt has been answered. */
  narrows?: true;
  /** Who would attack, and with what. */
  arms?: Arm[];
  // biome-ignore lint/suspicious/noConfusingVoidType: an order that neither asks nor rolls is a plain function.
  run(): Procedure | void;
}

/** Something that a board would show, and that players without one have to say. It leaves a mark on the unit. */
export interface Claim {
  rule: string;
  mark: string;
  /** It follows "The attacker" or "The target". */
  text: string;
  /** What it makes of the attack, besides. */
  style?: Style;
}

/** Something other than an attack, that players without a board can have rolled or recorded. */
export interface Deed extends Pick<Order, "key" | "label" | "rule"> {
  /** How to ask whom it is done to, and who can be named. Without this it is the unit itself. */
  whom?: { text: string; suits(other: Unit): boolean };
  /** It also reaches those close by. */
  splashes?: true;
  run(target: Unit): ReturnType<Order["run"]>;
}

/** Somewhere that a unit has to go. */
export interface Duty extends Point {
  rule: string;
  /** It is met once the unit's edge is this near. */
  within: number;
  /** For the player: "close in on Brando". */
  text: string;
}

export function isBlast({ kind }: Item): boolean {
  return kind === "explosive" || kind === "rocket" || kind === "launcher";
}

export function isClose(blow: Blow | undefined): boolean {
  return blow?.manner === "close";
}

export function isRanged(blow: Blow | undefined): boolean {
  return blow !== undefined && blow.manner !== "close";
}
