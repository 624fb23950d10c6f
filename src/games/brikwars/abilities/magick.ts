import { hold } from "../base/hands.ts";
import { note } from "../base/placing.ts";
import { canSpare, spendMove } from "../base/readiness.ts";
import type { Order } from "../model/combat.ts";
import { COMMON_ITEMS } from "../model/content.ts";
import { deeds, featBonus, inspiresRedShirts, perDie, specialOrders } from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import { abilitiesInPlay, isMinifig, isStanding, profileOf } from "../model/units.ts";
import { abilitiesIn } from "./ability.ts";
import { performs } from "./feats.ts";

export const aptitude = abilitiesIn("Special abilities: magick and aptitude");
const RUMMAGING = 2;
const CRANKIEST = 5;

function pocketOrders(table: Table, unit: Unit): Order[] {
  const rule = "infinite-pockets";
  return (isMinifig(table, unit) ? COMMON_ITEMS : []).map(({ id, name }, index): Order => {
    function run(): void {
      spendMove(table, unit, RUMMAGING);
      hold(table, unit, index);
      note(table, rule, unit, "pulls out", name);
    }
    return { key: `pull-out-${id}`, label: `Pull out ${name}`, rule, kind: "quick", run };
  });
}

export const MAGICK_ABILITIES = [
  aptitude("heroic-ego", {
    summary:
      'Once a turn it can attempt a Heroic Feat that fits its cliché, and it can RedShirt a friend within 1d6". It is Cranky in company: for each other conscious Heroic unit in its army, every die that it rolls is at -1, down to -5.',
    rulings: [
      "A Disrupted hero, or one that is off the table, does not count as conscious. No die counts for less than 0.",
    ],
    hooks: () => [
      ...performs({
        rule: "heroic-ego",
        noun: "feat",
        repertoire: (table, unit) => profileOf(table, unit).cliche,
      }),
      inspiresRedShirts.give("unit", () => true),
      perDie.add("unit", (table, { unit }) => {
        const rivals = table.state.units.filter(
          (other) =>
            other.seat === unit.seat &&
            other !== unit &&
            isStanding(other) &&
            abilitiesInPlay(table, other).includes("heroic-ego"),
        );
        return -Math.min(CRANKIEST, rivals.length);
      }),
    ],
  }),
  aptitude("magicks", {
    summary:
      "Once a turn it can attempt a spell of its own narrow type of magick, just as a hero attempts a feat.",
    hooks: () =>
      performs({
        rule: "magicks",
        noun: "spell",
        repertoire: (table, unit) => profileOf(table, unit).magick,
      }),
  }),
  aptitude("sorcerous-training", {
    summary: "It has +1 on its rolls to cast spells.",
    hooks: () => [featBonus.add("unit", (_table, { source }) => (source === "magicks" ? 1 : undefined))],
  }),
  aptitude("force-of-ego", {
    summary: "It has +1 on its rolls for Heroic Feats. Only a unit that performs them can have this.",
    hooks: () => [featBonus.add("unit", (_table, { source }) => (source === "heroic-ego" ? 1 : undefined))],
  }),
  aptitude("infinite-pockets", {
    summary:
      'For 2" of its Move, it pulls out a Hand Weapon, a Short-Ranged weapon or a small tool, as often as it likes.',
    hooks: () => [
      specialOrders.give("unit", (table, { unit }) =>
        canSpare(table, unit, RUMMAGING) ? pocketOrders(table, unit) : undefined,
      ),
      deeds.give("unit", (table, { unit }) => pocketOrders(table, unit)),
    ],
  }),
];
