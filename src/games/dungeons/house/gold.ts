import type { Procedure } from "../../../engine/procedure.ts";
import { say } from "../../../engine/sentence.ts";
import { setting } from "../../../engine/settings.ts";
import type { Seat } from "../../../engine/table.ts";
import { chooser, wordChoice } from "../base/choices.ts";
import { eventKind } from "../model/events.ts";
import { nameOf, survivorsOf } from "../model/figures.ts";
import { pooledGold } from "../model/gold.ts";
import { sideName } from "../model/names.ts";
import { eliminated, goldGained, haul } from "../model/points.ts";
import type { Figure, Table } from "../model/state.ts";
import { houseRule } from "./section.ts";

const chooseKeeping = chooser("gold", { interruption: "gold" });

const pooled = eventKind<{ gold: number; seats: Seat[] }>("gold-pooled", ({ seat, gold, seats }, tell) => {
  const partner = seats.find((other) => other !== seat);
  return say`${gold} gold goes into ${partner === undefined ? "the team's" : "a"} ${tell.rule("gold", "pool")}${partner === undefined ? "" : ` with ${tell.side(partner)}`}.`;
});

const dropped = eventKind<{ figure: string; gold: number }>(
  "gold-lost",
  ({ figure, gold }, tell) => say`${gold} ${tell.rule("gold", "gold")} is lost with ${tell.name(figure)}.`,
);

function* offerPooling(table: Table, figure: Figure, gold: number): Procedure {
  const { state, content } = table;
  const seat = figure.side;
  const rivals = content.teams.filter((other) => other !== seat && survivorsOf(table, other).length > 0);
  const choices = [
    wordChoice<Seat[] | null>("pool", "Pool it", [seat]),
    wordChoice("keep", `${nameOf(table, figure)} keeps it`, null),
    ...rivals.map((rival) =>
      wordChoice(`pool-with-${rival}`, `Pool it with ${sideName(content, rival)}`, [seat, rival].sort()),
    ),
  ];
  const detail = "Pooled gold is lost only if all of the pool's Heroes are";
  const seats = yield* chooseKeeping(seat, choices, {
    text: `Who holds the ${gold} gold?`,
    detail,
    matters: rivals.length > 0,
  });
  if (!seats) return;
  const pool = state.pools.find((each) => each.seats.join() === seats.join());
  if (pool) pool.gold += gold;
  else state.pools.push({ seats, gold });
  figure.gold -= gold;
  pooled.emit(table, "gold", seat, { gold, seats: [...seats] });
}

export const gold = houseRule({
  id: "gold",
  name: "Gold",
  summary:
    "A Hero who is eliminated before leaving loses its bonuses, and any gold that it has not pooled. Heroes may pool their gold, even with another player's Heroes, and a pool is lost only if all of its Heroes die. Between games, a team may spend gold to raise a Hero by one level.",
  rulings: [
    "Gold is pooled, or not, as it is gained.",
    "Two teams split their joint pool evenly, rounding down, if a Hero of either gets out.",
  ],
  settings: { "level-cost": setting.number("Gold for a level", 500, { min: 0, max: 10_000 }) },
  hooks: () => [
    goldGained.on("always", (table, { figure, gold: amount }) => offerPooling(table, figure, amount)),
    eliminated.on("always", (table, { figure }) => {
      if (figure.gold > 0) dropped.emit(table, "gold", figure.side, { figure: figure.id, gold: figure.gold });
      figure.gold = 0;
      figure.items = [];
    }),
    haul.add("always", (table, { seat }) => pooledGold(table, seat)),
  ],
});
