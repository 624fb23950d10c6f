/** The small choices. Their options come best first, so only those that call for more thought are here. */

import type { Way } from "../../../boards/square/costs.ts";
import { distance } from "../../../boards/square/squares.ts";
import { type Judge, judge } from "../../../engine/judgement.ts";
import type { Seat } from "../../../engine/table.ts";
import type { MonsterPowerId } from "../../clix/monsters/powers.ts";
import { type Asking, RANKED_QUESTIONS } from "../base/choices.ts";
import { statOf } from "../base/values.ts";
import type { Loot } from "../files/chest-file.ts";
import {
  cardOf,
  enemiesOf,
  figureById,
  heroesOf,
  isInside,
  isWounded,
  slotIsFilled,
} from "../model/figures.ts";
import { canSee, isEngaged } from "../model/map.ts";
import type { Figure, Table } from "../model/state.ts";
import { ABILITIES, type AbilityId } from "../terms/abilities.ts";
import { worthOfPower } from "./worth.ts";

const FOR_SHOOTERS: readonly AbilityId[] = [
  "magic-blast",
  "magic-freeze",
  "flame-lightning",
  "shockwave",
  "pierce",
];
/** How near an enemy must be to be worth a potion's shot. */
const POINT_BLANK = 4;

function needsRange({ abilities }: Loot): boolean {
  return abilities.some((id) => FOR_SHOOTERS.includes(id));
}

/** Whether a potion would do this Hero any good before it wears off. */
function isThirstyFor(table: Table, hero: Figure, potion: Loot): boolean {
  const isFighting = isEngaged(table, hero);
  if (potion.abilities.includes("regeneration")) return isWounded(table, hero) && !isFighting;
  if (potion.speed > 0 || potion.abilities.includes("flight")) return !isFighting;
  if (!needsRange(potion)) return isFighting;
  return (
    !isFighting &&
    cardOf(table, hero).range > 0 &&
    enemiesOf(table, hero).some(
      ({ at }) => distance(at, hero.at) <= POINT_BLANK && canSee(table, hero.at, at),
    )
  );
}

function canWield(table: Table, hero: Figure, item: Loot): boolean {
  const hasSlots = item.abilities.every((id) => !slotIsFilled(table, hero, ABILITIES[id].slot));
  return hasSlots && (!needsRange(item) || cardOf(table, hero).range > 0);
}

/** Each rates an option's value. Among equals, the first listed is taken. */
type Preference = (table: Table, value: never, asking: Asking, seat: Seat) => number;

const PREFERENCES: Record<string, Preference> = {
  potion(table, potion: Loot | null, _asking, seat) {
    if (!potion || seat !== table.state.active) return 0;
    return Number(heroesOf(table, seat).some((hero) => isInside(hero) && isThirstyFor(table, hero, potion)));
  },
  drinker: (table, hero: Figure, { loot }) => Number(loot !== undefined && isThirstyFor(table, hero, loot)),
  bearer: (table, hero: Figure, { loot }) => Number(loot !== undefined && canWield(table, hero, loot)),
  power: (table, power: MonsterPowerId | undefined, { subject = "", target }) =>
    target ? worthOfPower(table, figureById(table, subject), target, power) : 0,
  // A split shot deals each target 1 click, which costs a weak shooter nothing.
  "more-targets"(table, target: Figure | null, { subject = "" }, seat) {
    const isPlain = table.state.activation?.done.at(-1) === "shoot";
    return Number(
      isPlain &&
        target !== null &&
        target.side !== seat &&
        statOf(table, figureById(table, subject), "damage") <= 2,
    );
  },
  // A friend is carried away from its enemies.
  shift(table, way: Way | null, { subject = "" }) {
    const moved = figureById(table, subject);
    const mover = figureById(table, table.state.activation?.figure ?? subject);
    if (moved.side !== mover.side) return 0;
    return Math.min(
      POINT_BLANK,
      ...enemiesOf(table, moved).map(({ at }) => distance(at, way?.square ?? moved.at)),
    );
  },
};

/** Too small to outweigh a preference. */
const PLACE_IN_LIST = 0.001;

/** Call it once every rule has been loaded, since each declares its own small choices. */
export function choiceJudges(): Judge[] {
  return RANKED_QUESTIONS.map((asked) =>
    judge(asked, (table, asking, seat, options) => {
      // The bands of Spawn on offer all cost the same.
      if (asked.id === "spawn") return () => 0;
      const prefer = PREFERENCES[asked.id];
      return (option) =>
        (prefer?.(table, option.value as never, asking, seat) ?? 0) - PLACE_IN_LIST * options.indexOf(option);
    }),
  );
}
