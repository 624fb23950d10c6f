import { hits } from "../../../engine/dice.ts";
import type { Hook } from "../../../engine/rule.ts";
import { say } from "../../../engine/sentence.ts";
import type { Blow } from "../model/combat.ts";
import { eventKind } from "../model/events.ts";
import { beingHit } from "../model/points.ts";

const dodged = eventKind<{ unit: string; dice: number[]; works: boolean }>(
  "dodge",
  ({ unit, rule, dice, works }, tell) =>
    say`${tell.rule(rule)} ${{ dice }}: ${tell.name(unit)} ${works ? "gets out of the way" : "is too slow"}.`,
);

/** On a 5 or 6, a hit of that sort fails. */
export function dodges(rule: string, applies: (blow: Blow) => boolean): Hook {
  return beingHit.on("unit", function* (table, { unit, hit }) {
    if (!hit.victim || !applies(hit.blow)) return;
    const roll = yield* hits("1d6", { from: 5, to: 6 }, { by: unit.seat, for: rule });
    dodged.emit(table, rule, unit.seat, { unit: unit.id, dice: roll.dice, works: roll.hits > 0 });
    if (roll.hits > 0) hit.victim = null;
  });
}
