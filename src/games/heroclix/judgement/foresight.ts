import type { Foresight } from "../../../engine/judgement.ts";
import { sum } from "../../../engine/lists.ts";
import { cardOf, clicksLeft, isOnMap, pointsOf, startingForce } from "../model/figures.ts";
import type { Figure, Table } from "../model/state.ts";
import { SEATS } from "../terms/seats.ts";

/** The share of a figure's points that it keeps for as long as it stands. */
const FOR_STANDING = 0.3;
/** What an action token takes off, as a share of its points. */
const TOKEN = 0.04;
/** A lead of a third of a force is usually a win. */
const SCALE = 3;

function strengthOf(table: Table, figure: Figure): number {
  if (!isOnMap(figure)) return 0;
  const health = clicksLeft(table, figure) / cardOf(table, figure).printed.dial.length;
  return pointsOf(table, figure) * (FOR_STANDING + (1 - FOR_STANDING) * health - TOKEN * figure.tokens);
}

export const foresight: Foresight<Table> = {
  rounds: 2,
  standings(table) {
    const forces = SEATS.map((seat) => startingForce(table, seat));
    const usual = sum(forces.flat().map((figure) => pointsOf(table, figure))) / SEATS.length;
    return forces.map(
      (force) => (SCALE * sum(force.map((figure) => strengthOf(table, figure)))) / Math.max(1, usual),
    );
  },
};
