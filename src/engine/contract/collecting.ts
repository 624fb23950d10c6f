/** What a game says about the figures that players own: how they are listed, and the files that they come in. */
import type * as z from "zod";
import type { Shelf } from "../content/shelf.ts";

export interface Collecting {
  /** By the name of their kind in the game's stock. The first is what a spreadsheet holds. */
  kinds: Record<string, FigureKind>;
  readers: readonly Reader[];
}

export interface FigureKind<Figure = unknown> {
  /** Its fields, which are also the columns of a spreadsheet. */
  fields: z.ZodObject;
  outline(figure: Figure): Outline;
  /** For a figure with a `dial`: what each slot of a click is called, and how one is written. */
  dial?: { slots: readonly string[]; write(slot: never): string };
  /** Those that have no file of their own, but are written in place in other content. */
  inPlace?(shelf: Shelf): Array<{ figure: Figure; set: string }>;
}

/** Enough of a figure to list it and find it. */
export interface Outline {
  name: string;
  points: number;
  /** Each cost at which it can be played, if it has several: its starting lines, or its levels. */
  costs?: number[];
  /** How much damage it can take: clicks, steps or hit points. */
  clicks: number;
  /** Where it is from, or what sort of thing it is. */
  set: string;
  /** Keywords and the like, which a list shows. */
  tags: string[];
  /** Powers and the like, which only a search looks at. */
  words: string[];
  /** Its card has text that no rule enforces. */
  unenforced: boolean;
}

/** A file, or something pasted, with curly quotes and dashes as they were. */
export interface Paper {
  text: string;
  /** What it holds, if it is JSON or XML. */
  data?: unknown;
}

export type Warn = (warning: string) => void;

export interface Reader {
  /** The name of the format. */
  name: string;
  recognises(paper: Paper): boolean;
  /** Throws a LineError if the file as a whole is unusable. */
  read(paper: Paper, warn: (warning: string, line?: number) => void): Iterable<Find>;
}

/** One figure or force in a file. */
export interface Find {
  kind: string;
  /** The same whenever the file is read, so that nothing is imported twice. Left out, it is its name and cost. */
  id?: string;
  name: string;
  line?: number;
  /** Gives it as a content file would have it. An InputError skips it, and is the reason. */
  read(warn: Warn): unknown;
}
