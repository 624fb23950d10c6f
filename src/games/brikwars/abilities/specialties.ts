import { canSee } from "../../../boards/open/sight.ts";
import { coverOf, MOST_THIRDS } from "../base/modifiers.ts";
import { note, SPOTTING } from "../base/placing.ts";
import { actorFor, spendAction } from "../base/readiness.ts";
import { OTHER_EDITIONS, OURS } from "../base/sections.ts";
import { isClose, isRanged } from "../model/combat.ts";
import {
  allowsGrip,
  coverValue,
  damageBonus,
  extraDice,
  forbidsWeapon,
  leadsSquads,
  skillBonus,
  specialOrders,
  steersFreely,
} from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import { enemiesOf, groundOf, unitsWithin } from "../model/units.ts";
import { abilitiesIn } from "./ability.ts";

const specialty = abilitiesIn("Specialties", "base");

function canHide(table: Table, unit: Unit): boolean {
  if (unit.hidden || actorFor(table, unit) !== unit) return false;
  if (unitsWithin(table, unit, SPOTTING).some(({ seat }) => seat !== unit.seat)) return false;
  return enemiesOf(table, unit.seat).every(
    (enemy) => !canSee(groundOf(table), enemy, unit) || coverOf(table, enemy, unit).lines >= MOST_THIRDS,
  );
}

export const SPECIALTIES = [
  specialty("cc-weapon-master", {
    summary:
      'It uses only close combat and thrown weapons. In close combat it adds 1d6 to Skill, Damage and Armor, it throws 1d6" further, and it can hold two Heavy Weapons.',
    unconfirmed: OTHER_EDITIONS,
    hooks: () => [
      forbidsWeapon.give("unit", (_table, { manner }) =>
        manner === "shot" ? "A CC Weapon Master does not shoot." : undefined,
      ),
      extraDice.add("unit", (_table, { test, blow }) =>
        (test === "distance" ? blow?.manner === "throw" : isClose(blow)) ? 1 : undefined,
      ),
      allowsGrip.give(
        "unit",
        (_table, { items }) => items.every(({ grade }) => grade === "heavy") || undefined,
      ),
    ],
  }),
  specialty("shock-trooper", {
    summary: "It has +2 Skill and Damage in close combat, and -2 Skill at range.",
    unconfirmed: `Its price is confirmed. For what it does: ${OURS}`,
    hooks: () => [
      skillBonus.add("unit", (_table, { blow }) => (isClose(blow) ? 2 : isRanged(blow) ? -2 : undefined)),
      damageBonus.add("unit", (_table, { blow }) => (isClose(blow) ? 2 : undefined)),
    ],
  }),
  specialty("piloting", {
    summary: "Steering a vehicle or a mount costs it no Action.",
    unconfirmed: OURS,
    hooks: () => [steersFreely.give("unit", () => true)],
  }),
  specialty("stealthy", {
    summary:
      "It counts as one more third hidden than it is, up to two thirds. Where it really is two thirds hidden, it may spend its Action to become totally concealed.",
    rulings: ["To hide, it needs that much cover from every enemy that can see it."],
    unconfirmed: `${OTHER_EDITIONS} The limit of two thirds is our own decision.`,
    hooks: () => [
      coverValue.add("foe", () => 1),
      specialOrders.give("unit", (table, { unit }) => {
        function run(): void {
          spendAction(table, unit);
          unit.hidden = true;
          note(table, "stealthy", unit, "hides");
        }
        return canHide(table, unit)
          ? [{ key: "hide", label: "Hide", rule: "stealthy", kind: "other", run }]
          : undefined;
      }),
    ],
  }),
  specialty("leadership", {
    summary: "A squad that forms up on it spends no Actions to do so. Every Officer has this.",
    unconfirmed: OTHER_EDITIONS,
    hooks: () => [leadsSquads.give("unit", () => true)],
  }),
];
