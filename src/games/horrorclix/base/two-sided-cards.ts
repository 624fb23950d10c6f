import type { Procedure } from "../../../engine/procedure.ts";
import { question, together } from "../../../engine/question.ts";
import { say } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";
import { flipsOn } from "../../clix/monsters/card.ts";
import { eventKind } from "../model/events.ts";
import { cardOf, isAlive, nameOf } from "../model/monsters.ts";
import type { Monster, Table } from "../model/state.ts";
import { monsterRule, unconfirmed } from "./sections.ts";

const transformed = eventKind<{ figure: string; into: string }>(
  "transformed",
  ({ figure, into }, tell) =>
    say`${tell.name(figure)} ${tell.rule("transforming", "transforms")}: it is now ${into}.`,
);

const sideChosen = eventKind<{ figure: string; side: string }>(
  "side-chosen",
  ({ figure, side }, tell) =>
    say`At the ${tell.rule("crossroads", "crossroads")}, ${tell.name(figure)} comes as ${side}.`,
);

function sideName(
  table: Pick<Table, "state" | "content">,
  figure: Monster,
  flipped = figure.flipped,
): string {
  const { printed } = cardOf(table, figure);
  return (flipped && printed["other-side"]?.name) || printed.name;
}

export function transformFor(table: Table, figure: Monster, deed: "victim" | "kill"): void {
  const { printed } = cardOf(table, figure);
  if (figure.flipped || !isAlive(figure) || !flipsOn(printed, deed)) return;
  figure.flipped = true;
  figure.click = printed["other-side"]?.click ?? figure.click;
  transformed.emit(table, "transforming", figure.side, { figure: figure.id, into: sideName(table, figure) });
}

export const chooseSide = question<Table, "front" | "back", Monster>({
  id: "crossroads",
  key: (side) => side,
  text: (table, figure) => `Choose a side of ${nameOf(table, figure)}'s card`,
  detail: () => "All choices are shown together, and never change",
  show: (table, side, figure) => ({
    label: sideName(table, figure, side === "back"),
    kind: "side",
    rule: "crossroads",
  }),
  subject: ({ id }) => id,
  setUp: true,
});

function atCrossroads(table: Table, seat: Seat): Monster[] {
  return table.state.monsters.filter(
    (figure) => figure.owner === seat && cardOf(table, figure).printed["other-side"]?.when === "crossroads",
  );
}

function* pickSides(table: Table, seat: Seat): Procedure<boolean[]> {
  const flips: boolean[] = [];
  for (const figure of atCrossroads(table, seat))
    flips.push((yield* chooseSide.ask(seat, ["front", "back"], figure)) === "back");
  return flips;
}

export function* settleCrossroads(table: Table): Procedure {
  for (const { seat, plan } of yield* together(table.content.seats, pickSides)) {
    for (const [at, figure] of atCrossroads(table, seat).entries()) {
      figure.flipped = plan[at] === true;
      sideChosen.emit(table, "crossroads", seat, { figure: figure.id, side: sideName(table, figure) });
    }
  }
  table.state.phase = "crypts";
}

export const transforming = monsterRule({
  id: "transforming",
  name: "Transforming",
  summary:
    "A transforming monster turns its card over when it takes a victim, or when it makes a kill, as the card says, and has new powers from then on. It happens at once and for good. The dial stays where it is, unless the card names a click.",
  unconfirmed: unconfirmed({
    ours: "the card says which deed flips it, and the flip is immediate, permanent and leaves the dial alone",
  }),
});

export const crossroads = monsterRule({
  id: "crossroads",
  name: "Crossroads",
  summary:
    "A crossroads card can start either side up. Once the armies are shown, players choose in secret and show their choices together. The card never flips after that.",
  unconfirmed: unconfirmed({ ours: "it never flips" }),
});
