/** The BBCode in which forums show a dial. Unknown tags, letter case and line breaks count for nothing. */

import { asTyped, quoted, textOf, wholeOf } from "../../../engine/content/loose.ts";
import type { Reader, Warn } from "../../../engine/contract/collecting.ts";
import { InputError } from "../../../engine/errors.ts";
import { slug } from "../../../engine/names.ts";
import type { Fields } from "../../../engine/plain-data.ts";
import { STATS, type Stat } from "../../clix/dial.ts";
import { POWER_IDS, POWERS } from "../terms/powers.ts";
import { figureFrom, type PrintedClick } from "./printed.ts";
import type { PrintedText } from "./texts.ts";

const TAG = /\[\/?[a-z*][^[\]\n]{0,200}\]/gi;
const LABEL = /\b(team|range|points|keywords)\s?:\s{0,9}(?:\[\/?\w+[^[\]]{0,40}\]\s{0,9}){0,4}/gi;
const BOLD = /\[b\]((?:(?!\[\/?b\]).){1,300})\[\/b\]/gis;

function plain(code: string): string {
  return textOf(code.replace(TAG, " "));
}

export const forumCode: Reader = {
  name: "forum dial code",
  recognises: ({ text, data }) => data === undefined && /\[dial\]|\[click\]/i.test(text),
  *read({ text }) {
    const [first = "", ...parts] = text.split(/\[dial\]/i);
    if (parts.length === 0) throw new InputError("This has clicks, but no [dial] before them.");
    let [header, line] = [first, 1];
    for (const [at, part] of parts.entries()) {
      const end = part.search(/\[\/dial\]/i);
      const after = end < 0 ? "" : part.slice(end + "[/dial]".length);
      const cut = at === parts.length - 1 ? after.length : nextHeaderIn(after);
      const unit = {
        ...headerOf(header),
        dial: end < 0 ? undefined : part.slice(0, end),
        below: after.slice(0, cut),
      };
      line += (at === 0 ? first : (parts[at - 1] ?? "")).split("\n").length - 1;
      const name = unit.name || `Dial ${at + 1}`;
      yield {
        kind: "figures",
        id: slug(unit.id) || undefined,
        name,
        line,
        read: (warn) => figureOf(unit, warn),
      };
      header = after.slice(cut);
    }
  },
};

/** Between two dials come one's card text and the other's header, which starts at the name before its labels. */
function nextHeaderIn(code: string): number {
  const last = new Map([...code.matchAll(LABEL)].map((found) => [found[1]?.toLowerCase(), found.index]));
  const before = code.slice(0, Math.min(code.length, ...last.values()));
  const name = [...before.matchAll(BOLD)].at(-1);
  return name?.index ?? before.trimEnd().lastIndexOf("\n") + 1;
}

interface Header {
  id: string;
  name: string;
  labels: Map<string, string>;
}

function headerOf(code: string): Header {
  const found = [...code.matchAll(LABEL)];
  const labels = found.map(({ 0: lead, 1: label = "", index }, at): [string, string] => {
    const value = code.slice(index + lead.length, found[at + 1]?.index);
    return [
      label.toLowerCase(),
      plain(value.split(/\[b\]$/i.test(lead.trim()) ? /\[\/b\]/i : /\[\/b\]|\n/i)[0] ?? ""),
    ];
  });
  const top = code.slice(0, found[0]?.index);
  const title = plain([...top.matchAll(BOLD)][0]?.[1] ?? top.split("\n").findLast(plain) ?? "");
  const [, id = "", name = title] = /^([a-z][a-z\d]{0,9}-?[a-z]?\d{3}[a-z\d.]{0,4}) (.+)$/i.exec(title) ?? [];
  return { id, name, labels: new Map(labels) };
}

