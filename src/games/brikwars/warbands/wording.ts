/** A unit's figures in words, for cards, sheets and the ledger. */

import { signed } from "../../../engine/sentence.ts";
import { ABILITIES } from "../terms/ability-list.ts";
import { diceText } from "../terms/dice-sum.ts";
import type { Hatred, Item } from "../terms/profile.ts";
import { MAGIC_EFFECTS, type MagicEffect } from "./catalogue.ts";
import { gearName } from "./profile.ts";
import type { Magic, UnitEntry } from "./warband-file.ts";

export const EFFECT_TEXTS: Record<MagicEffect, (steps: number) => string> = {
  flight: (inches) => `${inches}" of flight`,
  skill: (steps) => `+${steps} Skill`,
  move: (steps) => `+${steps}" Move`,
  armor: (steps) => `+${steps} Armor`,
  attacks: (steps) => `+${steps} ${steps > 1 ? "Attacks" : "Attack"}`,
  damage: (steps) => `+${2 * steps} damage`,
  range: (steps) => `+${3 * steps}" range`,
  use: (steps) => `−${steps} Use`,
  shots: (steps) => `+${steps} ${steps > 1 ? "shots" : "shot"}`,
};

export function magicText(magic: Magic): string {
  const figures = MAGIC_EFFECTS.filter((effect) => magic[effect] > 0).map((effect) =>
    EFFECT_TEXTS[effect](magic[effect]),
  );
  return [...figures, ...magic.abilities.map((id) => ABILITIES[id].name)].join(" and ");
}

export function rangeText({ range, reach, thrown }: Item): string {
  if (range > 0) return `${range}"`;
  if (reach > 0) return "CC";
  return thrown ? `${diceText(thrown)}"` : "–";
}

export function damageText({ kind, damage, shots }: Item): string {
  if (kind === "tool") return "–";
  if (kind === "launcher") return "as loaded";
  const note = { shield: " parry", explosive: " blast", rocket: " blast", melee: "", gun: "" }[kind];
  return `${diceText(damage)}${note}${shots > 1 ? ` ×${shots}` : ""}`;
}

export function hatredText({ unit, warband, type }: Hatred): string {
  return `Hates ${type ? `all ${type}` : unit ? `${unit}${warband ? ` of ${warband}` : ""}` : warband}`;
}

/** What a unit's card says, and no rule enforces. */
export function unenforcedOn({ notes = [], gear }: UnitEntry): string[] {
  return [
    ...notes.map(
      ({ name, cost, text }) =>
        `${name}${cost === 0 ? "" : ` (${signed(cost)} CP)`}${text ? `: ${text}` : ""}`,
    ),
    ...gear.flatMap((piece) => (piece.note ? `${gearName(piece)}: ${piece.note}` : [])),
  ];
}
