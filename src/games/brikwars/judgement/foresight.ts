import type { Foresight } from "../../../engine/judgement.ts";
import type { Table } from "../model/state.ts";
import { goldHeld, hpLeft } from "../model/units.ts";

/** The share of a model's cost that it keeps for as long as it stands. */
const FOR_STANDING = 0.3;
/** A lead of a third of an army is usually a win. */
const SCALE = 3;
const CHEST = 0.5;

export const foresight: Foresight<Table> = {
  rounds: 1,
  standings: (table) =>
    table.state.armies.map(({ cost }, seat) => {
      let strength = 0;
      for (const unit of table.state.units) {
        if (unit.seat !== seat || unit.status === "out" || unit.status === "fled") continue;
        const left = hpLeft(table, unit);
        strength +=
          unit.cost * (FOR_STANDING + ((1 - FOR_STANDING) * left) / Math.max(1, left + unit.wounds));
      }
      return (SCALE * strength) / Math.max(1, cost) + CHEST * goldHeld(table, seat);
    }),
};
