/** One line of an army list, such as "4x Watchman (4) w/ Long-Ranged (5) = 36". */
import type { Warn } from "../../../engine/contract/collecting.ts";
import { InputError } from "../../../engine/errors.ts";
import { sum } from "../../../engine/lists.ts";
import { matchName } from "../../../engine/names.ts";
import { STOCK_UNITS } from "../warbands/catalogue.ts";
import type { UnitEntry } from "../warbands/warband-file.ts";
import { abilityNamed, unitFrom, type WrittenUnit } from "./units.ts";
import { gearNamed, type WrittenWeapon } from "./weapons.ts";

const NUMBER = String.raw`\d{1,6}(?:\.\d+)?`;
const TOTAL = new RegExp(`= ?(${NUMBER}) ?(?:cps?)?\\.?$`, "i");
const COST = new RegExp(
  String.raw`^(.*?) ?(?:\( ?([-+]?${NUMBER}) ?(?:cps?)?(?: ea(?:ch|\.)?)? ?\)| ([-+]?${NUMBER}) ?(?:cps?)?)$`,
  "i",
);
const COUNTS = [/^(\d+) ?[x×](?![a-z])/i, /^\((\d+)\)/, /(?<![a-z])[x×] ?(\d+)\b/i];
const STOCKS = Object.keys(STOCK_UNITS) as Array<UnitEntry["stock"]>;

export function isEntry(line: string): boolean {
  return (
    TOTAL.test(line) ||
    COUNTS.slice(0, 2).some((count) => count.test(line)) ||
    /\(\d+ ?(cps?)?\) ?(w\/|x ?\d|,|$)|^[^.]{1,60} x\d+\b[^.]*$/i.test(line)
  );
}

interface Part {
  name: string;
  cost?: number;
  count: number;
}

function partOf(text: string): Part {
  const count = COUNTS.map((pattern) => pattern.exec(text)).find(Boolean);
  const rest = text
    .replace(count?.[0] ?? "", " ")
    .replace(/ +/g, " ")
    .trim();
  const [, name = rest, bracketed, bare] = COST.exec(rest) ?? [];
  const cost = bracketed ?? bare;
  return { name, cost: cost === undefined ? undefined : Number(cost), count: Number(count?.[1] ?? 1) };
}

/** The unit first, and then what it has. Brackets after its name may hold a list of their own. */
function partsIn(line: string): { head: Part; parts: Part[]; total?: number } {
  const total = TOTAL.exec(line);
  const [first = "", ...others] = line
    .slice(0, total?.index)
    .split(/(?:,|;| w\/| with | and | & | \+ )(?![^(]*\))/i)
    .map((each) => each.trim())
    .filter(Boolean);
  const list = /\(([^()]*[a-z]{3}[^()]*)\)/i.exec(first.replace(/ ea(ch)?\)/i, ")"));
  const inner = list?.[1]?.split(/[,;]| \+ /).map((each) => each.trim()) ?? [];
  const head = partOf(first.replace(list?.[0] ?? "", ""));
  // "Watchman (4) (4)" gives a count and then a cost.
  const [, name, count] = /^(.*?) ?\((\d+)\)$/.exec(head.name) ?? [];
  return {
    head: name === undefined ? head : { ...head, name, count: Number(count) },
    parts: [...inner, ...others].filter(Boolean).map(partOf),
    total: total ? Number(total[1]) : undefined,
  };
}

export function entryName(line: string): string {
  return partsIn(line).head.name || line;
}

/** What the same text has described in full. */
export interface Described {
  units: readonly WrittenUnit[];
  weapons: readonly WrittenWeapon[];
}

function named<T extends { name: string }>(name: string, things: readonly T[]): T | undefined {
  return things.find((thing) =>
    matchName(name, [thing.name, `${thing.name}s`, thing.name.replace(/ \(\w\)$/, "")]),
  );
}

/** Gives a unit something that a list only names. */
function equip(unit: WrittenUnit, { name, cost, count }: Part, described: Described, warn: Warn): void {
  const weapon = named(name, described.weapons);
  if (weapon || gearNamed(name)) unit.weapons.push({ name, cost, ...weapon, count });
  else unit.abilities.push({ name, cost: cost && cost * count, text: "" });
  if (!weapon && !gearNamed(name) && !abilityNamed(name))
    warn(`"${name}" is no weapon or ability that is known, so it is kept as a note.`);
}

export function equipAll(unit: WrittenUnit, list: string, described: Described, warn: Warn): void {
  const names = list.split(/[,;]/).map((each) => each.trim());
  for (const name of names.filter((each) => !/^(-*|none)$/i.test(each)))
    equip(unit, partOf(name), described, warn);
}

export function entryFrom(line: string, described: Described, warn: Warn): UnitEntry {
  const { head, parts, total } = partsIn(line);
  const stockOf = (name: string): UnitEntry["stock"] | undefined =>
    matchName(name.replace(/e?s$/i, ""), STOCKS) ?? matchName(name.replace(/s$/i, ""), STOCKS);
  const isBody = ({ name }: Part): boolean => Boolean(stockOf(name) ?? named(name, described.units));
  const body = head.cost === undefined && parts[0] && isBody(parts[0]) && !isBody(head) ? parts[0] : head;
  const extras = parts.filter((part) => part !== body);
  const model = named(body.name, described.units);
  const unit: WrittenUnit = {
    ...model,
    name: head.name,
    stock: model ? undefined : stockOf(body.name),
    stats: { ...model?.stats, cost: undefined },
    abilities: [...(model?.abilities ?? [])],
    weapons: (model?.weapons ?? []).filter((weapon) => !extras.some(({ name }) => named(name, [weapon]))),
  };
  for (const part of extras) equip(unit, part, described, warn);

  let { count } = head;
  const gear = sum(extras.map((part) => (part.cost ?? 0) * part.count));
  let each = body.cost === undefined ? undefined : body.cost + gear;
  const plain = STOCK_UNITS[unit.stock ?? "minifig"].cost + gear;
  if (count === 1 && body.cost && total !== each && total === body.cost * plain) {
    [count, each] = [body.cost, plain];
    warn(`Going by its total, "(${count})" is how many there are, not what one costs.`);
  }
  if (count === 0) throw new InputError("There must be at least one of it.");
  if (each !== undefined && total !== undefined && count * each !== total)
    warn(`Its line adds up to ${count * each}, not ${total}.`);
  const declared = each ?? (total && total / count);
  if (declared !== undefined) unit.stats.cost = String(Math.round(declared * 100) / 100);
  return { ...unitFrom(unit, warn), count };
}
