import { say } from "../../../engine/sentence.ts";
import { setting } from "../../../engine/settings.ts";
import { eventKind } from "../model/events.ts";
import { cardOf, setCondition } from "../model/figures.ts";
import { actorSeat } from "../model/keepers.ts";
import { isBlooded, victimTaken, wounds } from "../model/points.ts";
import type { Figure, Table } from "../model/state.ts";
import { houseRule } from "./section.ts";

const BLOODED = "blooded";

const blooded = eventKind<{ figure: string }>(
  "blooded",
  ({ figure }, tell) => say`${tell.name(figure)} is ${tell.rule("blooding", "blooded")}.`,
);

function blood(table: Table, { figure }: { figure: Figure }): void {
  if (cardOf(table, figure).monster || figure.conditions.includes(BLOODED)) return;
  setCondition(figure, BLOODED, true);
  blooded.emit(table, "blooding", actorSeat(table, figure), { figure: figure.id });
}

export const blooding = houseRule({
  id: "blooding",
  name: "Blooding",
  summary:
    "Mage Knight figures are always blooded. Under the advanced rule they start unblooded, and each is blooded once it wounds another figure or takes a victim. Only a blooded figure can frenzy.",
  rulings: [
    "A HorrorClix monster is blooded as in its own game, while it holds a victim. Saving a victim bloods a figure just as slaying one does.",
  ],
  settings: { start: setting.choice("Mage Knight figures start", ["blooded", "unblooded"]) },
  hooks: ({ start }) => [
    isBlooded.give("always", (table, { figure }) => {
      const { monster, role } = cardOf(table, figure);
      return (
        (monster
          ? role !== "minion" && figure.victims > 0
          : start === BLOODED || figure.conditions.includes(BLOODED)) || undefined
      );
    }),
    ...(start === BLOODED ? [] : [wounds.on("always", blood), victimTaken.on("always", blood)]),
  ],
});
