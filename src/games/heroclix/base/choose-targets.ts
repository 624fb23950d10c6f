import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { counted, listed } from "../../../engine/sentence.ts";
import type { Explained } from "../../../engine/values.ts";
import { rollNeeded } from "../../clix/attack-roll.ts";
import type { Aim, Strike } from "../model/combat.ts";
import { cardOf, enemiesOf, nameOf } from "../model/figures.ts";
import { beingTargeted, cautions } from "../model/points.ts";
import type { Figure, Table } from "../model/state.ts";
import { reducersAgainst } from "./damage.ts";
import { always, showFigure } from "./picking.ts";
import { aimer, aimsOf, refusals } from "./targeting.ts";
import { explainStrike } from "./values.ts";

export interface Aiming {
  figure: Figure;
  strike: Strike;
  chosen: readonly Aim[];
}

/** The `data` of a target's option: what a player sees on pointing at it. */
export interface StrikePreview extends Record<"attack" | "defense" | "damage", Explained> {
  rule: string;
  kind: Strike["kind"];
  /** The lowest total of 2d6 that hits. */
  needs: number;
  hindered: boolean;
  /** Damage in place of the damage value: 0 for an attack that deals none. */
  fixedDamage: number | null;
  penetrating: boolean;
  notes: Array<{ rule: string; text: string }>;
}

export function targetLimit(table: Table, attacker: Figure, strike: Strike): number {
  return strike.kind === "close" || strike.oneTarget ? 1 : cardOf(table, attacker).printed.targets;
}

function previewOf(table: Table, { figure, strike, chosen }: Aiming, aim: Aim): StrikePreview {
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

export const chooseTarget = question<Table, Aim | "done", Aiming>({
  id: "target",
  key: (option) => (option === "done" ? option : option.figure.id),
  text: (table, { figure, chosen }) =>
    chosen.length === 0 ? `Choose a target for ${nameOf(table, figure)}` : "Add another target, or attack",
  detail: (table, { figure, strike, chosen }) =>
    chosen.length === 0
      ? `A ${strike.kind} attack on up to ${counted(targetLimit(table, figure, strike), "target")}`.replace(
          "up to 1",
          "one",
        )
      : `Aiming at ${listed(chosen.map((aim) => nameOf(table, aim.figure)))}`,
  show: (table, option, aiming) =>
    option === "done"
      ? { label: "Attack", kind: "confirm" }
      : { ...showFigure(table, option.figure, "target"), data: previewOf(table, aiming, option) },
  subject: ({ figure }) => figure.id,
  whyNot: (table, { figure, strike }) => refusals(enemiesOf(table, figure), aimer(table, figure, strike)),
  narrows: always,
});

/** False if the target avoids being targeted. */
function* lockOn(table: Table, attacker: Figure, { figure }: Aim): Procedure<boolean> {
  yield* beingTargeted.run(table, { figure, attacker });
  return !attacker.turn.foiledBy.includes(figure.id);
}

/** Empty if every target that was tried avoided it. `candidates` narrows who may be chosen. */
export function* chooseTargets(
  table: Table,
  attacker: Figure,
  strike: Strike,
  candidates?: readonly Figure[],
): Procedure<Aim[]> {
  const chosen: Aim[] = [];
  if (strike.area) {
    for (const aim of strike.area(table, attacker)) if (yield* lockOn(table, attacker, aim)) chosen.push(aim);
    return chosen;
  }
  while (chosen.length < targetLimit(table, attacker, strike)) {
    const mayPierce = chosen.every(({ through }) => through === undefined);
    const aims = aimsOf(table, attacker, strike, mayPierce).filter(
      ({ figure }) => (candidates?.includes(figure) ?? true) && chosen.every((aim) => aim.figure !== figure),
    );
    if (aims.length === 0) break;
    const options: Array<Aim | "done"> = chosen.length > 0 ? [...aims, "done"] : aims;
    const aim = yield* chooseTarget.ask(attacker.side, options, { figure: attacker, strike, chosen });
    if (aim === "done") break;
    if (yield* lockOn(table, attacker, aim)) chosen.push(aim);
  }
  return chosen;
}
