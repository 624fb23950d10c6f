/** What passes between procedures while an action resolves. None of it is state. */
import type { Procedure } from "../../../engine/procedure.ts";
import type { Seat } from "../../../engine/table.ts";
import type { Critical } from "../../clix/attack-roll.ts";
import type { Blow } from "../../clix/monsters/powers.ts";
import type { Monster, Table } from "./state.ts";

export type ActionType = "move" | "close" | "range" | "free";

/** An action that a monster can be given. */
export interface ActionOffer {
  key: string;
  rule: string;
  name: string;
  type: ActionType;
  move?: MoveStyle;
  strike?: Strike;
  /** It is one half of a frenzy. */
  frenzy?: true;
  onlyInFrenzy?: true;
  /** Left out, it is always possible. */
  isPossible?(table: Table, figure: Monster): boolean;
  /** Gives "held" for a move that failed to break away. */
  // biome-ignore lint/suspicious/noConfusingVoidType: most actions have nothing to report.
  perform(table: Table, figure: Monster, inFrenzy: boolean): Procedure<"held" | void>;
}

export interface MoveStyle {
  rule: string;
  /** It breaks away automatically and passes figures, and this terrain (bits of `Passes`). */
  leaps?: number;
}

/** A way of attacking. */
export interface Strike {
  rule: string;
  kind: "close" | "range";
  frenzy?: boolean;
  blow?(target: Monster): Blow;
  /** What its power does once the damage is dealt. */
  // biome-ignore lint/suspicious/noConfusingVoidType: one that neither asks nor rolls is a plain function.
  afterwards?(table: Table, attack: Attack): Procedure | void;
}

/** A legal target. */
export interface Aim {
  figure: Monster;
  hindered: boolean;
}

export interface Target extends Aim {
  hit: boolean;
  blow: Blow;
  taken: number;
}

export interface Attack {
  attacker: Monster;
  strike: Strike;
  targets: Target[];
  critical: Critical;
}

export interface Damage {
  rule: string;
  target: Monster;
  amount: number;
  /** Neither of the last two is reduced. */
  kind: "normal" | "penetrating" | "unpreventable";
  /** The monster that deals it, if any. */
  source?: Monster;
  /** The player who deals it, if no monster does. */
  by?: Seat;
  attack?: Attack;
  scoresNothing?: true;
}

/** A power's name, and its number. */
export interface Amount {
  rule: string;
  amount: number;
}

/** Something that a monster can do, once, in its player's preview phase. */
export interface PreviewEffect {
  rule: string;
  name: string;
  figure: Monster;
  /** It happens at the end of the phase, if not chosen before. */
  compulsory?: true;
  /** To a bot, for an effect that the players made up. */
  worth?: number;
  // biome-ignore lint/suspicious/noConfusingVoidType: one that neither asks nor rolls is a plain function.
  resolve(): Procedure | void;
}
