import { type Square, squareName } from "../../../boards/square/squares.ts";
import type { OptionDisplay, QuestionSpec } from "../../../engine/procedure.ts";
import { type Question, question } from "../../../engine/question.ts";
import { nameOf } from "../model/figures.ts";
import type { Figure, Table } from "../model/state.ts";

type Wording<Option, About> = Omit<QuestionSpec<Table, Option, About>, "key" | "show" | "subject">;

/** Whoever is acting, and anything else that the question's wording needs. */
export interface Acting {
  figure: Figure;
}

export function showFigure(table: Table, figure: Figure, kind = "figure"): OptionDisplay {
  return { label: nameOf(table, figure), kind, piece: figure.id };
}

export function showSquare(square: Square, kind = "square"): OptionDisplay {
  return { label: squareName(square), kind, place: squareName(square) };
}

/** A question answered by pointing at a figure; `Decline` is "nobody" if that is allowed. */
export function figureQuestion<About extends Acting = Acting, Decline extends "nobody" = never>(
  wording: Wording<Figure | Decline, About>,
): Question<Table, Figure | Decline, About> {
  return question({
    ...wording,
    key: (option) => (typeof option === "string" ? option : option.id),
    show: (table, option) =>
      typeof option === "string" ? { label: "Nobody", kind: "decline" } : showFigure(table, option),
    subject: ({ figure }) => figure.id,
  });
}

/** A question answered by pointing at a square; `Decline` is "done" if that is allowed. */
export function squareQuestion<About extends Partial<Acting> = Acting, Decline extends "done" = never>(
  wording: Wording<Square | Decline, About>,
): Question<Table, Square | Decline, About> {
  return question({
    ...wording,
    key: (option) => (typeof option === "string" ? option : squareName(option)),
    show: (_table, option) =>
      typeof option === "string" ? { label: "Done", kind: "decline" } : showSquare(option),
    subject: ({ figure }) => figure?.id,
  });
}

export function always(): boolean {
  return true;
}
