import { explore, Step, startAt } from "../../../boards/square/paths.ts";
import type { Square } from "../../../boards/square/squares.ts";
import type { Objection } from "../../../engine/contract/game.ts";
import { highest } from "../../../engine/lists.ts";
import { rollForOrder } from "../../../engine/roll-off.ts";
import { counted, say } from "../../../engine/sentence.ts";
import type { Outcome, Seat } from "../../../engine/table.ts";
import { Footing, passesOf } from "../base/footing.ts";
import { initiativeUnder } from "../base/initiative.ts";
import { endGame } from "../base/victory.ts";
import { areaAfter, racerOf, setTokens, tokensOf } from "../model/course.ts";
import { eventKind } from "../model/events.ts";
import { isMinion, isOnMap, isPossessed, nameOf } from "../model/monsters.ts";
import {
  actionTotal,
  cannotAct,
  firstOrder,
  killPoints,
  objections,
  playsOn,
  sharedStart,
  squaresEntered,
  verdict,
  waypoints,
} from "../model/points.ts";
import type { Monster, Table } from "../model/state.ts";
import { AREAS } from "../terms/corners.ts";
import { dragulaRule } from "./section.ts";

/** More steps than any route on any map. */
const FAR = 100_000;

const tokenEarned = eventKind<{ figure: string; area: number }>(
  "scoring-token",
  ({ figure, area }, tell) =>
    say`${tell.name(figure)} reaches corner ${area} and takes its ${tell.rule("race", "token")}.`,
);

function passThrough(table: Table, figure: Monster, squares: readonly Square[]): void {
  for (const square of isMinion(figure) ? [] : squares) {
    const tokens = tokensOf(table, figure.owner);
    if (!areaAfter(table, tokens).includes(square)) continue;
    setTokens(table, figure.owner, tokens + 1);
    if (tokens === AREAS) {
      endGame(table, {
        winners: [figure.owner],
        reason: `${nameOf(table, figure)} is first back to the start with every token.`,
      });
      return;
    }
    tokenEarned.emit(table, "race", figure.owner, { figure: figure.id, area: tokens + 1 });
  }
}

/** By the shortest route that the terrain allows it. */
function stepsToGo(table: Table, racer: Monster): number {
  const footing = new Footing(table, passesOf(table, racer));
  const area = areaAfter(table, tokensOf(table, racer.owner));
  const step = (from: Square, to: Square): Step =>
    footing.step(from, to) === Step.barred ? Step.barred : Step.goesOn;
  return (
    explore([startAt(racer.at)], FAR, step).shortest.find(({ square }) => area.includes(square))?.steps ?? FAR
  );
}

function isRacing(monster: Monster): boolean {
  return !isMinion(monster) && isOnMap(monster);
}

function byProgress(table: Table): Outcome {
  const racers = table.state.monsters.filter(isRacing);
  if (racers.length === 0) return { winners: [], reason: "No racer is left on the map." };
  const progress = new Map(
    racers.map((racer) => [racer.owner, tokensOf(table, racer.owner) * 2 * FAR - stepsToGo(table, racer)]),
  );
  const ahead = highest([...progress.keys()], (seat: Seat) => progress.get(seat) ?? 0);
  const leader = racers.find(({ owner }) => owner === ahead[0]);
  if (!leader || ahead.length > 1)
    return { winners: [], reason: "Nobody has finished, and the leaders are level." };
  const tokens = counted(tokensOf(table, leader.owner), "token");
  return {
    winners: ahead,
    reason: `Nobody has finished, and ${nameOf(table, leader)} is furthest round, with ${tokens}.`,
  };
}

function oneMonsterEach({ content }: Table): Objection[] {
  return content.scenario.seats
    .filter(({ force }) => force.monsters.length !== 1)
    .map(({ force }) => ({
      rule: "race",
      reason: `A race takes one monster each, and ${force.name} has ${force.monsters.length}.`,
    }));
}

export const race = dragulaRule({
  id: "race",
  name: "The race",
  summary:
    "Each player brings one monster, and all start in the same corner. The four corners, 3 spaces square, are numbered from there. Entering the next one earns its token; entering one out of order earns nothing. Any route is allowed. The first monster back in the start with all the tokens wins, and victory points are not counted.",
  rulings: [
    "It is for 2 to 9 players, and the corners run clockwise from the top left. Everyone has the start's token from the outset.",
    "Any square of a move's path counts as entering, and so does being shoved in. A move that can go by way of the next corner does so.",
    "A racer has exactly one action a turn, and each minion has its own. Minions earn no tokens.",
    "Being the last player left does not end a race. It is drawn if no racer remains.",
    "If the rounds run out, the racer with most tokens wins, and then the one fewest steps from its next corner.",
  ],
  hooks: () => [
    objections.give("always", oneMonsterEach),
    sharedStart.give("always", () => 0),
    firstOrder.give(
      "always",
      (table) => () => rollForOrder(table.content.seats, initiativeUnder(table, "race")),
    ),
    actionTotal.replace("always", ({ state }, { seat }) => {
      let total = state.turn.actions;
      for (const monster of state.monsters)
        if (monster.owner === seat && monster.status === "alive" && !monster.acted) total++;
      return total;
    }),
    cannotAct.give("always", (_table, { figure }) =>
      isPossessed(figure) ? "In a race, its free action was its only one." : undefined,
    ),
    killPoints.replace("always", () => 0),
    waypoints.give("always", (table, { figure }) =>
      figure === racerOf(table, figure.owner) && !figure.insane && !isPossessed(figure)
        ? areaAfter(table, tokensOf(table, figure.owner))
        : undefined,
    ),
    squaresEntered.on("always", (table, { figure, squares }) => passThrough(table, figure, squares)),
    playsOn.give("always", (table) => table.state.monsters.some(isRacing)),
    verdict.give("always", byProgress),
  ],
});
