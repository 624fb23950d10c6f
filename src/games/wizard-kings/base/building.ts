import type { Procedure } from "../../../engine/procedure.ts";
import { counted, say } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";
import { blocksOf, kindOf, seatsInPlay } from "../model/blocks.ts";
import { openEvent } from "../model/events.ts";
import { addGold, citiesOf, goldAt } from "../model/land.ts";
import { beforeSpending } from "../model/points.ts";
import type { War } from "../model/state.ts";
import { DONE } from "./done.ts";
import { deliver, ownBlocksIn, purchasesAt, type Site } from "./purchases.ts";
import { goldRule } from "./sections.ts";
import { isGuarded } from "./set-up.ts";
import { allInSecret, buildWhat, buildWhere, openSites } from "./spending.ts";

export const income = goldRule({
  id: "income",
  name: "Income",
  summary:
    "In the Build phase each city that only your blocks are in yields its value in GP. An empty city is nobody's. Gold can be spent only in the hex where it lies; what is not spent stays there as markers, which cannot move and belong to whoever holds the hex.",
  unconfirmed:
    "Income and markers are recalled. That markers change hands with the hex, and at once, is our reading.",
});

export const building = goldRule({
  id: "building",
  name: "Building",
  summary:
    "All players build at the same time and in secret. In a friendly city, pay a block's cost for each step to add steps to it, or to raise a new one from your pool, up to its full size. Aquatic blocks need a port.",
  unconfirmed: "Buying any number of steps at once, and the need for a port, are our reading.",
});

/** Which cities pay tells everyone where treasure stands alone. */
const collects = openEvent<{ gold: number; cities: number; reveals: true }>(
  "collects",
  ({ seat, gold, cities, rule }, tell) =>
    say`${tell.army(seat)} ${tell.rule(rule, "collect")} ${gold} GP from ${counted(cities, "city", "cities")}.`,
);

export function incomePhase(war: War): void {
  for (const seat of seatsInPlay(war)) {
    const cities = citiesOf(war, seat);
    for (const { hex, value } of cities) addGold(war, hex, value);
    collects.emit(war, income.id, seat, {
      gold: cities.reduce((gold, { value }) => gold + value, 0),
      cities: cities.length,
      reveals: true,
    });
  }
  war.state.phase = "build";
}

export function* buildPhase(war: War): Procedure {
  yield* allInSecret(war, building.id, build);
  war.state.phase = "reckoning";
}

function sitesOf(war: War, seat: Seat): Site[] {
  const hexes = blocksOf(war, seat)
    .filter((block) => goldAt(war, block.hex) > 0 || kindOf(war, block).isTreasure)
    .map(({ hex }) => hex);
  return [...new Set(hexes)]
    .sort((a, b) => a - b)
    .map((hex) => {
      const blocks = ownBlocksIn(war, seat, hex);
      const funds = isGuarded(war, { blocks }) ? goldAt(war, hex) : 0;
      return { seat, hex, blocks, isSetUp: false, funds: () => funds };
    });
}

function* build(war: War, seat: Seat): Procedure {
  yield* beforeSpending.run(war, { player: seat });
  for (;;) {
    const choice = yield* buildWhere.ask(seat, [...openSites(war, sitesOf(war, seat)), DONE], null);
    if (choice === DONE) return;
    const purchase = yield* buildWhat.ask(seat, [...purchasesAt(war, choice.site)], choice.site);
    addGold(war, choice.site.hex, -purchase.cost);
    deliver(war, choice.site, purchase, building.id);
  }
}
