import { memory, type Seat } from "../../../engine/table.ts";
import type { Scene } from "../model/state.ts";

/** What the themed-team rules remember, apart from those rules so that the board can read it. */

export interface Theme {
  /** A slug. */
  keyword: string;
  name: string;
  generic: boolean;
  /** How many of the starting force had the keyword at set-up. */
  members: number;
}

export interface RerollLimits {
  "max-uses": number;
  edition: string;
}

export const themes = memory<Record<Seat, Theme>>("themed-team");
export const rerollsSpent = memory<Record<Seat, number>>("themed-rerolls");

export function themeOf({ state }: Scene, seat: Seat): Theme | undefined {
  return themes.read(state)?.[seat];
}

/** A side's team rerolls, under these settings of `themed-rerolls`. */
export function teamRerolls(scene: Scene, seat: Seat, limits: RerollLimits): { left: number; total: number } {
  const theme = themeOf(scene, seat);
  const byPoints = limits.edition === "2014" ? Math.floor(scene.content.scenario.points / 100) : Infinity;
  const total = theme && !theme.generic ? Math.min(theme.members, limits["max-uses"], byPoints) : 0;
  return { total, left: Math.max(0, total - (rerollsSpent.read(scene.state)?.[seat] ?? 0)) };
}
