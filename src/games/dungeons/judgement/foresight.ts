import { NOWHERE } from "../../../boards/square/squares.ts";
import type { Foresight } from "../../../engine/judgement.ts";
import { sum } from "../../../engine/lists.ts";
import type { Seat } from "../../../engine/table.ts";
import { distancesTo } from "../base/distances.ts";
import { goldOf } from "../base/victory.ts";
import { clicksLeft, isInside, survivorsOf } from "../model/figures.ts";
import type { Figure, Table } from "../model/state.ts";

/** Each in gold. */
const WORTH = { decisiveLead: 200, hero: 30, click: 6, step: 4 };
const FARTHEST = 30;

/** To the nearest chest, or with none left to the way out. */
function stepsToGo(table: Table, hero: Figure): number {
  if (hero.status === "out") return 0;
  const { chests, teams } = table.state;
  const { entrance = NOWHERE, exit = NOWHERE } = teams[hero.side] ?? {};
  const from = isInside(hero) ? hero.at : entrance;
  const goals = chests.length > 0 ? chests.map(({ at }) => at) : [exit];
  return Math.min(
    FARTHEST,
    ...goals.filter((at) => at !== NOWHERE).map((at) => distancesTo(table, at)(from)),
  );
}

function teamStanding(table: Table, seat: Seat): number {
  const heroes = survivorsOf(table, seat);
  const health = sum(heroes.map((hero) => WORTH.hero + WORTH.click * clicksLeft(table, hero)));
  const steps =
    heroes.length > 0 ? sum(heroes.map((hero) => stepsToGo(table, hero))) / heroes.length : FARTHEST;
  return (goldOf(table, seat) + health - WORTH.step * steps) / WORTH.decisiveLead;
}

/** The monsters' seat stands at nothing, so that it gains by whatever the teams lose. */
export const foresight: Foresight<Table> = {
  rounds: 1,
  standings: (table) =>
    table.content.scenario.seats.map((_, seat) =>
      table.content.teams.includes(seat) ? teamStanding(table, seat) : 0,
    ),
};
