import type { ComponentType } from "react";
import type { Listed } from "../collection/api.ts";
import type { FigureLook } from "../collection/contract.ts";
import type { KindForm } from "../workshop/contract.ts";

/** One way for a figure to join a force. */
export interface Offer {
  label: string;
  /** The field of the force that it goes in. */
  list: string;
  /** As a force file would have it. Left out, the figure is written in place. */
  member?: unknown;
}

/** One line of a force, as far as can be told without the server. */
interface MemberLine {
  name: string;
  cost: number;
  detail?: string;
}

/** How one game's forces are built. The form has every field but the name, the build total and the lists. */
export interface ForceKit extends KindForm {
  /** The titles of its lists of figures, by field. */
  lists: Record<string, string>;
  /** The games whose figures can join, besides its own. */
  guests?: readonly string[];
  /** For a game whose forces are built to a total. */
  buildTotal?: { min: number; step: number };
  /** The scenario that it is tried in at first, if not the game's first. */
  scenario?: string;
  unit: string;
  lookOf(entry: Listed): FigureLook;
  offers(entry: Listed): Offer[];
  /** `find` looks a figure up by its id. */
  lineOf(member: unknown, find: (id: string, game?: string) => Listed | undefined, list: string): MemberLine;
  /** A card for each of its figures, given the force with all of them in place. */
  Cards: ComponentType<{ force: never }>;
}
