import { type ComponentType, createContext } from "react";
import type { Fields } from "../../engine/plain-data.ts";
import type { FieldProblem } from "../../formats/reading/read.ts";
import type { Field } from "../../server/content/protocol.ts";

export type Path = FieldProblem["path"];

/** Undefined leaves the field out. */
export interface ControlProps<Of extends Field = Field> {
  field: Of;
  path: Path;
  label: string;
  value: unknown;
  onChange(value: unknown): void;
}

export type FieldOf<Type extends Field["type"]> = Extract<Field, { type: Type }>;

/** How a field is put to a player. Without any, its name is its label. */
export interface FieldWords {
  label?: string;
  help?: string;
  /** What one item of a list is called. */
  noun?: string;
  /** The names of its choices. A text or a number that has these is picked from them. */
  choices?: Record<string, string>;
  /** What leaving it out means. */
  none?: string;
  /** The labels of a row's places, or of a table's names and values. */
  places?: readonly string[];
  /** What a new item of a list starts as. */
  blank?: unknown;
  /** The most items that a list is of use with, if fewer than it can hold. */
  most?: number;
  /** The fields that can stand for an item of a list while it is folded away, if not its name. */
  titledBy?: readonly string[];
  /** What a text is likely to be, given all that the form holds. */
  suggestions?(data: Fields): readonly string[];
  /** Whether an empty field is worth showing, given the group that it is in and all that the form holds. */
  when?(group: Fields, data: Fields): boolean;
  /** The label of a button that copies in the item that it names, to be changed there alone. */
  copyIn?: string;
  /** Draws the field, or each item of a list, in place of the usual control. */
  Control?: ComponentType<ControlProps>;
  Item?: ComponentType<ControlProps>;
}

/** By a field's path without its numbers ("seats.force"), or by any ending of that ("force"). */
export type Wording = Record<string, FieldWords>;

export interface FormState {
  game: string;
  data: Fields;
  wording: Wording;
  problems: readonly FieldProblem[];
}

export const FormContext = createContext<FormState>({ game: "", data: {}, wording: {}, problems: [] });

/** Draws any field. It is passed down, so that the controls that hold fields need not import each other. */
export const ControlContext = createContext<ComponentType<ControlProps>>(() => null);
