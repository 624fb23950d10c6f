import type { Procedure } from "../../../engine/procedure.ts";
import { say } from "../../../engine/sentence.ts";
import type { Order } from "../model/combat.ts";
import { eventKind, rollText, type ShownRoll, shown } from "../model/events.ts";
import { deeds } from "../model/points.ts";
import type { Table, Unit } from "../model/state.ts";
import { isMinifig, unitAt } from "../model/units.ts";
import { note } from "./placing.ts";
import { actorFor, spendAction } from "./readiness.ts";
import { rollSkill, scoreOf } from "./rolls.ts";
import { closeRule, OTHER_EDITIONS } from "./sections.ts";

const struggled = eventKind<{ unit: string; holder: string; rolls: [ShownRoll, ShownRoll]; free: boolean }>(
  "escape",
  ({ unit, holder, rolls, free }, tell) =>
    say`${tell.name(unit)} ${rollText(rolls[0])} ${tell.rule("grab", "struggles with")} ${tell.name(holder)} ${rollText(rolls[1])}, and ${free ? "breaks free" : "is still held"}.`,
);

function* struggle(table: Table, unit: Unit, holder: Unit): Procedure {
  spendAction(table, unit);
  const ours = yield* rollSkill(table, unit, "grab");
  const theirs = yield* rollSkill(table, holder, "grab");
  const free = scoreOf(ours) > scoreOf(theirs);
  if (free) holder.grabs = null;
  struggled.emit(table, "grab", unit.seat, {
    unit: unit.id,
    holder: holder.id,
    rolls: [shown(ours), shown(theirs)],
    free,
  });
}

export function grappleOrders(table: Table, unit: Unit): Order[] {
  const orders: Order[] = [];
  const holder = unit.foes.map((index) => unitAt(table, index)).find(({ grabs }) => grabs === unit.index);
  if (holder && actorFor(table, unit) === unit) {
    orders.push({
      key: "escape",
      label: "Escape",
      rule: "grab",
      kind: "other",
      run: () => struggle(table, unit, holder),
    });
  }
  function letGo(): void {
    unit.grabs = null;
    note(table, "grab", unit, "lets go");
  }
  if (unit.grabs !== null)
    orders.push({ key: "let-go", label: "Let go", rule: "grab", kind: "other", run: letGo });
  return orders;
}

export const grab = closeRule({
  id: "grab",
  name: "Grab",
  summary:
    "A close combat attack with Use 2 that takes a free hand and does no Damage. Neither unit can then move, and close combat attacks on either hit without a roll. The one held can spend an Action to escape, by winning a roll of Skill against Skill.",
  rulings: [
    "A parry that works cancels a grab, as it does a shove. The holder may let go in its own turn, for free.",
  ],
  unconfirmed: `The automatic hits: ${OTHER_EDITIONS} The rest is our own stand-in.`,
  hooks: () => [
    deeds.give("always", (table, { unit }) => [
      {
        key: "escape",
        label: "Escape a grab",
        rule: "grab",
        whom: {
          text: "Who is holding it?",
          suits: (other) => other.seat !== unit.seat && isMinifig(table, other),
        },
        run: (holder) => struggle(table, unit, holder),
      },
    ]),
  ],
});
