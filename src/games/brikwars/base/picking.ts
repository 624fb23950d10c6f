import { type Point, parsePoint, pointName } from "../../../boards/open/geometry.ts";
import type { OptionDisplay, QuestionSpec } from "../../../engine/procedure.ts";
import { type Question, question } from "../../../engine/question.ts";
import type { Table, Unit } from "../model/state.ts";
import { nameOf } from "../model/units.ts";

export function showUnit(table: Table, unit: Unit): OptionDisplay {
  return { label: nameOf(table, unit), kind: "unit", piece: unit.id };
}

type UnitSpec<Word extends string, About> = Omit<QuestionSpec<Table, Unit | Word, About>, "key" | "show"> &
  Partial<Pick<QuestionSpec<Table, Unit | Word, About>, "show">> & { words: Record<Word, string> };

/** Picks a unit on the board, or one of a few `words`, each with its label. */
export function unitQuestion<About, Word extends string = never>({
  words,
  ...spec
}: UnitSpec<Word, About>): Question<Table, Unit | Word, About> {
  return question<Table, Unit | Word, About>({
    key: (option) => (typeof option === "string" ? option : option.id),
    show: (table, option) =>
      typeof option === "string" ? { label: words[option] } : showUnit(table, option),
    ...spec,
  });
}

/** A free choice of a point. The options listed are only some of those that `allows` would take. */
export interface PointWanted {
  unit: Unit;
  text: string;
  detail?: string;
  /** For the board to draw: how far from `unit`'s edge the point may be, and what it is a place for. */
  range: number | null;
  shape: { base: number } | { blast: number };
  allows(point: Point): boolean;
}

export function pointQuestion<About extends PointWanted>(
  id: string,
  setUp?: true,
): Question<Table, Point, About> {
  return question<Table, Point, About>({
    id,
    key: pointName,
    text: (_table, { text }) => text,
    detail: (_table, { detail }) => detail ?? "Pick a point on the table",
    subject: ({ unit }) => unit.id,
    show: (_table, point, { range, shape }) => ({
      label: pointName(point),
      kind: "point",
      place: pointName(point),
      data: { range, ...shape },
    }),
    setUp,
    accept(_table, key, about) {
      const point = parsePoint(key);
      return point && about.allows(point) ? point : undefined;
    },
  });
}
