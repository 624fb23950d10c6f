import type { Seat } from "../../../engine/table.ts";
import { powersReach } from "../base/values.ts";
import { racerOf } from "../model/course.ts";
import { adjacentOpponents } from "../model/map.ts";
import { hasSymbol, powersOf } from "../model/monsters.ts";
import { initiativeRoll, winsTies } from "../model/points.ts";
import type { Table } from "../model/state.ts";
import { dragulaRule } from "./section.ts";

/** The versions of Trap that affect a player's racer. */
function trapsOn(table: Table, seat: Seat): string[] {
  const racer = racerOf(table, seat);
  if (!racer || !powersReach(table, racer) || hasSymbol(table, racer, "giant")) return [];
  const nearby = adjacentOpponents(table, racer).flatMap((other) => powersOf(table, other));
  return (["trap", "trap-5-6"] as const).filter((trap) => nearby.includes(trap) && table.rules.isOn(trap));
}

export const trapInitiative = dragulaRule({
  id: "trap-initiative",
  name: "Trap slows initiative",
  summary:
    "A racer next to an opposing monster that shows Trap has −1 on its initiative roll. If only the 5/6 version affects it, it wins ties without a roll-off; under both versions it rolls off as usual.",
  rulings: [
    "The penalty is never more than −1, and applies to roll-offs too.",
    "Two racers that both win ties roll off with each other.",
    "A giant ignores Trap here, as it does elsewhere.",
  ],
  needs: ["race", "round-initiative"],
  hooks: () => [
    initiativeRoll.add("always", (table, { seat }) => (trapsOn(table, seat).length > 0 ? -1 : undefined)),
    winsTies.give("always", (table, { seat }) => trapsOn(table, seat).join() === "trap-5-6" || undefined),
  ],
});
