import type { Hook } from "../../../engine/rule.ts";
import { say } from "../../../engine/sentence.ts";
import { rollLuck } from "../base/rolls.ts";
import type { Blow } from "../model/combat.ts";
import { eventKind } from "../model/events.ts";
import { beingHit } from "../model/points.ts";

const NEEDED = 5;

const dodged = eventKind<{ unit: string; dice: number[]; works: boolean }>(
  "dodge",
  ({ unit, rule, dice, works }, tell) =>
    say`${tell.rule(rule)} ${{ dice }}: ${tell.name(unit)} ${works ? "gets out of the way" : "is too slow"}.`,
);

/** On a 5 or 6, a hit of that sort fails. */
export function dodges(rule: string, applies: (blow: Blow) => boolean): Hook {
  return beingHit.on("unit", function* (table, { unit, hit }) {
    if (!hit.victim || !applies(hit.blow)) return;
    const { dice, total } = yield* rollLuck(table, unit, rule, 1, NEEDED);
    const works = total >= NEEDED;
    dodged.emit(table, rule, unit.seat, { unit: unit.id, dice, works });
    if (works) hit.victim = null;
  });
}
