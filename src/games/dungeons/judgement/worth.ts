/** What attacks, thefts, healing and levitation are worth, in clicks. */
import { chanceOfAtLeast } from "../../clix/attack-roll.ts";
import { isFrozen } from "../abilities/shots.ts";
import { statOf } from "../base/values.ts";
import type { Actor, AimedAction, Deed, Offer, Thing } from "../model/action.ts";
import { cardOf, clicksLeft } from "../model/figures.ts";
import { areAdjacent, isEngaged } from "../model/map.ts";
import type { Figure, Table } from "../model/state.ts";

const KILL = 1.5;
const THEFT = 2;
const FRIENDLY_FIRE = -1.5;
const USUAL_HIT = 0.6;
const LEAST_WORTH = 0.15;

/** One more blow may be its last. */
export function isSpent(table: Table, figure: Figure): boolean {
  return clicksLeft(table, figure) <= 2;
}

/** A player who runs the Spawn spares their own Heroes. */
export function isOurs({ figure, activation }: Actor, other: Figure): boolean {
  return other.side === figure.side || other.side === activation.seat;
}

/** What it would do with its next attack. */
function threatOf(table: Table, figure: Figure): number {
  return isFrozen(figure) ? 0 : USUAL_HIT * statOf(table, figure, "damage");
}

/** Only a figure that has to walk back loses an attack by being sent away. */
function worthOfBanishing(table: Table, enemy: Figure): number {
  return cardOf(table, enemy).range === 0 ? threatOf(table, enemy) : 0;
}

function worthOfLifting(table: Table, actor: Actor, target: Figure): number {
  if (target.side === actor.figure.side) return isSpent(table, target) && isEngaged(table, target) ? KILL : 0;
  const isAtUs = !isOurs(actor, target) && areAdjacent(table, actor.figure.at, target.at);
  return isAtUs ? worthOfBanishing(table, target) : 0;
}

/** What a hit does to its target besides damage. */
function worthOfHindering(table: Table, { key }: AimedAction, target: Figure): number {
  if (key === "magic-freeze") return threatOf(table, target) / 2;
  return key === "magic-confusion" ? worthOfBanishing(table, target) : 0;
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
    const left = clicksLeft(table, figure);
    const harm = prospect.clicks >= left ? left + KILL : prospect.clicks;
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
