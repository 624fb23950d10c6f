/** What one line of a forum post says. Its quotes and dashes are already plain. */
import { slug } from "../../../engine/names.ts";
import { costIn, type Label, type WrittenAbility } from "./units.ts";
import type { WrittenWeapon } from "./weapons.ts";

export type Column = Label | "gear" | "abilities";

const COLUMNS: Array<[Column, RegExp]> = [
  ["cost", /^(cost|cp|price)$/],
  ["skill", /^(skill|action)$/],
  ["move", /^(move|movement)$/],
  ["armor", /^(armou?r|av)$/],
  ["attacks", /^attacks?$/],
  ["hp", /^(hp|hit-points)$/],
  ["xcp", /^xcp$/],
  ["size", /^size$/],
  ["level", /^(structure-level|structure|level)$/],
  ["gear", /^(equipment|gear|weapons?)$/],
  ["abilities", /^(abilit(y|ies)|specialt(y|ies))$/],
];

export function columnNamed(word: string): Column | undefined {
  const id = slug(word);
  return COLUMNS.find(([, pattern]) => pattern.test(id))?.[0];
}

/** Between slashes, apart from those in brackets and in "1/2". */
function cellsOf(line: string): string[] {
  return line.split(/ ?(?:(?<!\b1)\/|\/(?!2\b)|\|) ?(?![^(]*\))/);
}

/** "Skill: 1d6", or a whole profile along one line, which its name may lead. */
export function statsIn(line: string): { name?: string; stats: Array<[Column, string]> } | undefined {
  const statOf = (cell: string): [Column, string] | undefined => {
    const [, word = "", marked, bare] =
      /^([a-z]+(?: level| points)?)(?: ?[:=-] ?(.*)| ((?:\d|d\d|½).*))$/i.exec(cell) ?? [];
    const column = columnNamed(word);
    if (column) return [column, marked ?? bare ?? ""];
    return /cps?$/i.test(cell) && costIn(cell) !== undefined ? ["cost", cell] : undefined;
  };
  const [first = "", ...others] = cellsOf(line).filter(Boolean);
  const [, name, rest = ""] =
    others.length > 0 && !statOf(first) ? (/^(.+?)(?::| -) (.*)$/.exec(first) ?? []) : [];
  const opening = statOf(name ? rest : first);
  if (!opening) return undefined;
  if (opening[0] === "gear" || opening[0] === "abilities") return { stats: [statOf(line) ?? opening] };
  // What follows a slash and is no statistic stays with the one before, which then cannot be read.
  const stats = [opening];
  for (const cell of others) {
    const [stat, last] = [statOf(cell), stats.at(-1)];
    if (stat) stats.push(stat);
    else if (last) last[1] += ` / ${cell}`;
  }
  return { name, stats };
}

/** "Thick Skull (+3CP)", and any words after it. Of a choice of costs, all are given. */
export function abilityIn(line: string): (WrittenAbility & { choices: string[] }) | undefined {
  const [, name, costs, text = ""] =
    /^([^()]{1,120}?) ?\( ?([-+]? ?[\d.]{1,6}(?: ?(?:cp)? ?\/ ?[-+]?[\d.]{1,6})*) ?cps? ?\)[ :.-]*(.*)$/i.exec(
      line,
    ) ?? [];
  const choices = costs?.replaceAll(" ", "").split("/") ?? [];
  const cost = costIn(choices[0] ?? "");
  return name && cost !== undefined ? { name, cost, text, choices } : undefined;
}

const WEAPON_FIELD =
  /^(use|ur|usage rating|shots|range|damage|dmg|cost)\b(?: ?[:=]| ?- (?=\S)| ?-(?=\w))? ?(.*)$/i;
const FIELDS: Record<string, string> = { ur: "use", "usage rating": "use", dmg: "damage" };

/** "Rivet Gun: Use - 3 / Shots 2 / Range - 9" / Damage - 1d6+2 / 8 CP" */
function weaponLine(line: string): WrittenWeapon | undefined {
  const [, name, rest] =
    /^([^:/]{1,120}?)(?::| -) ?((?:use|ur|usage|shots|range|damage|cost)\b.*)$/i.exec(line) ?? [];
  if (!name || !rest) return undefined;
  const fields = new Map<string, string>();
  const notes: string[] = [];
  for (const cell of cellsOf(rest)) {
    const [, word = "", value = ""] = WEAPON_FIELD.exec(cell) ?? [];
    const field = FIELDS[word.toLowerCase()] ?? word.toLowerCase();
    if (field && !fields.has(field)) fields.set(field, value);
    else if (!fields.has("cost") && (cell === "-" || costIn(cell) !== undefined)) fields.set("cost", cell);
    else if (cell) notes.push(cell);
  }
  if (!fields.has("damage") || fields.size < 2) return undefined;
  return weaponOf(name, fields, notes.join(" / "));
}

export function weaponOf(name: string, fields: ReadonlyMap<string, string>, note: string): WrittenWeapon {
  const price = fields.get("cost") ?? "";
  const cost = /^(-|free)$/i.test(price) ? 0 : costIn(price);
  const [use, shots, range, damage] = ["use", "shots", "range", "damage"].map((field) => fields.get(field));
  const unread = cost === undefined && price !== "" ? `Cost: ${price}. ` : "";
  return { name, use, shots, range, damage, cost, note: `${unread}${note}`.trim() };
}

const DICE = String.raw`\d*d\d*(?: ?[-+] ?\d+)?`;
const ROW = new RegExp(
  String.raw`^(.{1,120}?) (\d+(?:\.\d+)? ?cp|-) (\d+|-) (cc|-|(?:${DICE}|\d+) ?"?(?: \(?max \d+"?\)?)?) (-|(?:${DICE}|\d+|skill die(?: ?[-+] ?\d+)?)(?: ?exp\b)?)(?: (.*))?$`,
  "i",
);

/** A line of its own, or a row of the rulebook's table: Weapon, Cost, Use, Range, Damage and Notes. */
export function weaponIn(line: string): WrittenWeapon | undefined {
  const [, name, cost = "", use = "", range = "", damage = "", note = ""] =
    ROW.exec(line.replace(/ ?\| ?/g, " ").trim()) ?? [];
  const fields = new Map(Object.entries({ cost, use, range, damage }));
  return weaponLine(line) ?? (name ? weaponOf(name, fields, note === "-" ? "" : note) : undefined);
}

export function weaponField(heading: string): string | undefined {
  const word = WEAPON_FIELD.exec(heading)?.[1]?.toLowerCase();
  return word && (FIELDS[word] ?? word);
}
