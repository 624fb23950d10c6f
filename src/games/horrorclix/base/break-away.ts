import type { Procedure } from "../../../engine/procedure.ts";
import { setting } from "../../../engine/settings.ts";
import { rollToBreakAway } from "../../clix/break-away.ts";
import { type BreakAway, tellBreakAway } from "../../clix/log.ts";
import type { MoveStyle } from "../model/combat.ts";
import { eventKind } from "../model/events.ts";
import { adjacentOpponents } from "../model/map.ts";
import { isIn } from "../model/monsters.ts";
import { breakAwayRoll, usualBreakAway } from "../model/points.ts";
import type { Monster, Table } from "../model/state.ts";
import { isSolid } from "./footing.ts";
import { mapRule, unconfirmed } from "./sections.ts";

export const brokeAway = eventKind<BreakAway>("break-away", tellBreakAway);

/** The lowest roll that breaks away, or 0 if it need not roll. */
export function breakAwayNeeds(table: Table, figure: Monster, style: MoveStyle): number {
  if (style.leaps !== undefined) return 0;
  const holding = adjacentOpponents(table, figure).filter(
    (other) => isSolid(table, other) && !isIn(table, other, "immovable"),
  );
  return Math.max(
    0,
    ...holding.map((opponent) =>
      breakAwayRoll.of(table, usualBreakAway.of(table, 0, {}), { figure, opponent }),
    ),
  );
}

export function* breaksAway(table: Table, figure: Monster, style: MoveStyle): Procedure<boolean> {
  const needed = breakAwayNeeds(table, figure, style);
  if (needed === 0) return true;
  const roll = yield* rollToBreakAway(figure, needed);
  brokeAway.emit(table, "break-away", figure.side, roll);
  return roll.free;
}

export const breakAway = mapRule({
  id: "break-away",
  name: "Breaking away",
  summary:
    "A monster that starts a move next to opponents rolls one d6, however many they are. On 4 to 6 it moves, and those opponents cannot stop it. On 1 to 3 the action ends, and still earns its token.",
  rulings: [
    "You pick the destination first and then roll, which comes to the same thing. Staying put needs no roll.",
  ],
  unconfirmed: unconfirmed({ recalled: "all of it" }),
  settings: { needs: setting.number("Lowest roll that breaks away", 4, { min: 1, max: 6 }) },
  hooks: ({ needs }) => [usualBreakAway.replace("always", () => needs)],
});
