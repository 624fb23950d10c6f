/** The army generator's JSON. It counts in a later edition's units, so everything is priced afresh. */

import { asTyped, recordsOf, textOf, wholeIn } from "../../../engine/content/loose.ts";
import type { Reader, Warn } from "../../../engine/contract/collecting.ts";
import { slug } from "../../../engine/names.ts";
import { type Fields, isFields } from "../../../engine/plain-data.ts";
import { parseDice } from "../terms/dice-sum.ts";
import { SIZED_WEAPONS } from "../warbands/catalogue.ts";
import type { Gear, UnitEntry } from "../warbands/warband-file.ts";
import { findsIn } from "./army.ts";
import { unitFrom, type WrittenAbility, type WrittenUnit } from "./units.ts";
import { gearNamed, inchesIn } from "./weapons.ts";

export const armyGenerator: Reader = {
  name: "BrikWars army generator",
  recognises: ({ data }) => isFields(data) && Array.isArray(data.squads),
  read({ data }, warn) {
    const { name, rules, squads } = data as Fields;
    warn("Its values are in Unit Inches, not CP, so each unit is priced afresh.");
    const entries = recordsOf("squads", squads).flatMap((squad) =>
      recordsOf("units", squad.units).map((unit) => ({
        name: nameOf(unit),
        squad: textOf(squad.name),
        read: (tell: Warn) => unitOf(unit, tell),
      })),
    );
    const summary = words(rules) && `Not enforced: ${words(rules)}`;
    return findsIn({ name: textOf(name) || "Unnamed army", summary, entries });
  },
};

const nameOf = (unit: Fields): string => textOf(unit.name) || "Unnamed unit";
const words = (value: unknown): string => asTyped(textOf(value));

function unitOf(unit: Fields, warn: Warn): UnitEntry {
  const notes: WrittenAbility[] = [];
  const note = (name: string, ...parts: unknown[]): void => {
    notes.push({ name, text: parts.map(words).filter(Boolean).join(" ") });
  };
  /** These are free text, so one that is no figure is kept as it is. */
  const figure = (title: string, value: unknown, parse: (text: string) => unknown): string | undefined => {
    if (words(value) === "" || parse(words(value)) !== undefined) return words(value);
    warn(`Its ${title}, "${words(value)}", is no figure, so it has the usual one.`);
    note(title, value);
    return undefined;
  };
  const isCreation = unit.isMinifigure === false || unit.isMinifigure === "false";
  const stats = {
    skill: figure("Action", unit.action, parseDice),
    armor: figure("Armor", unit.armor, parseDice),
    move: figure("Move", unit.move, inchesIn),
    size: figure("Size", unit.size, inchesIn),
  };
  const weapons = recordsOf("weapons", unit.weapons).map(weaponOf);
  for (const { type, size, notes: text, remark } of recordsOf("equipment", unit.equipment)) {
    const name = textOf(type) || "Equipment";
    if (gearNamed(name)) weapons.push({ name, note: [text, remark].map(words).join(" ").trim() });
    else note(name, words(size) && `Size ${words(size)}.`, text, remark);
  }
  for (const { name, description } of recordsOf("specialties", unit.specialties))
    note(textOf(name) || "Specialty", description);
  for (const { die, element, genre, cliche } of recordsOf("magik", unit.magik))
    note("Magik", die, element, genre, cliche);
  if (unit.hasDeflection === true) note("Deflection");
  if (Number(unit.power) > 1) note("Power", unit.power);
  if (words(unit.custom_notes)) note("Note", unit.custom_notes);
  const count = wholeIn(unit.unit_number) || 1;
  if (words(unit.unit_number) && count !== Number(unit.unit_number))
    warn(`Its number, "${words(unit.unit_number)}", counts as 1.`);
  return { ...unitFrom({ name: nameOf(unit), isCreation, stats, abilities: notes, weapons }, warn), count };
}

/** What each of the generator's types is made from here. */
const TYPES: Array<[RegExp, item: string]> = [
  [/shield/, "shield"],
  [/^tool$/, "tool"],
  [/explosive/, "explosive"],
  [/^(rocket|bazooka)$/, "rocket"],
  [/^launcher$/, "launcher"],
  [/^melee-weapon$/, "melee"],
  [/^heavy-weapon$/, "heavy-weapon"],
  [/^two-handed-weapon$/, "two-handed-weapon"],
  [/^long-ranged-weapon$/, "long-ranged"],
  [/gun|cannon|flame/, "gun"],
];
/** The types that have no rules of their own. */
const EXACT = /^(gun|melee-\w+|tool|explosive|rocket|launcher|\w+(-\w+)?-weapon)$/;
const SMALLEST: Record<string, string> = { gun: "short-ranged", melee: "hand-weapon" };

function weaponOf(weapon: Fields): WrittenUnit["weapons"][number] {
  const type = slug(textOf(weapon.type));
  const item = TYPES.find(([pattern]) => pattern.test(type))?.[1];
  const size = item && item in SIZED_WEAPONS ? Math.ceil(Number(weapon.size)) || 1 : 1;
  const made: Pick<Gear, "item" | "size"> | undefined = item
    ? { item: (size === 1 && SMALLEST[item]) || item, size }
    : undefined;
  return {
    name: textOf(weapon.name) || textOf(weapon.type) || "Weapon",
    made,
    count: wholeIn(weapon.amount) || 1,
    use: words(weapon.use),
    range: words(weapon.range),
    damage: words(weapon.damage),
    note: type === "" || EXACT.test(type) ? "" : `Whatever is special about a ${textOf(weapon.type)}.`,
  };
}
