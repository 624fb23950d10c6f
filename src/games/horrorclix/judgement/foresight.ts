import type { Foresight } from "../../../engine/judgement.ts";
import { sum } from "../../../engine/lists.ts";
import { clamp } from "../../../engine/numbers.ts";
import type { Seat } from "../../../engine/table.ts";
import { racerOf, tokensOf } from "../model/course.ts";
import { cardOf, clicksLeft, isAlive, isOnMap, isVulnerable, wounds } from "../model/monsters.ts";
import { scoreOf } from "../model/score.ts";
import type { Table } from "../model/state.ts";
import { AREAS } from "../terms/corners.ts";
import { distanceLeft } from "./routes.ts";
import { bestRun, isRace } from "./worth.ts";

/** In squares. */
const RACE = { decisiveLead: 12, token: 1, wound: 0.7, pastTheLine: 4, longest: 150 };
/** A lead of a third of the build total is usually a win. */
const BATTLE_SCALE = 3;

/** By what would be left after one more move, which shows a racer that is hemmed in or bogged down. */
function raceStanding(table: Table, seat: Seat): number {
  const racer = racerOf(table, seat);
  if (tokensOf(table, seat) > AREAS) return 1;
  if (!racer || !isOnMap(racer)) return -RACE.longest / RACE.decisiveLead;
  const canRun = isAlive(racer) && !isVulnerable(racer);
  const left = canRun ? -bestRun(table, racer).worth : distanceLeft(table, racer)([]);
  const handicap = RACE.token * racer.tokens + RACE.wound * wounds(table, racer);
  return -(clamp(left, -RACE.pastTheLine, RACE.longest) + handicap) / RACE.decisiveLead;
}

function battleStanding(table: Table, seat: Seat): number {
  const hurt = table.state.monsters
    .filter((monster) => monster.owner === seat && isAlive(monster))
    .map((monster) => {
      const lost = wounds(table, monster);
      return (0.7 * cardOf(table, monster).printed.points * lost) / (lost + clicksLeft(table, monster));
    });
  return (BATTLE_SCALE * (scoreOf(table, seat) - sum(hurt))) / Math.max(1, table.content.scenario.points);
}

export const foresight: Foresight<Table> = {
  rounds: 1,
  standings: (table) =>
    table.content.seats.map((seat) => (isRace(table) ? raceStanding : battleStanding)(table, seat)),
};
