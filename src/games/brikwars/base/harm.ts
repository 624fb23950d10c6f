import type { Procedure } from "../../../engine/procedure.ts";
import { counted, type Sentence, say } from "../../../engine/sentence.ts";
import type { Blow } from "../model/combat.ts";
import { eventKind, rollText, type ShownRoll, shown } from "../model/events.ts";
import { armorBeaten, armorBonus } from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import { hpLeft, isMinifig, isOnTable, profileOf, ridersOf, supposing } from "../model/units.ts";
import { canStandAt } from "../model/walking.ts";
import { climbDown, disrupt, dropLapsedFoes, leaveLoot, roomBeside } from "./placing.ts";
import { type Pool, poolOf, rollPool } from "./rolls.ts";
import { attackRule, OTHER_EDITIONS } from "./sections.ts";

const WRECK_RINGS = 4;

/** Damage on its way to one unit. */
export interface Harm {
  rule: string;
  total: number;
  /** The Damage rolls that it was made of. */
  rolls: ShownRoll[];
  /** The blow that it came from, and so whom to credit. */
  blow: Blow;
}

interface Damaged {
  unit: string;
  by: string;
  rolls: ShownRoll[];
  damage: number;
  armor: ShownRoll;
  lost: number;
  left: number;
  points: "HP" | "Size";
}

function damageText({ rolls, damage }: Damaged): Sentence {
  const [only, second] = rolls;
  if (only && !second && only.total === damage) return rollText(only);
  const parts = rolls.flatMap((roll, at) => (at === 0 ? rollText(roll) : say` and ${rollText(roll)}`));
  return only ? say`${parts}, making ${damage},` : say`${damage}`;
}

export const damaged = eventKind<Damaged>("damage", (event, tell) => {
  const { unit, rule, armor, lost, left, points } = event;
  const fate =
    lost === 0 ? "is unharmed" : left === 0 ? "is out of action" : `loses ${counted(lost, points, points)}`;
  return say`${tell.rule(rule)} ${damageText(event)} against Armor ${rollText(armor)}: ${tell.name(unit)} ${fate}.`;
});

export function armorPool(table: Table, unit: Unit, blow?: Blow): Pool {
  return poolOf(
    table,
    unit,
    "armor",
    profileOf(table, unit).armor,
    armorBonus.of(table, 0, { unit, blow }),
    blow,
  );
}

/** Takes a unit off the table, leaving its gold and its riders behind. */
export function removeUnit(table: Table, unit: Unit, status: Unit["status"]): void {
  const riders = ridersOf(table, unit);
  for (; unit.gold > 0; unit.gold--) leaveLoot(table, unit, null);
  Object.assign(unit, { status, squad: null, on: null, hidden: false, disrupted: false });
  dropLapsedFoes(table, unit);
  for (const rider of status === "fled" ? [] : riders) {
    const onFoot = supposing(rider, { radius: profileOf(table, rider).size / 2 });
    const place = canStandAt(table, onFoot, unit)
      ? unit
      : roomBeside(table, rider, supposing(unit, { radius: 0.5 }), WRECK_RINGS);
    if (place) climbDown(table, rider, place);
    else takeOut(table, rider, unit.by);
    disrupt(table, rider, "mounts");
  }
}

export function takeOut(table: Table, unit: Unit, by: number | null): void {
  unit.wounds = profileOf(table, unit).hp;
  unit.by = by;
  removeUnit(table, unit, "out");
}

/** Sets Damage against Armor. Gives what is left over after a kill, or else 0. */
export function* suffer(table: Table, unit: Unit, { rule, total, rolls, blow }: Harm): Procedure<number> {
  if (!isOnTable(unit)) return 0;
  const armor = yield* rollPool(table, unit, armorPool(table, unit, blow), {
    test: "armor",
    for: "armor",
    needs: total,
  });
  const loss = { points: total > armor.total ? 1 : 0 };
  if (loss.points > 0) yield* armorBeaten.run(table, { unit: blow.unit, foe: unit, loss });
  if (!isOnTable(unit)) return 0;
  const lost = Math.min(loss.points, hpLeft(table, unit));
  unit.wounds += lost;
  const left = hpLeft(table, unit);
  damaged.emit(table, rule, blow.unit.seat, {
    unit: unit.id,
    by: blow.unit.id,
    rolls,
    damage: total,
    armor: shown(armor),
    lost,
    left,
    points: isMinifig(table, unit) ? "HP" : "Size",
  });
  if (left > 0 || loss.points === 0) return 0;
  takeOut(table, unit, blow.unit.index);
  return total - armor.total;
}

export const damage = attackRule({
  id: "damage",
  name: "Damage",
  summary:
    "Damage has to be more than Armor: a tie does nothing. Armor that is dice is rolled afresh each time. A minifig whose Armor is beaten loses 1 HP, and a creation 1 Size; at 0 it is out of action. Damage that fails is forgotten.",
  unconfirmed: `${OTHER_EDITIONS} Losing 1 HP at a time is our own decision, and a creation's end at Size 0 is as we recall it.`,
});
