/** Choosing Spawn from the pool, and placing them. */
import { distance, type Square } from "../../../boards/square/squares.ts";
import { sum } from "../../../engine/lists.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { listed, say } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";
import type { Muster } from "../files/chest-file.ts";
import type { Card } from "../model/content.ts";
import { eventKind } from "../model/events.ts";
import { isInside, pointsOf, spawnPool } from "../model/figures.ts";
import { vacanciesBeside } from "../model/map.ts";
import { type Figure, SPAWN, type Table } from "../model/state.ts";
import { chooser, sortedBy, squareChoice, wordChoice } from "./choices.ts";
import { announce, bringOn } from "./damage.ts";
import { dungeonRule } from "./sections.ts";

const MOST_BANDS = 8;

const chooseBand = chooser("spawn", { interruption: "spawn" });
const chooseSpawnSquare = chooser("spawn-square", { interruption: "spawn-square" });

const nothingCame = eventKind<object>(
  "nothing-appeared",
  (_event, tell) => say`No ${tell.rule("spawning", "Spawn")} appear.`,
);

/** The sets of `count` cards that come nearest the cap. `pool` is dearest first, with alike cards together. */
function dearestBands(pool: readonly Card[], count: number, cap: number): Card[][] {
  let best = -1;
  let bands: Card[][] = [];
  function fill(band: Card[], from: number, cost: number): void {
    if (band.length === count) {
      if (cost > best) [best, bands] = [cost, []];
      if (cost === best) bands.push(band);
      return;
    }
    for (let at = from; at < pool.length; at++) {
      const card = pool[at] as Card;
      const most = Math.min(cap, cost + pointsOf(card) * (count - band.length));
      if (most < best || (most === best && bands.length >= MOST_BANDS)) return;
      const isRepeat = at > from && kindOf(pool[at - 1] as Card) === kindOf(card);
      if (!isRepeat && cost + pointsOf(card) <= cap) fill([...band, card], at + 1, cost + pointsOf(card));
    }
  }
  fill([], 0, 0);
  return bands;
}

function kindOf(card: Card): string {
  return card.faces[0]?.name ?? card.name;
}

/** As near the count as the cap allows, and then as near the cap. */
function bandsFor(table: Table, { count, cap }: Muster): Card[][] {
  const pool = spawnPool(table)
    .filter((card) => pointsOf(card) <= cap)
    .sort(
      (a, b) => pointsOf(b) - pointsOf(a) || Number(kindOf(a) > kindOf(b)) - Number(kindOf(a) < kindOf(b)),
    );
  for (let size = Math.min(count, pool.length); size > 0; size--) {
    if (sum(pool.slice(-size).map((card) => pointsOf(card))) <= cap) return dearestBands(pool, size, cap);
  }
  return [];
}

/** `opponent` picks the Spawn and places them: the first on one of `squares`, the others beside it or each other. */
export function* musterSpawn(
  table: Table,
  muster: Muster,
  squares: Square[],
  opponent: Seat | null,
): Procedure<Figure[]> {
  const bands = squares.length > 0 ? bandsFor(table, muster) : [];
  if (bands.length === 0) {
    nothingCame.emit(table, "spawning", null, {});
    return [];
  }
  const band = yield* chooseBand(
    opponent,
    bands.map((cards) => wordChoice(cards.map(({ id }) => id).join("+"), listed(cards.map(kindOf)), cards)),
    {
      text: "Choose the Spawn that appear",
      detail: `Up to ${muster.count}, worth ${muster.cap} points at most`,
    },
  );
  const prey = table.state.figures.filter(
    (figure) => isInside(figure) && figure.side !== SPAWN && figure.side !== opponent,
  );
  const placed: Figure[] = [];
  for (const card of band) {
    const room =
      placed.length === 0 ? squares : [...new Set(placed.flatMap(({ at }) => vacanciesBeside(table, at)))];
    if (room.length === 0) break;
    const nearestFirst = sortedBy(room, (square) =>
      Math.min(999, ...prey.map(({ at }) => distance(at, square))),
    );
    const asking = { text: `Place ${card.name}`, matters: false };
    placed.push(
      bringOn(table, card, SPAWN, yield* chooseSpawnSquare(opponent, nearestFirst.map(squareChoice), asking)),
    );
  }
  announce(table, "spawning", placed);
  return placed;
}

export const spawning = dungeonRule({
  id: "spawning",
  name: "Spawn appear",
  summary:
    "A token or a trap gives a number of Spawn and a cap on their points. The opponent picks them from the pool: never over the cap, as near the number as can be, and then as near the cap. The first takes the token's square, or for a trap a square next to the chest or the Hero; each of the others goes next to one just placed, and stays in the pool if there is no room. They may be activated at once, unless their token has moved this turn.",
  rulings: [`When many sets of Spawn are equally near the cap, ${MOST_BANDS} of them are offered.`],
  unconfirmed: "That a token just goes when no Spawn fit, and when new Spawn may act, are our reading.",
});
