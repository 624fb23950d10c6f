import { highest } from "../../../engine/lists.ts";
import { counted, listed, say } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";
import { tellResult } from "../../../engine/teller.ts";
import { eventKind } from "../model/events.ts";
import type { Scene, Table } from "../model/state.ts";
import { costLost, goldHeld } from "../model/units.ts";
import { removeUnit } from "./harm.ts";
import { RECALLED, tableRule } from "./sections.ts";

const ended = eventKind<{ winners: Seat[]; reason: string }>("won", ({ winners: [winner], reason }, tell) =>
  tellResult(winner ?? null, reason, tell),
);

const routed = eventKind<{ why: string }>(
  "rout",
  ({ seat, rule, why }, tell) => say`The army of ${tell.side(seat)} ${tell.rule(rule, "routs")}${why}.`,
);

export function isInTheFight({ state }: Scene, seat: Seat): boolean {
  return state.units.some(
    (unit) => unit.seat === seat && (unit.status === "on-table" || unit.status === "reserve"),
  );
}

export function seatsInTheFight(scene: Scene): Seat[] {
  return scene.state.armies.map((_, seat) => seat).filter((seat) => isInTheFight(scene, seat));
}

/** From 0 to 100. */
export function percentLost(scene: Scene, seat: Seat): number {
  const cost = scene.state.armies[seat]?.cost ?? 0;
  return cost === 0 ? 0 : (100 * costLost(scene, seat)) / cost;
}

export function rout(table: Table, seat: Seat, rule: string, why = ""): void {
  const { state } = table;
  routed.emit(table, rule, seat, { why });
  Object.assign(state.armies[seat] ?? {}, { routed: true });
  for (const unit of state.units) {
    if (unit.seat === seat && unit.status !== "out") removeUnit(table, unit, "fled");
  }
}

function finish(table: Table, winners: Seat[], reason: string): void {
  table.state.outcome = { winners, reason };
  ended.emit(table, "victory", winners[0] ?? null, { winners, reason });
}

/** Ends the battle if it has come down to one army, or none. */
export function checkForVictory(table: Table): void {
  const left = seatsInTheFight(table);
  if (left.length > 1 || table.state.outcome) return;
  const { state, content } = table;
  const broken = content.scenario.seats
    .filter((_, seat) => state.armies[seat]?.routed)
    .map(({ force }) => force.name);
  if (left.length === 0) scoreBattle(table);
  else
    finish(
      table,
      left,
      broken.length > 0 ? `${listed(broken)} routed.` : "Theirs is the last army standing.",
    );
}

/** Ends the battle if an army has kept hold of enough gold until its own turn. */
export function checkForRiches(table: Table, seat: Seat): void {
  const goal = table.content.scenario["gold-to-win"];
  const gold = goldHeld(table, seat);
  if (goal !== undefined && gold >= goal)
    finish(table, [seat], `They get away with ${counted(gold, "chest")} of gold.`);
}

export function scoreBattle(table: Table): void {
  const left = seatsInTheFight(table);

  const seats = left.length > 0 ? left : [...table.state.armies.keys()];
  const richest = highest(seats, (seat) => goldHeld(table, seat));
  const [winner, rival] = highest(richest, (seat) => -percentLost(table, seat));
  if (winner === undefined || rival !== undefined)
    finish(table, [], "The armies have lost equal shares of their CP.");
  else if (richest.length < seats.length && richest.length === 1)
    finish(table, [winner], `They hold the most gold: ${goldHeld(table, winner)}.`);
  else
    finish(
      table,
      [winner],
      `They have lost the smallest share of their CP: ${Math.round(percentLost(table, winner))}%.`,
    );
}

export const VICTORY_RULES = [
  tableRule({
    id: "victory",
    name: "Victory",
    summary:
      "The last army standing wins. If the scenario's last round is played, or the players agree to stop, the army that holds the most gold wins; failing that, the one that has lost the smallest share of its CP.",
    unconfirmed: `The last army standing: ${RECALLED} The limit on rounds, and the standings, are our scenarios' own.`,
  }),
  tableRule({
    id: "gold",
    name: "Gold",
    summary:
      "A scenario may put chests of gold on the table. A minifig picks one up as a quick action, can carry any number without using a hand, and drops them where it falls or flees. If the scenario names a number of chests, an army that holds that many as its turn begins wins at once. Each chest that a minifig holds at the end is an objective achieved.",
    unconfirmed: "This belongs to our scenarios, not to the printed game.",
  }),
];
