/** A weapon as players write one down, and the piece of gear that has its figures. */

import { clipped, quoted } from "../../../engine/content/loose.ts";
import type { Warn } from "../../../engine/contract/collecting.ts";
import { InputError } from "../../../engine/errors.ts";
import { matchName } from "../../../engine/names.ts";
import { average } from "../terms/chances.ts";
import { type DiceSum, d, diceText, parseDice, raised } from "../terms/dice-sum.ts";
import type { Item } from "../terms/profile.ts";
import { BODY_ARMOR, GEAR_IDS, UPGRADE_COSTS } from "../warbands/catalogue.ts";
import { gearCost } from "../warbands/price.ts";
import { plainGear } from "../warbands/profile.ts";
import { isWeapon } from "../warbands/rules/weapons.ts";
import { type Gear, plainPiece } from "../warbands/warband-file.ts";

/** Whatever is not given is as the price list has it. */
export interface WrittenWeapon {
  name: string;
  /** What it is made from, where the file says. */
  made?: Pick<Gear, "item" | "size">;
  use?: string;
  shots?: string;
  range?: string;
  damage?: string;
  cost?: number;
  note?: string;
}

export function gearNamed(name: string): string | undefined {
  const singular = name.replace(/ weapons?$|s$/i, "");
  return [name, singular, `${singular} weapon`].map((each) => matchName(each, GEAR_IDS)).find(Boolean);
}

export function inchesIn(text: string): number | undefined {
  const [, number] = /^(\d{1,3}(?:\.\d+)?) ?(?:"|''|in(?:ch(?:es)?)?\.?)?$/i.exec(text.trim()) ?? [];
  return number === undefined ? undefined : Number(number);
}

const isNone = (text = ""): boolean => /^(-*|none|n\/a)$/i.test(text.trim());

interface Figures {
  use?: number;
  shots?: number;
  range?: number;
  thrown?: DiceSum;
  damage?: DiceSum;
  isBlast: boolean;
}

function figuresOf(weapon: WrittenWeapon, skill: DiceSum, note: Warn): Figures {
  const whole = (what: string, text = ""): number | undefined => {
    if (isNone(text)) return undefined;
    if (/^\d{1,3}$/.test(text.trim())) return Number(text);
    throw new InputError(`The ${what} of ${weapon.name} must be a whole number, not ${quoted(text)}.`);
  };
  const [, reach = "", most] = /^(.*?)[ ,(]*(max\b[^)]*)?\)?$/i.exec(weapon.range?.trim() ?? "") ?? [];
  if (most) note(`Range: ${most}.`);
  const range = /^(cc|melee|close( combat)?)$/i.test(reach) ? 0 : inchesIn(reach);
  const thrown = range === undefined ? parseDice(reach.replace(/^thrown|"/gi, "")) : undefined;
  if (range === undefined && !thrown && !isNone(reach)) note(`Range: ${reach}.`);

  const [, dice = "", blast] = /^(.*?) ?(exp(?:l\w*)?\.?)?$/i.exec(weapon.damage?.trim() ?? "") ?? [];
  const [bySkill, plus = "0"] = /^(?:skill|action)(?: die)? ?([-+] ?\d{1,2})?$/i.exec(dice) ?? [];
  const damage = bySkill ? raised(d(1, skill.sides), Number(plus.replace(" ", ""))) : parseDice(dice);
  if (bySkill && damage) note(`Damage: ${dice}, which plays as ${diceText(damage)} whoever holds it.`);
  if (!damage && !isNone(dice)) note(`Damage: ${dice}.`);
  return {
    use: whole("Use", weapon.use),
    shots: whole("Shots", weapon.shots),
    range,
    thrown,
    damage,
    isBlast: !!blast,
  };
}

/** The piece on the price list that it is most like. */
function nearest(
  name: string,
  letter: string,
  { range, thrown, damage, isBlast }: Figures,
): Pick<Gear, "item" | "size"> {
  if (isBlast)
    return { item: range ? "rocket" : "explosive", size: range ? Math.min(20, damage?.count || 1) : 1 };
  const named = gearNamed(name);
  const fits =
    named === BODY_ARMOR.id ||
    range === undefined ||
    !!range === !!(named && plainGear(plainPiece(named)).item.range);
  const made = (item: string): Pick<Gear, "item" | "size"> => ({ item, size: 1 });
  if (named && fits) return made(named);
  if (range) return made(range > 6 ? "long-ranged" : "short-ranged");
  if (!damage) return made(/shield/i.test(name) ? "shield" : /armou?r/i.test(name) ? BODY_ARMOR.id : "tool");
  const heft = letter || (thrown || average(damage) <= 4.5 ? "S" : average(damage) < 7 ? "M" : "L");
  return made({ S: "hand-weapon", M: "heavy-weapon" }[heft.toUpperCase()] ?? "two-handed-weapon");
}

/** What the upgrade chart would ask for the gain, in whole steps. */
function chartCost(from: Item, to: Pick<Item, "use" | "shots" | "range" | "damage">): number {
  const steps = (gain: number): number => Math.max(0, Math.ceil(gain));
  return (
    steps((average(to.damage) - average(from.damage)) / 2) * UPGRADE_COSTS.damage +
    steps((to.range - from.range) / 3) * UPGRADE_COSTS.range +
    steps(from.use - to.use) * UPGRADE_COSTS.use +
    steps(to.shots - from.shots) * UPGRADE_COSTS.shots
  );
}

export function gearFrom(weapon: WrittenWeapon, warn: Warn, skill = d(1, 6)): Gear {
  const [, name = "", letter = ""] = /^(.*?) ?(?:\(([SML])\))?$/i.exec(weapon.name) ?? [];
  if (name === "") throw new InputError("A weapon has no name.");
  const notes = weapon.note ? [weapon.note] : [];
  const note: Warn = (text) => {
    notes.push(text);
    warn(`This of ${name} is not enforced as written. ${text}`);
  };
  const figures = figuresOf(weapon, skill, note);
  const { item: id, size } = weapon.made ?? nearest(name, letter, figures);
  const piece: Gear = { ...plainPiece(id), size, name: clipped(name) };
  let price = gearCost(piece, {});
  if (isWeapon(piece)) {
    const { item } = plainGear(piece);
    const { use = item.use, shots = item.shots, range = item.range, damage = item.damage, thrown } = figures;
    if (thrown && diceText(thrown) !== (item.thrown && diceText(item.thrown)))
      note(`Range: ${diceText(thrown)}".`);
    price += chartCost(item, { use, shots, range, damage });
    if (
      `${[use, shots, range, diceText(damage)]}` !==
      `${[item.use, item.shots, item.range, diceText(item.damage)]}`
    )
      piece.custom = { cost: weapon.cost ?? price, use, shots, range, damage: diceText(damage) };
  } else if (id === "tool" && !gearNamed(name)) {
    warn(`${name} does no damage that can be read, and is carried as a tool.`);
  }
  if (weapon.cost !== undefined && weapon.cost !== price) {
    const kept = piece.custom ? "That is kept, though the upgrade chart makes it" : "It is priced here at";
    warn(`${name} is declared at ${weapon.cost} CP. ${kept} ${price}.`);
  }
  return notes.length > 0 ? { ...piece, note: clipped(notes.join(" "), 2000) } : piece;
}
