import { gap, isWithin, nearestFirst, SLACK } from "../../../boards/open/geometry.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { say } from "../../../engine/sentence.ts";
import type { Blow, Hit } from "../model/combat.ts";
import { eventKind, rollText, type ShownRoll, shown } from "../model/events.ts";
import { inspiresRedShirts, takingDamage } from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import { isGrappling, isMinifig, isStanding, nameOf, profileOf, unitsWithin } from "../model/units.ts";
import { isThreatening, threatText } from "./forecast.ts";
import { unitQuestion } from "./picking.ts";
import { relocate, roomBeside } from "./placing.ts";
import { rollInches } from "./rolls.ts";
import { unitRule } from "./sections.ts";

const id = "redshirt";
/** Further than this takes two bonus dice, and is not offered. */
const FURTHEST = 12;
const LIKELY = 6;

export interface Peril {
  hero: Unit;
  blow: Blow;
  friends: readonly Unit[];
}

export const chooseRedShirt = unitQuestion<Peril, "nobody">({
  id,
  words: { nobody: "Take the hit" },
  text: (table, { hero }) => `Pick a friend to take the hit on ${nameOf(table, hero)}`,
  detail: (table, { hero, blow }) =>
    `${threatText(table, blow, hero)}. A RedShirt gets there if 1d6" covers the distance`,
  subject: ({ hero }) => hero.id,
  interruption: {
    id,
    unasked: () => "nobody",
    couldHelp: (table, { hero, blow, friends }) =>
      friends.some((friend) => isWithin(hero, friend, LIKELY)) && isThreatening(table, blow, hero),
  },
});

const leapt = eventKind<{ unit: string; hero: string; roll: ShownRoll; arrives: boolean }>(
  id,
  ({ unit, hero, roll, arrives }, tell) =>
    say`${tell.rule(id)} ${rollText(roll)}: ${tell.name(unit)} ${arrives ? "leaps in front of" : "is too far from"} ${tell.name(hero)}.`,
);

function* callRedShirt(table: Table, { unit: hero, hit }: { unit: Unit; hit: Hit }): Procedure {
  const { rank, redShirts } = profileOf(table, hero);
  if (!redShirts && !inspiresRedShirts.first(table, { unit: hero })) return;
  const friends = nearestFirst(hero, unitsWithin(table, hero, FURTHEST)).filter(
    (unit) =>
      unit.seat === hero.seat &&
      unit.on === null &&
      unit !== hero &&
      profileOf(table, unit).rank < Math.max(1, rank) &&
      isStanding(unit) &&
      isMinifig(table, unit) &&
      !isGrappling(table, unit),
  );
  const friend =
    friends.length > 0
      ? yield* chooseRedShirt.ask(hero.seat, [...friends, "nobody"], { hero, blow: hit.blow, friends })
      : "nobody";
  if (friend === "nobody") return;
  const roll = yield* rollInches(table, hero, id);
  const arrives = roll.total >= gap(hero, friend) - SLACK;
  leapt.emit(table, id, hero.seat, { unit: friend.id, hero: hero.id, roll: shown(roll), arrives });
  if (!arrives) return;
  relocate(table, friend, roomBeside(table, friend, hero, 2) ?? friend);
  hit.victim = friend;
}

export const redShirt = unitRule({
  id,
  name: "RedShirt",
  summary:
    'When a hero has been hit, and before Damage is rolled, it may name a standing friend of lower rank and roll 1d6". If that covers the distance between them, the friend leaps to its side and takes the Damage against its own Armor. Once for each hit.',
  rulings: ['The friend must be a minifig on foot, within 12".'],
  unconfirmed: "When it is declared, and who can be named, are our own decisions.",
  hooks: () => [takingDamage.on("always", callRedShirt)],
});
