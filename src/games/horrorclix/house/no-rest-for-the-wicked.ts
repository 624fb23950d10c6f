import { question } from "../../../engine/question.ts";
import { say } from "../../../engine/sentence.ts";
import { heal } from "../base/damage.ts";
import { eventKind } from "../model/events.ts";
import { cardOf, isAlive, isOnMap, nameOf } from "../model/monsters.ts";
import { bodyRemains, turnBegins } from "../model/points.ts";
import type { Monster, Table } from "../model/state.ts";
import { dragulaRule } from "./section.ts";

const RULE = "no-rest-for-the-wicked";

const rose = eventKind<{ figure: string }>(
  "rose",
  ({ figure }, tell) => say`${tell.name(figure)} ${tell.rule(RULE, "rises from the grave")}.`,
);

export const chooseToRise = question<Table, "rise" | "stay-dead", Monster>({
  id: "rise",
  key: (option) => option,
  text: (table, figure) => `Does ${nameOf(table, figure)} rise?`,
  detail: (table, figure) =>
    `It is on click ${figure.click} of ${cardOf(table, figure).printed.dial.length}. Dead, it cannot be hurt, and heals again next turn`,
  show: (_table, option) => ({ label: option === "rise" ? "Rise" : "Stay dead", rule: RULE }),
  subject: ({ id }) => id,
});

export const noRestForTheWicked = dragulaRule({
  id: RULE,
  name: "No Rest for the Wicked",
  summary:
    "A killed monster stays in its space on its first skull, under a gravestone, and loses its action tokens. Others may pass through it but not stop there, and no power affects it. At the start of its turn it heals 1 click, and may rise and act as usual, or stay dead. Its player has a suspense phase either way.",
  rulings: [
    "It keeps its scoring tokens and its victims, takes no damage while dead, and heals again each turn that it stays dead.",
    "It rises before insanity is rolled for. A minion is a monster, and rises too.",
    "A body blocks no line of fire, holds no door shut, and cannot have a card played on it.",
  ],
  needs: ["race"],
  hooks: () => [
    bodyRemains.give("always", () => true),
    turnBegins.on("always", function* (table, { seat }) {
      for (const figure of table.state.monsters) {
        if (figure.owner !== seat || isAlive(figure) || !isOnMap(figure)) continue;
        heal(table, figure, { rule: RULE, clicks: 1 });
        if ((yield* chooseToRise.ask(seat, ["rise", "stay-dead"], figure)) !== "rise") continue;
        figure.status = "alive";
        rose.emit(table, RULE, seat, { figure: figure.id });
      }
    }),
  ],
});
