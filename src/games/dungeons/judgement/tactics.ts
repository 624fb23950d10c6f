/** When an ability is worth using, for Heroes and Spawn alike. */
import type { Way } from "../../../boards/square/costs.ts";
import { distance } from "../../../boards/square/squares.ts";
import { isFrozen } from "../abilities/shots.ts";
import { sortedBy } from "../base/choices.ts";
import type { Actor, Deed, Offer } from "../model/action.ts";
import { clicksLeft, enemiesOf, friendsOf, startClickOf } from "../model/figures.ts";
import { areAdjacent } from "../model/map.ts";
import { SPAWN, type Table } from "../model/state.ts";
import { bestBlow, isOurs, isSpent } from "./worth.ts";

/** More friends than this in one place would only wait for activations. */
const CROWD = 2;
const NEARBY = 6;
const BADLY_HURT = 3;

export function plainDeed(offers: readonly Offer[], ...keys: string[]): Deed | undefined {
  const offer = offers.find(({ action }) => keys.includes(action.key));
  return offer && { offer, target: offer.targets[0] };
}

/** The move with this key, along the way that `pick` takes. */
export function moveBy(
  table: Table,
  actor: Actor,
  offers: readonly Offer[],
  key: string,
  pick: (ways: readonly Way[]) => Way | undefined,
): Deed | undefined {
  const offer = offers.find(({ action }) => action.key === key);
  const way = offer?.action.aim === "square" ? pick(offer.action.ways(table, actor)) : undefined;
  return offer && way && { offer, way };
}

/** A frozen figure thaws by doing nothing. */
export function thaw({ figure, activation }: Actor, offers: readonly Offer[]): Deed | undefined {
  return isFrozen(figure) && activation.done.length === 0 ? plainDeed(offers, "done") : undefined;
}

function dartIn(table: Table, actor: Actor, offers: readonly Offer[]): Deed | undefined {
  return moveBy(table, actor, offers, "dart", (ways) => {
    const foes = enemiesOf(table, actor.figure).filter((enemy) => !isOurs(actor, enemy));
    for (const { at } of sortedBy(foes, (foe) => clicksLeft(table, foe))) {
      const way = ways.find(({ square }) => areAdjacent(table, square, at));
      if (way) return way;
    }
    return undefined;
  });
}

/** Its best blow. A Nimble figure takes its shot nimbly, and then darts in for a second blow if it is fit to. */
export function fight(table: Table, actor: Actor, offers: readonly Offer[]): Deed | undefined {
  const blow = bestBlow(table, actor, offers);
  if (!blow) return isSpent(table, actor.figure) ? undefined : dartIn(table, actor, offers);
  const { strike } = blow.offer.action;
  return (strike?.kind === "range" && !strike.isNoAttack && plainDeed(offers, "nimble")) || blow;
}

/** A Hero is always worth raising, as it brings an activation with it. */
export function reinforce(table: Table, { figure }: Actor, offers: readonly Offer[]): Deed | undefined {
  const raising = plainDeed(offers, "necromancy");
  if (raising && figure.side !== SPAWN) return raising;
  const deed = raising ?? plainDeed(offers, "summon");
  const near = deed ? friendsOf(table, figure).filter(({ at }) => distance(at, figure.at) <= NEARBY) : [];
  return near.length <= CROWD ? deed : undefined;
}

export function regenerate(table: Table, { figure }: Actor, offers: readonly Offer[]): Deed | undefined {
  const isDue = isSpent(table, figure) || figure.click - startClickOf(table, figure) >= BADLY_HURT;
  return isDue ? plainDeed(offers, "regeneration", "regenerate") : undefined;
}

/** For a figure that will only walk, and so loses nothing by a Sprint or by Quickness. */
export function hurry(offers: readonly Offer[]): Deed | undefined {
  return plainDeed(offers, "sprint", "quickness");
}
