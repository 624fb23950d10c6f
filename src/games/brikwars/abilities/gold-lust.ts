import { isWithin, nearest } from "../../../boards/open/geometry.ts";
import { isUnit, type Mark } from "../model/combat.ts";
import {
  armorBonus,
  claims,
  damageBonus,
  distanceBonus,
  duties,
  featBonus,
  luckBonus,
  skillBonus,
} from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import { chestsOf, hasMark, isOnTable, profileOf } from "../model/units.ts";
import { abilitiesIn } from "./ability.ts";

const id = "gold-lust";
const ON_GUARD = "on-guard";
const SCENT = 12;
const GUARDING = 2;
const GRABBING = 1;

/** Every chest on the table, and every unit that holds one. */
function valuables(table: Table): Mark[] {
  const gold: Mark[] = chestsOf(table);
  for (const unit of table.state.units) if (unit.gold > 0 && isOnTable(unit)) gold.push(unit);
  return gold;
}

function isHeldAgainst(gold: Mark, unit: Unit): boolean {
  return isUnit(gold) && gold.seat !== unit.seat;
}

function protecting(table: Table, { unit }: { unit: Unit }): number | undefined {
  if (!profileOf(table, unit).corsair) return undefined;
  const isGuarded = valuables(table).some(
    (gold) => !isHeldAgainst(gold, unit) && isWithin(unit, gold, GUARDING),
  );
  return isGuarded || hasMark(unit, ON_GUARD) ? 1 : undefined;
}

export const goldLust = abilitiesIn("Special abilities: pirates")(id, {
  summary:
    'For corsairs. Within 12" of valuables it must move to take or guard them, and while it protects them it has +1 on all its rolls.',
  rulings: [
    'It protects valuables that it carries, or that are within 2" and held by no enemy. A flat Armor is not a roll.',
    "It goes for the nearest, and takes its squad along. If its player does not move it, it is moved when the turn ends.",
  ],
  hooks: () => [
    duties.give("unit", (table, { unit }) => {
      if (unit.gold > 0 || !profileOf(table, unit).corsair) return undefined;
      const gold = nearest(
        unit,
        valuables(table).filter((each) => isWithin(unit, each, SCENT)),
      );
      const within = gold && isHeldAgainst(gold, unit) ? GRABBING : GUARDING;
      return (
        gold && { rule: id, x: gold.x, y: gold.y, within: within + gold.radius, text: "go for the gold" }
      );
    }),
    claims.give("unit", () => ({ rule: id, mark: ON_GUARD, text: "is protecting valuables" })),
    skillBonus.add("unit", protecting),
    damageBonus.add("unit", protecting),
    distanceBonus.add("unit", protecting),
    featBonus.add("unit", protecting),
    luckBonus.add("unit", protecting),
    armorBonus.add("unit", (table, context) =>
      profileOf(table, context.unit).armor.count > 0 ? protecting(table, context) : undefined,
    ),
  ],
});
