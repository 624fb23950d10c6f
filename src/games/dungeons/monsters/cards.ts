/** What a HorrorClix card does apart from its powers: flipping, hourglasses and insanity. */
import { total } from "../../../engine/dice.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import type { Hook } from "../../../engine/rule.ts";
import { say } from "../../../engine/sentence.ts";
import type { Click } from "../../clix/dial.ts";
import { flipsOn, insanityOn, showsHourglass } from "../../clix/monsters/card.ts";
import type { MonsterSlot } from "../../clix/monsters/monster-file.ts";
import { takeClicks } from "../base/damage.ts";
import { eventKind } from "../model/events.ts";
import {
  cardOf,
  clickOf,
  faceOf,
  hasHourglassOn,
  isImmovable,
  isInside,
  isIntangible,
} from "../model/figures.ts";
import { actorSeat, opponentOf, rollerFor } from "../model/keepers.ts";
import {
  actionCost,
  eliminated,
  forbids,
  sideBegins,
  sideEnds,
  sitsOut,
  untargetable,
  victimTaken,
} from "../model/points.ts";
import { ALONE, type Figure, type Side, type Table } from "../model/state.ts";
import { offerPowers } from "./dependent.ts";

const RULE = "mixed-forces";

const flipped = eventKind<{ figure: string; name: string }>(
  "flipped",
  ({ figure, name }, tell) =>
    say`${tell.name(figure)}'s ${tell.rule(RULE, "card flips")}: it is now ${name}.`,
);

const tested = eventKind<{ figure: string; dice: number[]; insane: boolean }>(
  "insanity",
  ({ figure, dice, insane }, tell) =>
    say`${tell.rule(RULE, "Insanity")}: ${{ dice }} ${tell.name(figure)} ${insane ? "goes insane" : "keeps its wits"}.`,
);

function monsterClick(table: Table, figure: Figure): Click<MonsterSlot> {
  return clickOf(table, figure) as Click<MonsterSlot>;
}

function flip(table: Table, figure: Figure, deed: "victim" | "kill"): void {
  const { monster } = cardOf(table, figure);
  if (!monster || figure.flipped || !isInside(figure) || !flipsOn(monster, deed)) return;
  figure.flipped = true;
  figure.click = (monster["other-side"]?.click ?? figure.click + 1) - 1;
  flipped.emit(table, RULE, actorSeat(table, figure), {
    figure: figure.id,
    name: faceOf(table, figure).name,
  });
}

function monstersOf(table: Table, side: Side): Figure[] {
  return table.state.figures.filter(
    (figure) => figure.side === side && isInside(figure) && cardOf(table, figure).monster,
  );
}

function* testSanity(table: Table, figure: Figure): Procedure {
  const { state } = table;
  const needs = insanityOn(monsterClick(table, figure));
  if (needs === 0) return;
  const { dice, total: rolled } = yield* total("1d6", { by: rollerFor(table, figure), for: "insanity" });
  tested.emit(table, RULE, actorSeat(table, figure), { figure: figure.id, dice, insane: rolled < needs });
  if (rolled >= needs) return;
  state.borrowed.push({ figure: figure.id, side: ALONE, seat: opponentOf(table, state.active) });
  state.turn.barred.push(figure.id);
}

export function cardHooks(): Hook[] {
  return [
    offerPowers(),
    victimTaken.on("always", (table, { figure }) => flip(table, figure, "victim")),
    eliminated.on("always", (table, { by }) => by && flip(table, by, "kill")),
    forbids.give("always", (table, { figure, action }) =>
      action.kind === "move" && isImmovable(table, figure) ? "It is immovable." : undefined,
    ),
    actionCost.replace("always", (table, { figure, action }) =>
      action.strike && isImmovable(table, figure) ? 0 : undefined,
    ),
    sitsOut.give("always", (table, { figure }) =>
      hasHourglassOn(table, figure, "attack") ? "It is incapable." : undefined,
    ),
    untargetable.give("always", (table, { target }) =>
      isIntangible(table, target) ? "It is intangible." : undefined,
    ),
    sideBegins.on("always", function* (table, { side }) {
      for (const figure of monstersOf(table, side)) yield* testSanity(table, figure);
    }),
    sideEnds.on("always", function* (table, { side }) {
      const fading = monstersOf(table, side).filter((figure) => showsHourglass(monsterClick(table, figure)));
      for (const figure of fading) yield* takeClicks(table, figure, 1, { rule: RULE });
    }),
  ];
}
