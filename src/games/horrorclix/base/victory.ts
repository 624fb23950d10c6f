import { highest } from "../../../engine/lists.ts";
import { listed } from "../../../engine/sentence.ts";
import type { Outcome } from "../../../engine/table.ts";
import { tellResult } from "../../../engine/teller.ts";
import { costOf } from "../files/force-file.ts";
import { eventKind } from "../model/events.ts";
import { isOnMap } from "../model/monsters.ts";
import { playsOn, verdict } from "../model/points.ts";
import { scoreOf } from "../model/score.ts";
import type { Table } from "../model/state.ts";
import { turnRule, unconfirmed } from "./sections.ts";

const ended = eventKind<{ reason: string }>("ended", ({ seat, reason }, tell) =>
  tellResult(seat, reason, tell),
);

export function endGame(table: Table, outcome: Outcome): void {
  table.state.outcome = outcome;
  ended.emit(table, "victory", outcome.winners[0] ?? null, { reason: outcome.reason });
}

function byPoints(table: Table): Outcome {
  const { seats, scenario } = table.content;
  const scores = seats.map((seat) => scoreOf(table, seat));
  const top = highest(seats, (seat) => scores[seat] ?? 0);
  const [best, ...rest] = [...scores].sort((a, b) => b - a);
  if (top.length === 1)
    return { winners: top, reason: `Most victory points: ${best} to ${listed(rest.map(String))}.` };
  const costs = scenario.seats.map(({ force }) => costOf(force));
  const cheapest = highest(top, (seat) => -(costs[seat] ?? 0));
  if (cheapest.length === 1)
    return { winners: cheapest, reason: `Tied on ${best} victory points, with the cheaper army.` };
  return { winners: [], reason: `Tied on ${best} victory points, with armies of the same cost.` };
}

export function scoreGame(table: Table): void {
  endGame(table, verdict.first(table, {}) ?? byPoints(table));
}

export function goesOn(table: Table): boolean {
  const decided = playsOn.first(table, {});
  if (decided !== undefined) return decided;
  const first = table.state.monsters.find(isOnMap);
  return table.state.monsters.some((other) => isOnMap(other) && other.owner !== first?.owner);
}

export const victory = turnRule({
  id: "victory",
  name: "Victory",
  summary:
    "The game ends when all the monsters left belong to one player, or after the last round. You score the cost of each opposing monster that you killed, but nothing for one that was insane or possessed, or that died in an hourglass phase. Any other death by its own side's doing scores for the last opponent to have damaged it. Each victim scores 5 for each 100 points of the build total, even if its holder has been killed, and subplots may add more. The most points wins; a tie goes to the cheaper army, and failing that is a draw.",
  unconfirmed: unconfirmed({
    recalled: "the limit on rounds",
    ours: "self-inflicted deaths, the victims of the dead, and the draw",
  }),
});
