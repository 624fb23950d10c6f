import type { Libraries } from "../formats/libraries.ts";
import { styled, type Terminal } from "./terminal.ts";

export const EXIT = { success: 0, checkFailed: 1, unusableInput: 2, ownFault: 70 } as const;

/** What every command works with. */
export interface Context {
  terminal: Terminal;
  libraries: Libraries;
}

export interface OutputOptions {
  json?: boolean;
}

/** Stack traces are for whoever is mending Houserules, and so come only on request. */
export function showTrace(terminal: Terminal, error: unknown): void {
  if (!process.env.HOUSERULES_DEBUG || !(error instanceof Error)) return;
  for (const line of error.stack?.split("\n") ?? []) terminal.aside(styled("dim", line));
}
