import { type Square, squareName } from "../../boards/square/squares.ts";
import type { OptionDisplay, QuestionSpec } from "../../engine/procedure.ts";
import { type Question, question } from "../../engine/question.ts";
import type { Table } from "../../engine/table.ts";

export interface Named {
  id: string;
}

export type NameOf<T, Figure> = (table: T, figure: Figure) => string;

type Wording<T, Option, About> = Omit<QuestionSpec<T, Option, About>, "key" | "show" | "subject">;

/** One game's makers of the questions that are answered by pointing. `About.figure` is whoever is acting. */
export interface Pickers<T, Figure> {
  /** The next figure to act, or the end of the turn. */
  actorQuestion(
    wording: Omit<Wording<T, Figure | "end-turn", null>, "id">,
  ): Question<T, Figure | "end-turn", null>;
  /** A square that a figure's move must pass through. */
  chooseWaypoint: Question<T, Square, { figure: Figure }>;
  /** `Decline` is "nobody" if that is allowed. */
  figureQuestion<About extends { figure: Figure } = { figure: Figure }, Decline extends "nobody" = never>(
    wording: Wording<T, Figure | Decline, About>,
  ): Question<T, Figure | Decline, About>;
  /** `Decline` is "done" if that is allowed. */
  squareQuestion<About extends { figure?: Figure } = { figure: Figure }, Decline extends "done" = never>(
    wording: Wording<T, Square | Decline, About>,
  ): Question<T, Square | Decline, About>;
}

export function showSquare(square: Square, kind = "square"): OptionDisplay {
  return { label: squareName(square), kind, place: squareName(square) };
}

export function always(): boolean {
  return true;
}

export function pickers<T extends Table, Figure extends Named>(
  nameOf: NameOf<T, Figure>,
): Pickers<T, Figure> {
  const showFigure = (table: T, figure: Figure): OptionDisplay => ({
    label: nameOf(table, figure),
    kind: "figure",
    piece: figure.id,
  });
  const pointing: Pick<Pickers<T, Figure>, "figureQuestion" | "squareQuestion"> = {
    figureQuestion: (wording) =>
      question({
        ...wording,
        key: (option) => (typeof option === "string" ? option : option.id),
        show: (table, option) =>
          typeof option === "string" ? { label: "Nobody", kind: "decline" } : showFigure(table, option),
        subject: ({ figure }) => figure.id,
      }),
    squareQuestion: (wording) =>
      question({
        ...wording,
        key: (option) => (typeof option === "string" ? option : squareName(option)),
        show: (_table, option) =>
          typeof option === "string" ? { label: "Done", kind: "decline" } : showSquare(option),
        subject: ({ figure }) => figure?.id,
      }),
  };
  return {
    ...pointing,
    actorQuestion: (wording) =>
      question({
        ...wording,
        id: "figure",
        key: (option) => (option === "end-turn" ? option : option.id),
        show: (table, option) =>
          option === "end-turn" ? { label: "End turn", kind: option } : showFigure(table, option),
        narrows: (option) => option !== "end-turn",
      }),
    chooseWaypoint: pointing.squareQuestion<{ figure: Figure }, never>({
      id: "via",
      text: (table, { figure }) => `Choose a square for ${nameOf(table, figure)} to go by`,
      narrows: always,
    }),
  };
}
