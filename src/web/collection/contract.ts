import type { ComponentType } from "react";
import type { KindForm } from "../workshop/contract.ts";
import type { EditorProps } from "../workshop/item-page.tsx";

export interface CardProps<Figure> {
  figure: Figure;
  /** On paper, each power's text is written out. */
  isPrinted?: boolean;
}

/** How the figures of one kind are shown and changed. */
export interface FigureKit extends KindForm {
  /** What a cost is counted in: "points". */
  unit: string;
  /** What its health is counted in, singular: "click". Left out, it has none. */
  health?: string;
  /** What can be dropped on its page, as the end of a sentence that starts "It reads". */
  formats: string;
  /** Where its forces are listed, if not in the workshop. */
  forcesAddress?: string;
  Card: ComponentType<CardProps<never>>;
  Editor: ComponentType<EditorProps>;
}

export type FigureLook = Pick<FigureKit, "unit" | "health" | "Card">;
