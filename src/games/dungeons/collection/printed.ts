/** A Mage Knight figure as other people's files describe it, and how that becomes one of ours. */

import { clipped } from "../../../engine/content/loose.ts";
import type { Warn } from "../../../engine/contract/collecting.ts";
import { InputError } from "../../../engine/errors.ts";
import { slug } from "../../../engine/names.ts";
import type { Fields } from "../../../engine/plain-data.ts";
import { counted } from "../../../engine/sentence.ts";
import { STATS } from "../../clix/dial.ts";
import { abilityField } from "../files/figure-file.ts";
import { ABILITIES, type AbilityId } from "../terms/abilities.ts";
import { costsFromFirst, TOP_LEVEL } from "../terms/levels.ts";

export const SKULL = "dead";

export interface PrintedClick {
  /** Counts from 0. */
  number: number;
  /** Null for a skull. */
  values: number[] | null;
  /** For each slot, the name of its ability, or nothing. */
  abilities: string[];
}

export interface Printed {
  name: string;
  /** Its set, number and rank. */
  origin: string[];
  factions: string[];
  cost: number;
  /** Which of a Hero's levels that cost is for. */
  costLevel: "first" | "top";
  range: number;
  arrows: number;
  mounted: boolean;
  clicks: PrintedClick[];
}

export function figureFrom(printed: Printed, warn: Warn): Fields {
  const { name, factions, cost } = printed;
  if (name === "") throw new InputError("It has no name.");
  const notes = new Set<string>();
  const clicks = liveClicks(printed.clicks, warn, notes);
  const dial = clicks.map((click) => slotsOf(click, notes, warn));
  const belongs = (faction: string): boolean => factions.some((each) => slug(each).includes(faction));
  let kind = belongs("hero") ? "hero" : belongs("mage-spawn") ? "spawn" : "warrior";
  if (kind === "hero" && dial.length < TOP_LEVEL) {
    kind = "warrior";
    warn(
      `It is a Hero with only ${counted(dial.length, "click")}, too few for five levels, so it has no levels.`,
    );
  }
  const isFromFirst = kind === "hero" && printed.costLevel === "first";
  if (isFromFirst) warn("The file gives only its level 1 cost, so the other four are estimates.");
  return {
    name: clipped(name),
    summary: clipped(
      [printed.origin.filter(Boolean).join(" "), ...factions].filter(Boolean).join(", "),
      2000,
    ),
    kind,
    points: isFromFirst ? costsFromFirst(cost) : cost,
    range: printed.range,
    arrows: Math.max(1, printed.arrows),
    mounted: printed.mounted,
    // Necromancy goes by these words in a figure's name.
    tags: ["Zombie", "Skeleton"].filter((word) => slug(name).split("-").includes(slug(word))),
    start: Math.max(0, clicks.findIndex(isStart)),
    ...(notes.size > 0 && { notes: [...notes] }),
    dial,
  };
}

function isStart({ abilities }: PrintedClick): boolean {
  return abilities.some((ability) => slug(ability) === "starting-position");
}

/** The clicks between the skulls on either side of where it starts. */
function liveClicks(written: readonly PrintedClick[], warn: Warn, notes: Set<string>): PrintedClick[] {
  const all = written.toSorted((a, b) => a.number - b.number);
  const twice = all.find(({ number }, at) => all[at - 1]?.number === number);
  if (twice) throw new InputError(`Its dial has click ${twice.number} twice.`);
  const live = all.filter(({ values }) => values !== null);
  const start = live.find(isStart) ?? live[0];
  if (!start) throw new InputError("Its dial has no live click.");
  const skulls = all.filter(({ values }) => values === null).map(({ number }) => number);
  const from = skulls.findLast((number) => number < start.number) ?? -1;
  const to = skulls.find((number) => number > start.number) ?? Number.POSITIVE_INFINITY;
  const clicks = live.filter(({ number }) => number > from && number < to);
  const gap = clicks.findIndex(({ number }, at) => number !== from + 1 + at);
  if (gap >= 0) warn(`The file has no click ${from + 1 + gap}, so the later ones move up.`);
  for (const { number, values } of live.filter((click) => !clicks.includes(click))) {
    const text = `Its click ${number} (${values?.join(", ")}) lies beyond a skull, and is not played.`;
    warn(text);
    notes.add(text);
  }
  return clicks;
}

const known = new Map<string, AbilityId | undefined>([["force-march", "forced-march"]]);

function abilityNamed(name: string): AbilityId | undefined {
  const id = slug(name);
  if (id === "") return undefined;
  const ability = known.get(id) ?? abilityField.safeParse(id).data;
  if (ability) known.set(id, ability);
  return ability;
}

function slotsOf({ number, values, abilities }: PrintedClick, notes: Set<string>, warn: Warn): string[] {
  const slots = STATS.map((stat, at) => {
    const ability = abilityNamed(abilities[at] ?? "");
    return ability && ABILITIES[ability].slot === stat ? ability : undefined;
  });
  for (const [at, name] of abilities.entries()) {
    if (slots[at] === abilityNamed(name) && (slots[at] || ["", "starting-position"].includes(slug(name))))
      continue;
    const ability = abilityNamed(name);
    const home = ability ? STATS.indexOf(ABILITIES[ability].slot) : -1;
    if (slug(name) === SKULL) {
      warn(`Its click ${number} is alive but has a skull in one slot, which is read as no ability.`);
    } else if (ability && (slots[home] ?? ability) === ability) {
      slots[home] = ability;
      warn(
        `${ABILITIES[ability].name} is moved from its ${STATS[at]} slot to ${STATS[home]}, where it belongs.`,
      );
    } else {
      warn(`Its ${STATS[at]} ability "${clipped(name)}" is not enforced.`);
      notes.add(`${clipped(name)} in the ${STATS[at]} slot of click ${number}.`);
    }
  }
  return slots.map((ability, at) => `${values?.[at]} ${ability ?? ""}`.trim());
}
