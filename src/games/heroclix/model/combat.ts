import type { Edge, Square } from "../../../boards/square/squares.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import type { Critical } from "../../clix/attack-roll.ts";
import type { Figure, Table } from "./state.ts";

/** What passes between procedures while an action resolves. None of it is state. */

export type ActionType = "move" | "close" | "range" | "power" | "free";

export interface Action {
  figure: Figure;
  type: ActionType;
  /** Shared with any action granted inside this one. */
  aftermath: Aftermath[];
}

/** Something that happens to a figure once the action has resolved. */
export interface Aftermath {
  rule: string;
  label: string;
  figure: Figure;
  heals?: true;
  // biome-ignore lint/suspicious/noConfusingVoidType: one that neither asks nor rolls is a plain function.
  resolve(): Procedure | void;
}

/** An action that a figure can be given. */
export interface ActionOffer {
  key: string;
  rule: string;
  name: string;
  type: ActionType;
  /** How it moves first, if it does. */
  move?: MoveStyle;
  /** The attack that it makes, if that is known beforehand. */
  strike?: Strike;
  /** That attack is made with an object that lies on the map. */
  needsObject?: true;
  /** To a bot, for an action that the players made up. */
  worth?: number;
  /** Left out, it is always possible. */
  isPossible?(table: Table, figure: Figure): boolean;
  perform(table: Table, action: Action): Procedure<unknown>;
}

export interface MoveStyle {
  rule: string;
  halfSpeed?: true;
  /** This many squares, whatever its speed. */
  squares?: number;
  /** It continues a move that was allowed `of` squares and used `spent`. */
  after?: { spent: number; of: number };
  /** Improved Movement for this move only. */
  movement?: number;
  noCarrying?: true;
  optional?: true;
  /** The attacks that may follow the move in the same action, whether or not they would have a target. */
  followedBy?(table: Table, figure: Figure): readonly ActionOffer[];
}

/** How far a power or an attack reaches, if not simply the figure's range. */
export interface Reach {
  minimumRange?: number;
  halfRange?: true;
  /** Improved Targeting for this action only. */
  targeting?: number;
}

/** A way of attacking. */
export interface Strike extends Reach {
  rule: string;
  kind: "close" | "range";
  oneTarget?: true;
  noDamage?: true;
  /** What each one hit is dealt in place of normal damage, given the number of targets. */
  fixedDamage?(targets: number): number | undefined;
  penetrating?: true;
  knockBack?: true;
  printedDefense?: true;
  bonus?: { attack: number; damage: number };
  /** Takes the place of choosing targets. */
  area?(table: Table, attacker: Figure): Aim[];
  /** Who else becomes a target, once these are chosen. */
  splash?(table: Table, attacker: Figure, targets: readonly Figure[]): Figure[];
  onHit?(table: Table, attack: Attack, target: Figure): Procedure;
}

export type Obstacle = { square: Square } | { edge: Edge };

/** A legal target. */
export interface Aim {
  figure: Figure;
  hindered: boolean;
  /** What the line of fire will destroy on its way. */
  through?: Obstacle;
}

export interface Target extends Aim {
  hit: boolean;
  /** It "became" hit, so it can neither evade nor pass the hit on. */
  certain: boolean;
  /** It would have been hit, and somebody else is instead. */
  passedOn?: true;
  taken: number;
}

export interface Attack {
  action: Action;
  attacker: Figure;
  strike: Strike;
  targets: Target[];
  /** How many were targeted, before any hit was passed on. */
  targeted: number;
  critical: Critical;
  doubles: boolean;
  /** The damage to share among those hit, once it is known to be normal damage. */
  normalDamage: number;
  damagedSomeone: boolean;
}

export interface Damage {
  rule: string;
  target: Figure;
  amount: number;
  /** Reducers work on `normal`; a few on `penetrating`; none on the others. Nothing at all affects `unavoidable`. */
  kind: "normal" | "penetrating" | "irreducible" | "unavoidable";
  source?: Figure;
  attack?: Attack;
}

export interface Reducer {
  rule: string;
  name: string;
  by: number;
  evenPenetrating?: true;
  mostTaken?: number;
  /** Against an attack, a d6 of at least this reduces the damage to nothing. */
  negatesOn?: number;
}

export interface Reroll {
  rule: string;
  name: string;
  figure: Figure;
  /** The figure takes an action token for it. */
  costsToken?: true;
  pay(action: Action): void;
}
