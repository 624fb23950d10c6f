import { stepsOf, type Way } from "../../../boards/square/costs.ts";
import { distance, squareName } from "../../../boards/square/squares.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { nameOf } from "../model/figures.ts";
import { keeperOf } from "../model/keepers.ts";
import type { Figure, Table } from "../model/state.ts";
import { type Choice, chooser, sortedBy, wordChoice } from "./choices.ts";
import { carry } from "./move.ts";
import { showWay } from "./offers.ts";
import { findWays, type Gait, plainGait } from "./paths.ts";

const chooseShift = chooser("shift");

/** One figure's player moves another figure, if they wish. */
export function* shift(
  table: Table,
  by: Figure,
  figure: Figure,
  rule: string,
  gait: Pick<Gait, "allowance" | "footing"> & Partial<Gait>,
): Procedure {
  const ways = findWays(
    table,
    Object.assign(plainGait(figure.at, gait.allowance, gait.footing, figure), gait),
  );
  const choices: Array<Choice<Way | null>> = sortedBy(ways, ({ square }) => -distance(square, by.at)).map(
    (way) => ({
      ...showWay(way, gait.bySquares ? "squares" : "points"),
      key: squareName(way.square),
      value: way,
    }),
  );
  const stay = { ...wordChoice("stay", "Leave it there", null), kind: "end" };
  const way = yield* chooseShift(keeperOf(table, by), [...choices, stay], {
    text: `Move ${nameOf(table, figure)}`,
    subject: figure.id,
  });
  if (way)
    yield* carry(
      table,
      figure,
      stepsOf(way).map(({ square }) => square),
      rule,
    );
}
