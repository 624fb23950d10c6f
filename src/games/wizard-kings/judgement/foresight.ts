import type { Foresight } from "../../../engine/judgement.ts";
import { sum } from "../../../engine/lists.ts";
import type { Seat } from "../../../engine/table.ts";
import { cityTotal } from "../base/victory.ts";
import { blocksOf, priceOf, realmOf } from "../model/blocks.ts";
import { citiesOf, goldAt } from "../model/land.ts";
import type { War } from "../model/state.ts";

/** The lead in GP, of cities alone or of wealth alone, that is usually a win. */
const DECISIVE = { cities: 6, wealth: 30 };

/** Steps and gold count alike. Otherwise blocks would stay at home to be built up, or gold would be hoarded. */
function wealthOf(war: War, seat: Seat): number {
  const savings = citiesOf(war, seat).map(({ hex }) => goldAt(war, hex));
  return sum([...savings, ...blocksOf(war, seat).map((block) => priceOf(war, block))]);
}

function standingOf(war: War, seat: Seat): number {
  return cityTotal(war, seat) / DECISIVE.cities + wealthOf(war, seat) / DECISIVE.wealth;
}

export const foresight: Foresight<War> = {
  rounds: 1,
  standings: (war) => war.content.seats.map((seat) => (realmOf(war, seat).out ? 0 : standingOf(war, seat))),
};
