import { isWithin } from "../../../boards/open/geometry.ts";
import { type Blow, isClose } from "../model/combat.ts";
import { armorBonus, damageBonus, moveValue, skillBonus } from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import { isMinifig, isOnTable } from "../model/units.ts";
import { AURA_RANGE } from "../terms/ability-list.ts";
import { abilitiesIn } from "./ability.ts";

const aura = abilitiesIn("Special abilities: auras");
const rulings = ["The bearer is included, and two of the same aura are no better than one."];
const ONCE = { unique: true } as const;

type Glow = (table: Table, context: { unit: Unit; blow?: Blow }, bearer: Unit) => number | undefined;

function glow(amount: number, applies: (blow: Blow | undefined) => boolean = () => true): Glow {
  return (table, { unit, blow }, bearer) => {
    const isBathed = bearer.seat === unit.seat && isOnTable(bearer) && isWithin(bearer, unit, AURA_RANGE);
    return isBathed && isMinifig(table, unit) && applies(blow) ? amount : undefined;
  };
}

export const AURAS = [
  aura("aura-of-redbull", {
    summary: 'Friendly minifigs within 12" have 2" more Move.',
    rulings: [...rulings, "It is measured as each part of a move begins."],
    hooks: () => [moveValue.add("anyone", glow(2), ONCE)],
  }),
  aura("aura-of-competence", {
    summary: 'Friendly minifigs within 12" have +1 Skill.',
    rulings,
    hooks: () => [skillBonus.add("anyone", glow(1), ONCE)],
  }),
  aura("aura-of-adrenaline", {
    summary: 'Friendly minifigs within 12" have +1 on their close combat Damage and on their parries.',
    rulings: [...rulings, "A parry gains 1 on its Skill roll."],
    hooks: () => [
      damageBonus.add(
        "anyone",
        glow(1, (blow) => isClose(blow) && blow?.effect !== "parry"),
        ONCE,
      ),
      skillBonus.add(
        "anyone",
        glow(1, (blow) => blow?.effect === "parry"),
        ONCE,
      ),
    ],
  }),
  aura("aura-of-kevlar", {
    summary: 'Friendly minifigs within 12" have +1 Armor.',
    rulings,
    hooks: () => [armorBonus.add("anyone", glow(1), ONCE)],
  }),
];
