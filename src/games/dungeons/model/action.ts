/** What rules hand one another while a figure acts. None of it is stored. */

import type { Way } from "../../../boards/square/costs.ts";
import type { Square } from "../../../boards/square/squares.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import type { Explained } from "../../../engine/values.ts";
import type { Critical } from "../../clix/attack-roll.ts";
import type { Door } from "../layout/dungeon.ts";
import { isAbility } from "../terms/abilities.ts";
import type { Activation, Figure, Table } from "./state.ts";

export interface Actor {
  figure: Figure;
  activation: Activation;
}

/** A figure, a door, a chest, an artifact or a card in the pool. */
export interface Thing {
  id: string;
}

/** What a player is told before rolling to hit. Plain JSON. */
export interface Prospect {
  attack: Explained;
  defense: Explained;
  needs: number;
  /** What a hit does on average, and in words. */
  clicks: number;
  effect: string;
  /** Given when something changes it. For a die, this is its highest roll. */
  damage?: Explained;
  line: [Square, Square];
}

export type ActionKind = "move" | "close" | "range" | "door" | "chest" | "other" | "end";

interface ActionHead {
  key: string;
  name: string;
  rule: string;
  kind: ActionKind;
  /** In speed points. */
  cost: number;
  /** "first" must open the activation; "whole" is all that the figure does this turn. */
  timing?: "first" | "whole";
  /** Opening with it uses up no activation. */
  isFree?: true;
  /** How it attacks, if it does. */
  strike?: Strike;
  isPossible?(table: Table, actor: Actor): boolean;
}

export interface PlainAction extends ActionHead {
  aim: "none";
  perform(table: Table, actor: Actor): Procedure | undefined;
}

export interface AimedAction<Target extends Thing = Thing> extends ActionHead {
  aim: "thing";
  targets(table: Table, actor: Actor): Target[];
  prospect?(table: Table, actor: Actor, target: Target): Prospect;
  /** Every figure that an attack on this target may hit. */
  caught?(table: Table, actor: Actor, target: Target): Figure[];
  perform(table: Table, actor: Actor, target: Target): Procedure | undefined;
}

export interface MoveAction extends ActionHead {
  aim: "square";
  /** Its allowance is in squares rather than speed points. */
  bySquares?: true;
  /** Need find only one if `isEnough`. */
  ways(table: Table, actor: Actor, isEnough?: boolean): Way[];
  perform(table: Table, actor: Actor, way: Way): Procedure | undefined;
}

export type Action = PlainAction | AimedAction | MoveAction;

/** An action that a figure can take now. */
export interface Offer {
  action: Action;
  cost: number;
  targets: Thing[];
}

/** An action, and what it is aimed at. */
export interface Deed {
  offer: Offer;
  target?: Thing;
  way?: Way;
}

/** Something that a player may do between activations, at no cost. */
export interface Order {
  key: string;
  label: string;
  rule: string;
  perform(table: Table): void;
}

/** A way of attacking. */
export interface Strike {
  rule: string;
  kind: "close" | "range";
  /** In place of the damage value. */
  damage?: number | "d3" | "d6";
  halfRange?: true;
  /** A long reach does not extend it. */
  onlyAdjacent?: true;
  /** Nothing blocks or hinders it. */
  needsNoLine?: true;
  /** It has one target, however many arrows the figure has. */
  isSingle?: true;
  ignoresAbilities?: true;
  isMagic?: true;
  breaksDoors?: true;
  /** It takes the place of the activation's attack, but harms nobody. */
  isNoAttack?: true;
}

/** An attack as it falls on one figure. */
export interface Blow {
  target: Figure;
  hindered: boolean;
  hit: boolean;
  /** Damage that nothing adds to or reduces. */
  fixed?: number;
  /** Nothing reduces its damage. */
  penetrates?: true;
  taken: number;
}

export interface Attack {
  attacker: Figure;
  strike: Strike;
  blows: Blow[];
  doors: Door[];
  /** It has several targets by having several arrows. */
  isSplit: boolean;
  /** Abilities that the attacker could have used, and has chosen not to. */
  declined: string[];
  /** The HorrorClix power that it is made with. */
  power?: string;
  critical: Critical;
  /** What happens once every blow has landed. */
  aftermath: Array<() => Procedure | undefined>;
}

/** What a mover's abilities let it do, as bits. */
export const Footing = {
  passesFriends: 1,
  /** Everything but wall counts as clear. */
  flies: 2,
  swims: 4,
  /** A giant: hindering counts as clear, and smaller figures are no obstacle. */
  strides: 8,
  /** Over figures and tokens, and never held. */
  leaps: 16,
  /** Through rock and shut doors. */
  passesWalls: 32,
} as const;

/** The way of attacking already says what the damage is, so no other ability may change it. */
export function isDamageSpokenFor({ strike }: Attack): boolean {
  return strike.damage !== undefined && isAbility(strike.rule);
}
