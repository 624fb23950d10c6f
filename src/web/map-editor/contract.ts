import type { ComponentType } from "react";
import type { Fields } from "../../engine/plain-data.ts";
import type { Area, Point } from "../board/use-camera.ts";
import type { Lattice } from "./lattice.ts";

/** Never empty. It holds points of the tool's lattice, in the order that they were passed. */
export type Stroke = readonly Point[];

/** How a tool changes a map, which it takes and gives as the map's file has it. */
export interface Brush {
  lattice(map: Fields): Lattice;
  /** It follows the stroke, spans a rectangle from its first point to its last, or does whichever is asked. */
  shape: "line" | "box" | "either";
  apply(map: Fields, stroke: Stroke, isBox: boolean): Fields;
}

export interface Tool extends Brush {
  name: string;
  /** On its button. */
  swatch: { fill: string; icon?: string; ink?: string; isLine?: boolean };
}

export interface ToolGroup {
  name: string;
  help: string;
  tools: readonly Tool[];
}

/** A part of a map that cannot be reached. `outline` is an SVG path round it. */
export interface CutOff {
  message: string;
  outline: string;
}

export type Size = readonly [width: number, height: number];

/** All that the editor knows of a kind of map. Each function must cope with one that has problems. */
export interface MapKit {
  /** The fields that the tools and the size change. The form has the rest. */
  drawn: readonly string[];
  tools: readonly ToolGroup[];
  size: {
    unit: string;
    least: number;
    most: number;
    of(map: Fields): Size;
    change(map: Fields, size: Size): Fields;
  };
  /** The map's own extent, in the picture's units, and the room that it needs around that. */
  area(map: Fields): Area;
  margin: number;
  Picture: ComponentType<{ map: Fields }>;
  /** What is at a point of any tool's lattice: "C4, water". */
  describe(map: Fields, point: Point): string;
  cutOff(map: Fields): CutOff[];
}
