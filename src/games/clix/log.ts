/** The events that the clix games have in common, and their lines in the log. */
import { NOWHERE, type Square, squareName } from "../../boards/square/squares.ts";
import { counted, listed, type Sentence, say } from "../../engine/sentence.ts";
import type { GameEvent } from "../../engine/table.ts";
import type { Teller } from "../../engine/teller.ts";
import type { AttackReading } from "./attack-roll.ts";
import { MOST_TOKENS } from "./dial.ts";

/** Goes in the event of a roll that a figure had made again. */
export type Rerolled = { rule: string; figure: string } | null;

function rerolledBy(rerolled: NonNullable<Rerolled>, tell: Teller): Sentence {
  return say`${tell.name(rerolled.figure)} uses ${tell.rule(rerolled.rule)}`;
}

export interface AttackRoll extends AttackReading {
  figure: string;
  kind: "close" | "range";
  rerolled: Rerolled;
}

function verdict({ targets, critical }: AttackRoll, tell: Teller): Sentence {
  if (critical) return say`${tell.rule("criticals", `Critical ${critical}`)}!`;
  const struck = targets.filter(({ hit }) => hit).map(({ figure }) => tell.name(figure));
  if (struck.length === 0) return say`Miss.`;
  return targets.length === 1 ? say`Hit.` : say`Hits ${listed(struck)}.`;
}

function deed({ figure, kind, targets, rule }: GameEvent & AttackRoll, tell: Teller): Sentence {
  const victims = listed(targets.map((target) => tell.name(target.figure)));
  if (rule === "objects") {
    return say`${tell.name(figure)} ${kind === "close" ? "swings" : "throws"} ${tell.rule(rule, "an object")} at ${victims}`;
  }
  const means = rule === "attacks" ? [] : say` with ${tell.rule(rule)}`;
  return say`${tell.name(figure)} ${kind === "close" ? "strikes" : "shoots"} ${victims}${means}`;
}

export function tellAttack(event: GameEvent & AttackRoll, tell: Teller): Sentence {
  const { dice, attack, total, targets, rerolled } = event;
  const opening = rerolled ? rerolledBy(rerolled, tell) : deed(event, tell);
  const defenses = listed(targets.map(({ defense }) => String(defense)));
  return say`${opening}: ${{ dice }} + ${attack} = ${total} against ${defenses}. ${verdict(event, tell)}`;
}

export interface BreakAway {
  figure: string;
  dice: number[];
  needed: number;
  free: boolean;
  rerolled: Rerolled;
}

export function tellBreakAway({ figure, dice, needed, free, rerolled }: BreakAway, tell: Teller): Sentence {
  const opening = rerolled
    ? rerolledBy(rerolled, tell)
    : say`${tell.name(figure)} tries to ${tell.rule("break-away", "break away")}`;
  return say`${opening}: ${{ dice }} needing ${needed}. ${free ? "It gets clear" : "It is held"}.`;
}

export interface Wound {
  figure: string;
  dealt: number;
  taken: number;
  /** The damage came from an attack, which has had its own line. */
  attack: boolean;
  reducer: string | null;
  dice: number[];
}

function shown(dice: number[]): Sentence {
  return dice.length > 0 ? say` ${{ dice }}` : [];
}

export function tellWound(event: GameEvent & Wound, tell: Teller): Sentence {
  const { figure, dealt, taken, reducer, dice, rule } = event;
  const cause = event.attack
    ? []
    : say`${tell.rule(rule, rule === "criticals" ? "Critical miss" : undefined)}: `;
  const reduction = reducer
    ? say` (${dealt}, less ${dealt - taken} for ${tell.rule(reducer)}${shown(dice)})`
    : [];
  return say`${cause}${tell.name(figure)} takes ${taken || "no"} damage${reduction}.`;
}

export interface Healing {
  figure: string;
  clicks: number;
  dice: number[];
}

export function tellHealing({ rule, figure, clicks, dice }: GameEvent & Healing, tell: Teller): Sentence {
  return say`${tell.rule(rule)}${shown(dice)}: ${tell.name(figure)} heals ${counted(clicks, "click")}.`;
}

/** The first token for an action goes without saying. */
export function tellToken(
  { rule, figure, tokens }: GameEvent & { figure: string; tokens: number },
  tell: Teller,
): Sentence | undefined {
  const token = tokens === MOST_TOKENS ? "a second action token" : "an action token";
  if (rule !== "actions") return say`${tell.rule(rule)}: ${tell.name(figure)} takes ${token}.`;
  return tokens === MOST_TOKENS ? say`${tell.name(figure)} takes ${token}.` : undefined;
}

export function tellClearing({ rule, figures }: GameEvent & { figures: string[] }, tell: Teller): Sentence {
  const s = figures.length > 1 ? "" : "s";
  return say`${listed(figures.map(tell.name))} rest${s} and ${tell.rule(rule, `clear${s}`)}.`;
}

export function tellDeployment({ figure, at }: { figure: string; at: Square }, tell: Teller): Sentence {
  return say`${tell.name(figure)} deploys on ${squareName(at)}.`;
}

export function tellTurn({ seat, round }: GameEvent & { round: number }, tell: Teller): Sentence {
  return say`Round ${round}: ${tell.side(seat)} to play.`;
}

/** With no full stop, so that a game can say more. */
export function tellMove(
  { rule, figure, path }: GameEvent & { figure: string; path: Square[] },
  tell: Teller,
): Sentence {
  const means = rule === "movement" ? [] : say`${tell.rule(rule)}: `;
  const where = path.length > 1 ? `moves to ${squareName(path.at(-1) ?? NOWHERE)}` : "holds its ground";
  return say`${means}${tell.name(figure)} ${where}`;
}
