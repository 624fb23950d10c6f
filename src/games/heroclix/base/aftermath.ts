import { must } from "../../../engine/errors.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import type { Action, Aftermath, Damage } from "../model/combat.ts";
import { isOnMap, nameOf } from "../model/figures.ts";
import type { Figure, Table } from "../model/state.ts";
import { dealDamage } from "./damage.ts";
import { FROM_OTHER_EDITIONS, turnRule } from "./sections.ts";

export const chooseOrder = question<Table, Aftermath, { figure: Figure; heals: boolean }>({
  id: "effect-order",
  key: ({ rule }) => rule,
  text: (table, { figure }) => `Choose what happens to ${nameOf(table, figure)} first`,
  show: (_table, { label, rule }) => ({ label, rule }),
  subject: ({ figure }) => figure.id,
  interruption: {
    id: "effect-order",
    unasked: (options) => must(options[0], "effect"),
    couldHelp: (_table, { heals }) => heals,
  },
});

export function damageAfterwards(table: Table, action: Action, label: string, damage: Damage): void {
  action.aftermath.push({
    rule: damage.rule,
    label,
    figure: damage.target,
    *resolve() {
      yield* dealDamage(table, damage);
    },
  });
}

export function* resolveAftermath(table: Table, { aftermath }: Action): Procedure {
  for (let next = aftermath[0]; next; next = aftermath[0]) {
    const { figure } = next;
    const same = aftermath.filter((effect) => effect.figure === figure);
    const distinct = same.filter((effect, at) => same.findIndex(({ rule }) => rule === effect.rule) === at);
    if (distinct.length > 1 && isOnMap(figure)) {
      next = yield* chooseOrder.ask(table.state.active, distinct, {
        figure,
        heals: same.some(({ heals }) => heals),
      });
    }
    aftermath.splice(aftermath.indexOf(next), 1);
    const procedure = isOnMap(figure) && next.resolve();
    if (procedure) yield* procedure;
  }
}

export const effectOrder = turnRule({
  id: "effect-order",
  name: "Simultaneous effects",
  summary: "When several effects happen at once, the active player chooses their order.",
  rulings: [
    "The player is asked when effects that wait for the end of an action fall on the same figure. Others resolve in the order that they arose.",
  ],
  unconfirmed: FROM_OTHER_EDITIONS,
});
