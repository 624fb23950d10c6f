/** What attacks, thefts, healing and levitation are worth, in clicks. */
import { sum } from "../../../engine/lists.ts";
import { chanceOfAtLeast } from "../../clix/attack-roll.ts";
import type { MonsterPowerId } from "../../clix/monsters/powers.ts";
import { isFrozen } from "../abilities/shots.ts";
import { statOf } from "../base/values.ts";
import type { Actor, AimedAction, Deed, Offer, Thing } from "../model/action.ts";
import { cardOf, clicksLeft, isHero } from "../model/figures.ts";
import { areAdjacent, enemiesBeside } from "../model/map.ts";
import type { Figure, Table } from "../model/state.ts";
import { isVulnerable } from "../monsters/action-tokens.ts";
import { blowOf } from "../monsters/dependent.ts";

const KILL = 1.5;
/** A wound counts for more, the nearer it brings a kill. */
const FOCUS = 0.5;
const THEFT = 2;
const FRIENDLY_FIRE = -1.5;
const USUAL_HIT = 0.6;
const LEAST_WORTH = 0.15;
/** As shares of the target's activation. Two tokens cost it one, and open it to other powers. */
const ACTION_TOKEN = 0.75;
const POSSESSION = 1.5;

/** One more blow may be its last. */
export function isSpent(table: Table, figure: Figure): boolean {
  return clicksLeft(table, figure) <= 2;
}

/** A player who runs the Spawn spares their own Heroes. */
export function isOurs({ figure, activation }: Actor, other: Figure): boolean {
  return other.side === figure.side || other.side === activation.seat;
}

function harmOf(table: Table, figure: Figure, clicks: number): number {
  const left = clicksLeft(table, figure);
  return clicks >= left ? left + KILL : clicks * (1 + FOCUS / left);
}

/** What it would do with its next attack. */
function threatOf(table: Table, figure: Figure): number {
  return isFrozen(figure) ? 0 : USUAL_HIT * statOf(table, figure, "damage");
}

/** Only a figure that has to walk back loses an attack by being sent away. */
function worthOfBanishing(table: Table, enemy: Figure): number {
  return cardOf(table, enemy).range === 0 ? threatOf(table, enemy) : 0;
}

/** What is saved by taking a friend out of a fight that could kill it before its next turn. */
function worthOfRescuing(table: Table, friend: Figure): number {
  const left = clicksLeft(table, friend);
  const peril = sum(enemiesBeside(table, friend).map((enemy) => statOf(table, enemy, "damage")));
  return peril >= left ? USUAL_HIT * (left + KILL) + (isHero(table, friend) ? KILL : 0) : 0;
}

function worthOfLifting(table: Table, actor: Actor, target: Figure): number {
  if (target.side === actor.figure.side) return worthOfRescuing(table, target);
  const isAtUs = !isOurs(actor, target) && areAdjacent(table, actor.figure.at, target.at);
  return isAtUs ? worthOfBanishing(table, target) : 0;
}

/** What a hit does to its target besides damage. */
function worthOfHindering(table: Table, { key }: AimedAction, target: Figure): number {
  if (key === "magic-freeze") return threatOf(table, target) / 2;
  return key === "magic-confusion" ? worthOfBanishing(table, target) : 0;
}

/** What a monster's hit is worth when it is made with this power, or with none. */
export function worthOfPower(
  table: Table,
  attacker: Figure,
  target: Figure,
  power: MonsterPowerId | undefined,
): number {
  const { instead, bonus = 0, givesToken, possesses } = power ? blowOf(power, target) : {};
  const usual = statOf(table, attacker, "damage") + bonus;
  const clicks = instead ? (instead === "none" ? 0 : instead.unavoidable) : usual;
  const activation = Math.max(1, statOf(table, target, "damage"));
  const control = possesses ? POSSESSION : givesToken && !isVulnerable(target) ? ACTION_TOKEN : 0;
  return harmOf(table, target, clicks) + control * activation;
}

export function worthOf(table: Table, actor: Actor, action: AimedAction, thing: Thing): number {
  const target = table.state.figures.find((figure) => figure === thing);
  if (!target) return 0;
  if (action.key === "magic-levitation") return worthOfLifting(table, actor, target);
  const prospect = action.prospect?.(table, actor, target);
  if (!prospect) return 0;
  const chance = chanceOfAtLeast(prospect.needs);
  if (action.key === "steal") return chance * THEFT;
  if (action.strike?.isNoAttack) return chance * (prospect.clicks - 1);
  let worth = isOurs(actor, target) ? 0 : worthOfHindering(table, action, target);
  for (const figure of action.caught?.(table, actor, target) ?? [target]) {
    const harm = harmOf(table, figure, prospect.clicks);
    worth += isOurs(actor, figure) ? FRIENDLY_FIRE * harm : harm;
  }
  return chance * worth;
}

/** The best thing that it can do to a figure from where it stands, if that is worth doing. */
export function bestBlow(table: Table, actor: Actor, offers: readonly Offer[]): Deed | undefined {
  let best: Deed | undefined;
  let most = LEAST_WORTH;
  for (const offer of offers) {
    if (offer.action.aim !== "thing") continue;
    for (const target of offer.targets) {
      const worth = worthOf(table, actor, offer.action, target);
      if (worth <= most) continue;
      best = { offer, target };
      most = worth;
    }
  }
  return best;
}
