import type { Foresight } from "../../../engine/judgement.ts";
import { cityTotal } from "../base/victory.ts";
import { blocksOf, realmOf } from "../model/blocks.ts";
import type { War } from "../model/state.ts";
import { mightOf } from "./worth.ts";

/** The lead, in cities alone or in armies alone, that is usually a win. */
const DECISIVE = { gold: 6, might: 60 };

export const foresight: Foresight<War> = {
  rounds: 1,
  standings: (war) =>
    war.state.realms.map((_, seat) =>
      realmOf(war, seat).out
        ? 0
        : cityTotal(war, seat) / DECISIVE.gold + mightOf(war, blocksOf(war, seat)) / DECISIVE.might,
    ),
};
