import { sum } from "../../../engine/lists.ts";
import { listed, say } from "../../../engine/sentence.ts";
import type { Outcome, Seat } from "../../../engine/table.ts";
import { eventKind } from "../model/events.ts";
import { cardOf, heroesOf, isInPlay, pointsOf, survivorsOf } from "../model/figures.ts";
import { sideName } from "../model/names.ts";
import { haul } from "../model/points.ts";
import type { Table } from "../model/state.ts";
import { removeFigure } from "./damage.ts";
import { victoryRule } from "./sections.ts";

const lost = eventKind<{ figures: string[] }>(
  "lost",
  ({ figures }, tell) =>
    say`${tell.rule("time-limit", "Time is up")}: ${listed(figures.map(tell.name))} will never get out.`,
);

const scored = eventKind<{ gold: number }>(
  "scored",
  ({ seat, gold }, tell) => say`${tell.side(seat)}: ${gold} gold ${tell.rule("victory", "carried out")}.`,
);

/** What the team would score if all its survivors were out. */
export function goldOf(table: Table, seat: Seat): number {
  const survivors = survivorsOf(table, seat);
  return haul.of(table, sum(survivors.map(({ gold }) => gold)), { seat, survivors });
}

export function isDungeonEmpty(table: Table): boolean {
  return !table.state.figures.some((figure) => isInPlay(figure) && cardOf(table, figure).role === "hero");
}

function outcomeOf(table: Table, verb: string): Outcome {
  const { content } = table;
  const results = content.teams.map((seat) => ({
    seat,
    gold: goldOf(table, seat),
    points: sum(survivorsOf(table, seat).map((hero) => pointsOf(cardOf(table, hero), hero.level))),
  }));
  const gold = Math.max(...results.map((result) => result.gold));
  if (gold === 0 && (content.monsterSeat !== null || results.length === 1)) {
    return {
      winners: content.monsterSeat === null ? [] : [content.monsterSeat],
      reason: "The dungeon keeps all of its gold.",
    };
  }
  const richest = results.filter((result) => result.gold === gold);
  const [best, next] = richest.sort((a, b) => b.points - a.points);
  if (!best || best.points === next?.points)
    return {
      winners: [],
      reason: gold === 0 ? `Nobody ${verb} any gold.` : `The best teams each ${verb} ${gold} gold.`,
    };
  const rival = Math.max(...results.filter((result) => result !== best).map((result) => result.gold));
  const margin = next
    ? ", and more of its Heroes' points survived"
    : results.length > 1
      ? `, against ${rival}`
      : "";
  return { winners: [best.seat], reason: `${sideName(content, best.seat)} ${verb} ${gold} gold${margin}.` };
}

export function scoreGame(table: Table): void {
  const { state, content } = table;
  const stranded =
    state.phase === "time-up" ? content.teams.flatMap((seat) => heroesOf(table, seat)).filter(isInPlay) : [];
  for (const hero of stranded) removeFigure(table, hero, "eliminated");
  if (stranded.length > 0) lost.emit(table, "time-limit", null, { figures: stranded.map(({ id }) => id) });
  for (const seat of content.teams) {
    const team = state.teams[seat];
    if (team) team.score = goldOf(table, seat);
    scored.emit(table, "victory", seat, { gold: goldOf(table, seat) });
  }
  state.activation = null;
  state.outcome = outcomeOf(table, state.phase === "called-off" ? "had found" : "carried out");
}

export const victory = victoryRule({
  id: "victory",
  name: "Victory",
  summary:
    "The game ends when no Hero is inside, and the team that carried out the most gold wins; gold that came with a potion counts even once the potion is drunk. In a tie, the team with more points of surviving Heroes wins, and otherwise it is a draw. If no gold gets out, a monster seat wins, and a lone team has lost.",
  rulings: ["A game that is called off is scored as if everybody still inside had walked out."],
  unconfirmed: "The tie-break and the monster seat's victory are our reading.",
});

export const timeLimit = victoryRule({
  id: "time-limit",
  name: "The time limit",
  summary:
    "A scenario lasts at most a set number of rounds. Heroes who are still inside after the last one are lost.",
  unconfirmed:
    "The printed game has no limit. This one is ours, so that every game ends; a scenario file can raise it to 1,000 rounds.",
});

export const campaigns = victoryRule({
  id: "campaigns",
  name: "Campaigns",
  summary:
    "A team keeps the gold that it carries out, and spends it between delves on levels, up to level 5. Its survivors heal fully, and may come to cost more than a starting team.",
  rulings: [
    "Items and potions last for the one delve. A Hero who does not come back is gone for good.",
    "A team may take on newcomers at level 1 for nothing, as long as it would cost no more than 100 points with everybody at level 1.",
  ],
  unconfirmed: "The house rules give only the price of a level. The rest is our own.",
});
