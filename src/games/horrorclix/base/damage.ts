import { NOWHERE } from "../../../boards/square/squares.ts";
import { counted, say } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";
import { turnBack } from "../../clix/dial.ts";
import { type Healing, tellHealing, tellWound, type Wound } from "../../clix/log.ts";
import type { Amount, Damage } from "../model/combat.ts";
import { eventKind } from "../model/events.ts";
import { cardOf, clicksLeft, isAlive, isPossessed } from "../model/monsters.ts";
import { bodyRemains, killPoints, reducers } from "../model/points.ts";
import { type Monster, playerAt, type Table } from "../model/state.ts";
import { combatRule, unconfirmed } from "./sections.ts";
import { transformFor } from "./two-sided-cards.ts";

const damaged = eventKind<Wound>("damaged", tellWound);

const healed = eventKind<Healing>("healed", tellHealing);

const killed = eventKind<{ figure: string; points: number }>("killed", ({ figure, points, seat }, tell) => {
  const score = points > 0 ? `: ${counted(points, "point")} to ${tell.side(seat)}` : "";
  return say`${tell.name(figure)} is killed${score}.`;
});

export function reducerAgainst(table: Table, figure: Monster, kind: Damage["kind"]): Amount | undefined {
  return kind === "normal"
    ? reducers.all(table, { figure }).sort((a, b) => b.amount - a.amount)[0]
    : undefined;
}

/** Gives the damage that the target takes. */
export function dealDamage(table: Table, damage: Damage): number {
  const { target, amount, source, attack } = damage;
  if (!isAlive(target)) return 0;
  const reducer = amount > 0 ? reducerAgainst(table, target, damage.kind) : undefined;
  const taken = Math.max(0, amount - (reducer?.amount ?? 0));
  const dealer = source?.side ?? damage.by ?? target.side;
  damaged.emit(table, damage.rule, dealer, {
    figure: target.id,
    dealt: amount,
    taken,
    attack: attack !== undefined,
    reducer: reducer?.rule ?? null,
    dice: [],
  });
  if (taken === 0) return 0;
  if (dealer !== target.owner) target.lastHurtBy = dealer;
  if (taken < clicksLeft(table, target)) {
    target.click += taken;
    return taken;
  }
  const scores = !damage.scoresNothing && !target.insane && !isPossessed(target);
  kill(table, target, scores ? target.lastHurtBy : null);
  if (source) transformFor(table, source, "kill");
  return taken;
}

function kill(table: Table, figure: Monster, scorer: Seat | null): void {
  const points = scorer === null ? 0 : killPoints.of(table, cardOf(table, figure).printed.points, { figure });
  if (scorer !== null) playerAt(table, scorer).killPoints += points;
  layOut(table, figure, bodyRemains.first(table, { figure }) ? figure.at : NOWHERE);
  killed.emit(table, "dials", scorer ?? figure.owner, { figure: figure.id, points });
}

/** Turns it to its first skull, and rids it of all that only the living have. */
export function layOut(table: Table, figure: Monster, at: Monster["at"]): void {
  const click = cardOf(table, figure).printed.dial.length + 1;
  const dead: Partial<Monster> = {
    status: "dead",
    at,
    click,
    tokens: 0,
    side: figure.owner,
    insane: false,
    soaring: false,
  };
  Object.assign(figure, dead);
}

export interface Cure {
  rule: string;
  clicks: number;
  /** It may go past a red line. */
  toGreen?: true;
  dice?: number[];
}

export function heal(table: Table, figure: Monster, { rule, clicks: most, toGreen, dice = [] }: Cure): void {
  const clicks = turnBack(figure, most, toGreen ? 1 : cardOf(table, figure).printed.start);
  if (clicks > 0 || dice.length > 0)
    healed.emit(table, rule, figure.side, { figure: figure.id, clicks, dice });
}

export const damageRule = combatRule({
  id: "damage",
  name: "Damage",
  summary:
    'Powers can reduce ordinary damage, even to 0. Penetrating damage skips that reduction. Unpreventable damage, also called unavoidable, is never reduced or redirected. A damage value of 0 can be modified like any other, but "no damage" cannot, even by a critical hit.',
  rulings: ["A monster with two powers that reduce damage uses only the greater."],
  unconfirmed: unconfirmed({
    recalled: "penetrating damage, reduction to 0, and that unavoidable means unpreventable",
    ours: 'a critical hit adds nothing to "no damage"',
  }),
});
