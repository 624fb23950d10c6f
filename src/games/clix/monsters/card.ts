/** What a monster's dial and card show. `flipped` means that the card's other side is up. */
import { slug } from "../../../engine/names.ts";
import type { Click } from "../dial.ts";
import type { MonsterFile, MonsterSlot } from "./monster-file.ts";
import type { MonsterPowerId } from "./powers.ts";

/** What a frenzy's attack has in place of its damage value. */
export const FRENZY_DAMAGE = 1;

/** The dial, with each power as that side of the card defines it. */
export function dialFor(monster: MonsterFile, flipped: boolean): Array<Click<MonsterSlot>> {
  const swaps = flipped ? monster["other-side"]?.swaps : undefined;
  if (!swaps) return monster.dial;
  const swapped = (slot: MonsterSlot): MonsterSlot =>
    slot.power ? { ...slot, power: swaps[slot.power] ?? slot.power } : slot;
  return monster.dial.map((click) => click.map(swapped) as Click<MonsterSlot>);
}

export function listedOnCard<Field extends "classes" | "continuous" | "hourglass-powers">(
  monster: MonsterFile,
  flipped: boolean,
  field: Field,
): MonsterFile[Field] {
  return [...monster[field], ...((flipped && monster["other-side"]?.[field]) || [])] as MonsterFile[Field];
}

export function showsHourglass(click: Click<MonsterSlot>): boolean {
  return click.some(({ hourglass }) => hourglass);
}

/** The number of the Insanity that a click shows, or 0. */
export function insanityOn(click: Click<MonsterSlot>): number {
  let needed = 0;
  for (const { insanity = 0 } of click) needed = Math.max(needed, insanity);
  return needed;
}

/** Its powers on a click, counted from 1. Cabal powers are not among them, since they depend on its friends. */
export function powersOn(monster: MonsterFile, flipped: boolean, click: number): MonsterPowerId[] {
  const showing = dialFor(monster, flipped)[click - 1];
  if (!showing) return [];
  return [
    ...new Set([
      ...showing.flatMap(({ power }) => power ?? []),
      ...listedOnCard(monster, flipped, "continuous"),
      ...(showsHourglass(showing) ? listedOnCard(monster, flipped, "hourglass-powers") : []),
    ]),
  ];
}

export function hasClass(monster: MonsterFile, flipped: boolean, wanted: string): boolean {
  return listedOnCard(monster, flipped, "classes").some((name) => slug(name) === slug(wanted));
}

/** Guardians rescue victims; all other monsters slay them. */
export function rescues(monster: MonsterFile, flipped: boolean): boolean {
  return hasClass(monster, flipped, "guardian");
}

export function flipsOn(monster: MonsterFile, deed: "victim" | "kill"): boolean {
  const when = monster["other-side"]?.when;
  return when === deed || when === "victim-or-kill";
}
