/** An attack's figures, and the bots' rough guess at what it will do, which leaves counters and dodges out. */
import { hundredths } from "../../../boards/open/geometry.ts";
import type { Explained } from "../../../engine/values.ts";
import type { Arm, Blow, Mark, Style } from "../model/combat.ts";
import { isBlast, isUnit } from "../model/combat.ts";
import { damageBonus, damageTaken, skillBonus } from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import { average, chanceOfAtLeast } from "../terms/chances.ts";
import { diceText } from "../terms/dice-sum.ts";
import { damagePool, loadedBlow } from "./explosions.ts";
import { armorPool } from "./harm.ts";
import { blowOf } from "./modifiers.ts";
import type { Pool } from "./rolls.ts";
import { distancePool, foeOf, skillPool } from "./rolls.ts";
import { cannotMiss } from "./to-hit.ts";
import { intentsOf } from "./volleys.ts";

/** An attack as the board shows it. The figures are those of its first blow. */
export interface Forecast {
  /** Everyone who takes part, and whom each goes for. */
  lines: Array<{ from: string; to: string | null }>;
  blows: number;
  item: string;
  distance: number;
  use: number;
  skill: string;
  skillParts: Explained["parts"];
  damage: string | null;
  damageParts: Explained["parts"];
  armor: string | null;
  /** A rough guess, good for choosing among attacks. Players are shown the odds instead. */
  toHit: number;
  /** Likewise, that one hit beats the Armor. */
  toWound: number | null;
}

export function chanceToHit(table: Table, blow: Blow): number {
  const { unit, item } = blow;
  if (cannotMiss(table, blow)) return 1;
  const skill = skillPool(table, unit, blow);
  const chance = chanceOfAtLeast(skill, skill.extra, item.use);
  if (blow.manner !== "throw" || !item.thrown) return chance;
  const { count, sides, plus, extra } = distancePool(table, unit, item.thrown, blow);
  const reaches =
    count + extra + plus >= blow.distance ? 1 : chanceOfAtLeast({ count, sides, plus }, extra, blow.distance);
  return chance * reaches;
}

const SOME_DAMAGE = 100;

export function chanceToWound(table: Table, blow: Blow, unit: Unit): number {
  const damage = damagePool(table, loadedBlow(table, blow));
  const armor = armorPool(table, unit, blow);
  const shrugged = SOME_DAMAGE - damageTaken.of(table, SOME_DAMAGE, { unit });
  const beats = (value: number): number => chanceOfAtLeast(damage, damage.extra, value + 1 + shrugged);
  if (armor.count + armor.extra === 0) return beats(armor.plus);
  const atLeast = (value: number): number => chanceOfAtLeast(armor, armor.extra, value);
  let chance = (1 - atLeast(armor.plus)) * beats(armor.count === 0 ? armor.plus : 0);
  for (let value = armor.plus; atLeast(value) > 0.002; value++)
    chance += (atLeast(value) - atLeast(value + 1)) * beats(value);
  return chance;
}

export function meanOf(pool: Pool): number {
  return average(pool) + 3.5 * pool.extra;
}

function poolText({ count, sides, plus, extra }: Pool): string {
  if (extra === 0 || sides === 6) return diceText({ count: count + extra, sides, plus });
  return `${count}d${sides}+${diceText({ count: extra, sides: 6, plus })}`;
}

/** Below this chance of a wound, a hit is not worth interrupting a player for. */
const WORTH_AVOIDING = 0.1;

export function isThreatening(table: Table, blow: Blow, unit: Unit): boolean {
  if (blow.effect === "shove") return false;
  const isBeyondGuessing = blow.effect === "grab" || blow.style.combined || isBlast(blow.item);
  return isBeyondGuessing || chanceToWound(table, blow, unit) >= WORTH_AVOIDING;
}

/** What a unit that has been hit stands to suffer. */
export function threatText(table: Table, blow: Blow, unit: Unit): string {
  if (blow.effect === "shove" || blow.effect === "grab") return `It is a ${blow.effect}`;
  const damage = isBlast(blow.item) ? "A blast" : `Damage ${poolText(damagePool(table, blow))}`;
  const others = blow.style.combined ? ", combined with any other hits," : "";
  return `${damage}${others} against Armor ${poolText(armorPool(table, unit, blow))}`;
}

export function forecast(
  table: Table,
  shares: ReadonlyArray<{ arm: Arm; mark: Mark }>,
  style: Style,
): Forecast | undefined {
  const [first] = shares;
  const item = first?.arm.items[0];
  if (!first || !item) return undefined;
  const blow = loadedBlow(table, blowOf(table, first.arm, item, first.mark, style));
  const { unit, effect } = blow;
  const foe = foeOf(blow);
  const harms = effect === "damage" || effect === "ram";
  return {
    lines: shares.map(({ arm, mark }) => ({ from: arm.from.id, to: isUnit(mark) ? mark.id : null })),
    blows: shares.reduce((blows, { arm, mark }) => blows + intentsOf(table, arm, mark).length, 0),
    item: blow.item.name,
    distance: hundredths(blow.distance),
    use: blow.item.use,
    skill: poolText(skillPool(table, unit, blow)),
    skillParts: skillBonus.explain(table, 0, { unit, foe, blow }).parts,
    damage: harms ? poolText(damagePool(table, blow)) : null,
    damageParts: harms ? damageBonus.explain(table, 0, { unit, blow }).parts : [],
    armor: foe && harms ? poolText(armorPool(table, foe, blow)) : null,
    toHit: hundredths(chanceToHit(table, blow)),
    toWound: foe && harms ? hundredths(chanceToWound(table, blow, foe)) : null,
  };
}
