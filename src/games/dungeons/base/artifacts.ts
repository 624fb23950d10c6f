import { total } from "../../../engine/dice.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { counted, say } from "../../../engine/sentence.ts";
import { setting } from "../../../engine/settings.ts";
import { rowFor } from "../files/tables-file.ts";
import type { AimedAction } from "../model/action.ts";
import { eventKind } from "../model/events.ts";
import { cardOf, heroesOf, isHero, nameOf } from "../model/figures.ts";
import { areAdjacent, vacanciesBeside } from "../model/map.ts";
import { actions } from "../model/points.ts";
import type { Artifact, Figure, Table } from "../model/state.ts";
import { chooser, figureChoice } from "./choices.ts";
import { announce, bringOn, heal, takeClicks } from "./damage.ts";
import { gainGold } from "./gold.ts";
import { squareBeside } from "./placing.ts";
import { dungeonRule } from "./sections.ts";

const chooseTeammate = chooser("revive");

const used = eventKind<{ figure: string; dice: number[]; result: string }>(
  "artifact-used",
  ({ figure, dice, result }, tell) =>
    say`${tell.name(figure)} touches the ${tell.rule("artifacts", "artifact")}: ${{ dice }} ${result}.`,
);

function* revive(table: Table, figure: Figure, fallen: readonly Figure[]): Procedure {
  const choices = fallen.map((hero) => ({ ...figureChoice(table, hero), piece: undefined }));
  const hero = yield* chooseTeammate(figure.side, choices, { text: "Choose who comes back" });
  const at = yield* squareBeside(table, figure, nameOf(table, hero));
  announce(table, "artifacts", [bringOn(table, cardOf(table, hero), figure.side, at)]);
}

const USE: Omit<AimedAction<Artifact>, "cost"> = {
  key: "artifact",
  name: "Touch the artifact",
  rule: "artifacts",
  kind: "other",
  aim: "thing",
  isPossible: (table, { figure, activation }) =>
    isHero(table, figure) && !activation.done.includes("artifact"),
  targets: (table, { figure }) =>
    table.state.artifacts.filter(
      ({ at, usedBy }) => areAdjacent(table, figure.at, at) && !usedBy.includes(figure.id),
    ),
  *perform(table, { figure }, artifact) {
    artifact.usedBy.push(figure.id);
    const { dice, total: rolled } = yield* total("2d6", { by: figure.side, for: "artifacts" });
    const row = rowFor(table.content.scenario.tables.artifact, rolled);
    const hasRoom = vacanciesBeside(table, figure.at).length > 0;
    const fallen =
      row.revives && hasRoom
        ? heroesOf(table, figure.side).filter(({ status }) => status === "eliminated")
        : [];
    const gold = fallen.length > 0 ? 0 : row.gold;
    const results = [
      row.damage > 0 && "it burns",
      row.heal > 0 && `it mends ${counted(row.heal, "click")}`,
      gold > 0 && `it gives ${gold} gold`,
      fallen.length > 0 && "it calls back the dead",
    ];
    used.emit(table, "artifacts", figure.side, {
      figure: figure.id,
      dice,
      result: results.filter(Boolean).join(", ") || "nothing happens",
    });
    if (row.heal > 0) heal(table, figure, row.heal, { rule: "artifacts" });
    yield* gainGold(table, figure, gold);
    if (fallen.length > 0) yield* revive(table, figure, fallen);
    if (row.damage > 0) yield* takeClicks(table, figure, row.damage, { rule: "artifacts" });
  },
};

export const artifacts = dungeonRule({
  id: "artifacts",
  name: "Artifacts",
  summary:
    "An artifact counts as hindering terrain, cannot be stopped on and cannot be harmed. An adjacent Hero may pay 2 speed points and roll 2d6: 2 to 4, it takes 1 click; 5 to 7, nothing; 8 or 9, it heals 2; 10 or 11, it gains 50 gold; 12, an eliminated teammate returns beside it at its level, or failing that it gains 100 gold. A Hero uses one artifact in an activation, and each artifact once.",
  unconfirmed:
    "The cost and the table are stand-ins for the printed boons and curses. The cost is a setting, and the workshop can correct the table.",
  settings: { cost: setting.number("Speed points to touch one", 2, { min: 0, max: 12 }) },
  hooks({ cost }) {
    const use = { ...USE, cost };
    return [actions.give("always", ({ state }) => (state.artifacts.length > 0 ? use : undefined))];
  },
});
