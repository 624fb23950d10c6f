import type { Procedure } from "../../../engine/procedure.ts";
import { rollNeeded } from "../../clix/attack-roll.ts";
import { type Aiming, refusals, type StrikePreview, targetQuestion } from "../../clix/targets.ts";
import type { Aim, Strike } from "../model/combat.ts";
import { cardOf, enemiesOf, nameOf } from "../model/figures.ts";
import { beingTargeted, cautions } from "../model/points.ts";
import type { Figure, Table } from "../model/state.ts";
import { reducersAgainst } from "./damage.ts";
import { aimer, aimsOf } from "./targeting.ts";
import { explainStrike } from "./values.ts";

function targetLimit(table: Table, attacker: Figure, strike: Strike): number {
  return strike.kind === "close" || strike.oneTarget ? 1 : cardOf(table, attacker).printed.targets;
}

function previewOf(
  table: Table,
  { figure, strike, chosen }: Aiming<Figure, Strike, Aim>,
  aim: Aim,
): StrikePreview {
  const values = explainStrike(table, figure, strike, aim);
  const armour = strike.noDamage
    ? []
    : reducersAgainst(table, aim.figure, strike.penetrating ? "penetrating" : "normal");
  return {
    ...values,
    rule: strike.rule,
    kind: strike.kind,
    needs: rollNeeded(values.attack.value, values.defense.value),
    hindered: aim.hindered,
    fixedDamage: strike.noDamage ? 0 : (strike.fixedDamage?.(chosen.length + 1) ?? null),
    penetrating: strike.penetrating === true,
    notes: [
      ...armour.map(({ rule, by }) => ({ rule, text: `reduces the damage by ${by}.` })),
      ...cautions.all(table, { figure: aim.figure, strike }),
    ],
  };
}

export const chooseTarget = targetQuestion<Table, Figure, Strike, Aim>({
  nameOf,
  limit: (table, { figure, strike }) => targetLimit(table, figure, strike),
  preview: previewOf,
  whyNot: (table, { figure, strike }) => refusals(enemiesOf(table, figure), aimer(table, figure, strike)),
});

/** False if the target avoids being targeted. */
function* lockOn(table: Table, attacker: Figure, { figure }: Aim): Procedure<boolean> {
  yield* beingTargeted.run(table, { figure, attacker });
  return !attacker.turn.foiledBy.includes(figure.id);
}

/** For an attack whose target is picked beforehand: if `first` avoids it, only the others may be tried. */
export interface Shortlist {
  first: Figure;
  among: readonly Figure[];
}

/** Empty if every target that was tried avoided it. */
export function* chooseTargets(
  table: Table,
  attacker: Figure,
  strike: Strike,
  shortlist?: Shortlist,
): Procedure<Aim[]> {
  const chosen: Aim[] = [];
  if (strike.area) {
    for (const aim of strike.area(table, attacker)) if (yield* lockOn(table, attacker, aim)) chosen.push(aim);
    return chosen;
  }
  for (let hasTried = false; chosen.length < targetLimit(table, attacker, strike); hasTried = true) {
    const mayPierce = chosen.every(({ through }) => through === undefined);
    const aims = aimsOf(table, attacker, strike, mayPierce).filter(
      ({ figure }) =>
        (shortlist?.among.includes(figure) ?? true) && chosen.every((aim) => aim.figure !== figure),
    );
    if (aims.length === 0) break;
    const options: Array<Aim | "done"> = hasTried ? [...aims, "done"] : aims;
    const aim =
      aims.find(({ figure }) => !hasTried && figure === shortlist?.first) ??
      (yield* chooseTarget.ask(attacker.side, options, { figure: attacker, strike, chosen }));
    if (aim === "done") break;
    if (yield* lockOn(table, attacker, aim)) chosen.push(aim);
  }
  return chosen;
}
