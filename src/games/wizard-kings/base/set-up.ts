import type { Procedure } from "../../../engine/procedure.ts";
import type { Seat } from "../../../engine/table.ts";
import { garrisonCost, type Kind } from "../content/army.ts";
import type { Content } from "../content/scenario.ts";
import { addBlock, armyOf, kindOf, leftInPool, realmOf } from "../model/blocks.ts";
import { afterDeploying } from "../model/points.ts";
import type { State, War } from "../model/state.ts";
import { DONE } from "./done.ts";
import { deliver, ownBlocksIn, purchasesAt, type Site } from "./purchases.ts";
import { gameRule } from "./sections.ts";
import { allInSecret, deployWhat, deployWhere, openSites } from "./spending.ts";

export const setUp = gameRule({
  id: "set-up",
  name: "Setting up",
  summary:
    "From 2 to 7 players each take an army and one or two maps, joined edge to edge. At the same time and in secret, each spends up to 50 GP, or what the scenario gives, on blocks at their cost per step, and places them in their own cities, leaving none empty. Gold left over is lost.",
  rulings: [
    "Treasure alone does not fill a city.",
    "A purchase that would leave too little to fill your other cities is not offered.",
  ],
  unconfirmed:
    "Losing leftover gold is our reading, and secret set-up is confirmed only for the first edition. The maps are our own. Most blocks' figures, and the size of each pool, are stand-ins.",
});

export function startingState({ players, board, seats }: Content): State {
  const state: State = {
    round: 0,
    outcome: null,
    memory: {},
    phase: "set-up",
    order: [...seats],
    movers: 0,
    blocks: [],
    gold: board.terrain.map(() => 0),
    realms: players.map(({ gold, marks }) => ({
      out: false,
      purse: gold,
      fallen: [],
      marks: { ...marks },
      crossed: {},
      sailed: {},
      bridges: [],
    })),
    contests: [],
    joining: null,
    battle: null,
    repainted: { hexes: {}, sides: {} },
  };
  for (const [seat, { given }] of players.entries()) {
    for (const { kind, steps, hex, artifact } of given)
      addBlock(state, seat, kind, steps, hex).artifact = artifact;
  }
  return state;
}

export function* setUpPhase(war: War): Procedure {
  yield* allInSecret(war, setUp.id, deploy);
  war.state.round = 1;
  war.state.phase = "initiative";
}

export function isGuarded(war: War, { blocks }: Pick<Site, "blocks">): boolean {
  return blocks.some((block) => !kindOf(war, block).isTreasure);
}

function homeSites(war: War, seat: Seat): Site[] {
  const { purse } = realmOf(war, seat);
  const homes = war.content.board.cities
    .filter(({ home }) => home === seat)
    .map(({ hex }) => ({ hex, blocks: ownBlocksIn(war, seat, hex) }))
    .filter(({ hex }) => !war.state.blocks.some((block) => block.hex === hex && block.owner !== seat));
  const empty = homes.filter((home) => !isGuarded(war, home));
  return homes.map((home) => ({
    seat,
    hex: home.hex,
    blocks: home.blocks,
    isSetUp: true,
    // Enough is kept back to fill the cities that would still be empty.
    funds(bought?: Kind) {
      const fills = bought !== undefined && !bought.isTreasure && empty.includes(home);
      const left = (kind: Kind): number => leftInPool(war, seat, kind) - Number(kind === bought);
      return purse - garrisonCost(armyOf(war, seat), empty.length - Number(fills), left);
    },
  }));
}

function* deploy(war: War, seat: Seat): Procedure {
  const realm = realmOf(war, seat);
  for (;;) {
    const sites = homeSites(war, seat);
    const options = openSites(war, sites);
    if (options.length === 0 || sites.every((site) => isGuarded(war, site))) options.push(DONE);
    const choice = yield* deployWhere.ask(seat, options, null);
    if (choice === DONE) break;
    const purchase = yield* deployWhat.ask(seat, [...purchasesAt(war, choice.site)], choice.site);
    realm.purse -= purchase.cost;
    deliver(war, choice.site, purchase, setUp.id);
  }
  realm.purse = 0;
  yield* afterDeploying.run(war, { player: seat });
}
