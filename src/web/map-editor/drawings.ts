/** Maps that are written as a picture, with a character to each square or hex. */
import type { Fields } from "../../engine/plain-data.ts";
import type { Point } from "../board/use-camera.ts";
import type { Size, Stroke } from "./contract.ts";

export function rowsOf(written: unknown): string[] {
  const lines = Array.isArray(written) ? written : String(written ?? "").split("\n");
  return lines.map((line) => String(line).replace(/\s/g, "")).filter((line) => line !== "");
}

export function sizeOf(written: unknown): Size {
  const rows = rowsOf(written);
  return [rows[0]?.length ?? 0, rows.length];
}

/** Cut, or filled out with `blank`, at the right and the bottom. */
export function resized(rows: readonly string[], [width, height]: Size, blank: string): string[] {
  return Array.from({ length: height }, (_, at) => (rows[at] ?? "").slice(0, width).padEnd(width, blank));
}

/** Columns and rows count from 0. */
export function painted(
  rows: readonly string[],
  cells: ReadonlyArray<{ column: number; row: number }>,
  symbol: string,
): string[] {
  const symbols = rows.map((row) => [...row]);
  for (const { column, row } of cells) symbols[row]?.splice(column, 1, symbol);
  return symbols.map((row) => row.join(""));
}

/** `indent` shifts every second row, as hexes lie. */
export function drawingOf(rows: readonly string[], indent = ""): string {
  return rows.map((row, at) => `${at % 2 ? indent : ""}${[...row].join(" ")}\n`).join("");
}

export function listIn<Item = string>(map: Fields, field: string): Item[] {
  const list = map[field];
  return Array.isArray(list) ? list : [];
}

/** An empty list is left out. */
export function withList(map: Fields, field: string, list: readonly unknown[]): Fields {
  const { [field]: _, ...rest } = map;
  return list.length > 0 ? { ...map, [field]: list } : rest;
}

export function endsOf(stroke: Stroke): [Point, Point] {
  return [stroke[0] as Point, stroke.at(-1) as Point];
}

/** A stroke that starts on one of the marks takes marks away, and any other adds them. */
export function toggled<Mark>(
  marks: readonly Mark[],
  stroked: readonly Mark[],
  isErasing = marks.includes(stroked[0] as Mark),
): Mark[] {
  const passed = new Set(stroked);
  return isErasing ? marks.filter((mark) => !passed.has(mark)) : [...new Set([...marks, ...stroked])];
}