function figureOf(
  { id, name, labels, dial, below }: Header & { dial?: string; below: string },
  warn: Warn,
): Fields {
  if (dial === undefined) throw new InputError("Its dial is cut short: there is no [/dial].");
  const [points, reach, team = ""] = [labels.get("points"), labels.get("range"), labels.get("team")];
  if (reach === undefined) warn('It has no "Range:" line, so its range is taken to be 0.');
  const [range, ...bolts] = (reach ?? "0").split(/:\s?bolt:?/i);
  const clicks = clicksIn(dial);
  const hasWhiteSlot = clicks.some(({ slots }) => slots.some(({ power }) => power === "special"));
  return figureFrom(
    {
      name,
      set: id,
      costs: points?.split("/").map((cost) => wholeOf("cost", cost.replace(/p(oin)?ts?\.?$/i, ""))) ?? [],
      range: wholeOf("range", range),
      targets: bolts.length,
      keywords: namesIn(labels.get("keywords") ?? ""),
      teams: namesIn(team),
      marks: [...dial.matchAll(/\[icon\]\s*(?:([madg])\s?[-–]\s?)?([^[]*)/gi)].map(([, slot, mark = ""]) =>
        // The forum draws a colossal's damage as a fist.
        /^g$/i.test(slot ?? "") && slug(mark) === "fist" ? "colossal" : mark,
      ),
      movement: [],
      targeting: [],
      texts: textsIn(below, hasWhiteSlot),
      clicks,
    },
    warn,
  );
}

function namesIn(list: string): string[] {
  return list.split(/[,;]/).flatMap((name) => (/^(none)?$/i.test(textOf(name)) ? [] : textOf(name)));
}

function clicksIn(dial: string): PrintedClick[] {
  const [before = "", ...clicks] = dial.split(/\[click\b[^\]]{0,40}\]/i);
  if (/\[slot/i.test(before)) throw new InputError("Its dial has a slot outside any [click].");
  return clicks.flatMap((click, at) => {
    const slots = click
      .split(/\[slot\b/i)
      .slice(1)
      .map((slot) => {
        const [, colour = "", inside = ""] = /^\s*=?([^\]]*)\](.*)$/s.exec(slot) ?? [];
        return { colour: slug(colour).replaceAll("-", ""), value: plain(inside) };
      });
    const isKo = ({ colour, value }: (typeof slots)[number]): boolean =>
      colour === "ko" || /^(ko)?$/i.test(value);
    if (slots.length !== STATS.length)
      throw new InputError(`Its click ${at + 1} has ${slots.length} slots, not 4.`);
    if (slots.every(isKo)) return [];
    if (slots.some(isKo)) throw new InputError(`Its click ${at + 1} is only partly a KO.`);
    const powered = slots.map(({ colour, value }, column) => ({
      value,
      power: powerOf(colour, STATS[column] as Stat),
    }));
    return { number: at + 1, isStart: false, slots: powered };
  });
}

const COLOUR_WORDS: Record<string, string> = { blue: "lightblue", dblue: "darkblue", grey: "gray" };

function powerOf(word: string, stat: Stat): string {
  if (word === "special") return word;
  if (["none", "white", ""].includes(word)) return "";
  const colour = COLOUR_WORDS[word] ?? word;
  const power = POWER_IDS.find(
    (id) => POWERS[id].slot === stat && POWERS[id].colour.replace(" ", "") === colour,
  );
  if (power) return power;
  throw new InputError(`Its dial has a slot of the colour ${quoted(word)}, which no power has.`);
}

const SORT =
  /^[-*• ]*[(:]?(speed|movement|attack|defen[sc]e|damage|trait|special|star)(?: power)?(?:\)|:| -) ?:? ?/i;
const SORTS: Record<string, string> = {
  movement: "speed",
  defence: "defense",
  special: "trait",
  star: "trait",
};

/** A line is "(Speed) Name: text". One that does not say its sort is a trait only if no slot could hold it. */
function textsIn(code: string, hasWhiteSlot: boolean): PrintedText[] {
  const texts: PrintedText[] = [];
  for (const line of code.split(/\n|(?=\((?:speed|attack|defen[sc]e|damage|trait|special)\) ?\[b\])/i)) {
    const words = plain(line).replace(/ ([:.,])/g, "$1");
    if (/^`*$/.test(words)) continue;
    const [lead = "", said] = SORT.exec(asTyped(words)) ?? [];
    const [, name = "", text = words.slice(lead.length)] =
      /^([^:]{1,120}): ?(.*)$/.exec(words.slice(lead.length)) ?? [];
    const previous = texts.at(-1);
    const sort = said?.toLowerCase();
    // "Special" may mean a trait or a special power.
    const isUnsure = hasWhiteSlot && (sort === undefined || sort === "special");
    if (previous && sort === undefined && !/\[b\]/i.test(line))
      previous.text = `${previous.text} ${words}`.trim();
    else texts.push({ type: isUnsure ? "" : (SORTS[sort ?? "special"] ?? sort ?? ""), name, text });
  }
  return texts;
}
