import { Passes } from "../../../boards/square/ground.ts";
import { total } from "../../../engine/dice.ts";
import type { Hook } from "../../../engine/rule.ts";
import { heal } from "../base/damage.ts";
import { OVER_THE_TOP } from "../base/footing.ts";
import { moveAction } from "../base/move.ts";
import { powersReach } from "../base/values.ts";
import { hasSymbol, wounds } from "../model/monsters.ts";
import { breakAwayRoll, speedValue } from "../model/points.ts";
import { offering, type Wired } from "./wiring.ts";

export function holds({ amount }: Wired): Hook[] {
  return [
    breakAwayRoll.replace("opponent", (table, { figure }, _self, needed) =>
      hasSymbol(table, figure, "giant") || !powersReach(table, figure) ? undefined : Math.max(needed, amount),
    ),
  ];
}

export function leaps({ rule, name }: Wired): Hook[] {
  return offering(moveAction(rule, name, { rule, leaps: OVER_THE_TOP }));
}

export function passesWalls({ rule, name }: Wired): Hook[] {
  return offering(
    moveAction(rule, name, { rule, leaps: OVER_THE_TOP | Passes.indoorBlocking | Passes.indoorWalls }),
  );
}

export function sprints({ rule, name, amount }: Wired): Hook[] {
  return [
    ...offering({ ...moveAction(rule, name, { rule }), onlyInFrenzy: true }),
    speedValue.add("figure", (_table, { move }) => (move?.rule === rule ? amount : undefined)),
  ];
}

export function regenerates({ rule, name, amount }: Wired): Hook[] {
  return offering({
    key: rule,
    rule,
    name,
    type: "move",
    isPossible: (table, figure) => wounds(table, figure) > 0,
    *perform(table, figure) {
      const roll = yield* total("1d6", { by: figure.side, for: rule });
      heal(table, figure, { rule, clicks: roll.total - amount, dice: roll.dice });
    },
  });
}
