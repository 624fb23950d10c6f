import type { Procedure } from "../../../engine/procedure.ts";
import { say } from "../../../engine/sentence.ts";
import { shareQuestion } from "../../clix/targets.ts";
import type { Action, ActionOffer, ActionType, Aim, Attack, Strike, Target } from "../model/combat.ts";
import { eventKind } from "../model/events.ts";
import { isOnMap, nameOf } from "../model/figures.ts";
import { actionsOffered, attackResolved, beingHit, dealingNormalDamage, hitStands } from "../model/points.ts";
import type { Table } from "../model/state.ts";
import { damageAfterwards } from "./aftermath.ts";
import { rollAttack } from "./attack-roll.ts";
import { chooseTargets, type Shortlist } from "./choose-targets.ts";
import { dealDamage } from "./damage.ts";
import { offerKnockBack } from "./knock-back.ts";
import { combatRule, FROM_OTHER_EDITIONS } from "./sections.ts";
import { hasTarget } from "./targeting.ts";
import { damageOf } from "./values.ts";
import { wreck } from "./wreckage.ts";

export const chooseShare = shareQuestion<Table, Attack, Target>(nameOf);

const fizzled = eventKind<{ figure: string }>(
  "fizzled",
  (event, tell) => say`${tell.name(event.figure)} is left without a target.`,
);

/** A whole attack. Undefined if it found no target. */
export function* makeAttack(
  table: Table,
  action: Action,
  strike: Strike,
  shortlist?: Shortlist,
): Procedure<Attack | undefined> {
  const attacker = action.figure;
  const aims = yield* chooseTargets(table, attacker, strike, shortlist);
  if (aims.length === 0) {
    fizzled.emit(table, strike.rule, attacker.side, { figure: attacker.id });
    return undefined;
  }
  const attack = declare(table, action, strike, aims);
  yield* rollAttack(table, attack);
  for (const { through } of aims) if (through) wreck(table, attacker, through, "improved-targeting");
  if (attack.critical === "miss") {
    damageAfterwards(table, action, "Critical miss", {
      rule: "criticals",
      target: attacker,
      amount: 1,
      kind: "unavoidable",
    });
  }
  yield* settleHits(table, attack);
  const struck = attack.targets.filter(({ hit }) => hit);
  if (struck.length > 0 && !strike.noDamage) yield* damageTargets(table, attack, struck);
  for (const { figure } of struck)
    if (strike.onHit && isOnMap(figure)) yield* strike.onHit(table, attack, figure);
  yield* offerKnockBack(table, attack);
  yield* attackResolved.run(table, { attacker, attack });
  return attack;
}

function declare(table: Table, action: Action, strike: Strike, aims: readonly Aim[]): Attack {
  const attacker = action.figure;
  const splashed =
    strike.splash?.(
      table,
      attacker,
      aims.map(({ figure }) => figure),
    ) ?? [];
  const targets = [...aims, ...splashed.map((figure) => ({ figure, hindered: false }))].map(
    ({ figure, hindered }): Target => ({ figure, hindered, hit: false, certain: false, taken: 0 }),
  );
  return {
    action,
    attacker,
    strike,
    targets,
    targeted: targets.length,
    critical: null,
    doubles: false,
    normalDamage: 0,
    damagedSomeone: false,
  };
}

/** Everyone evades first, so that it is known who would be hit by the time that hits are passed on. */
function* settleHits(table: Table, attack: Attack): Procedure {
  for (const moment of [beingHit, hitStands]) {
    for (const target of attack.targets) {
      if (target.hit && !target.certain) yield* moment.run(table, { figure: target.figure, target, attack });
    }
  }
}

function* damageTargets(table: Table, attack: Attack, struck: readonly Target[]): Procedure {
  const { attacker, strike } = attack;
  const fixed = strike.fixedDamage?.(attack.targeted);
  const shares =
    fixed === undefined ? yield* shareNormalDamage(table, attack, struck) : struck.map(() => fixed);
  for (const [at, target] of struck.entries()) {
    target.taken = yield* dealDamage(table, {
      rule: strike.rule,
      target: target.figure,
      amount: (shares[at] ?? 0) + (attack.critical === "hit" ? 1 : 0),
      kind: strike.penetrating ? "penetrating" : "normal",
      source: attacker,
      attack,
    });
  }
}

function* shareNormalDamage(table: Table, attack: Attack, struck: readonly Target[]): Procedure<number[]> {
  const { attacker, strike } = attack;
  attack.normalDamage = damageOf(table, attacker, strike);
  yield* dealingNormalDamage.run(table, { attacker, attack });
  return yield* chooseShare.shareOut(attacker.side, attack, struck, attack.normalDamage);
}

/** An action that is one attack and nothing more. */
export function attackAction(
  key: string,
  name: string,
  strike: Strike,
  type: ActionType = strike.kind,
): ActionOffer {
  return {
    key,
    rule: strike.rule,
    name,
    type,
    strike,
    isPossible: (table, figure) =>
      strike.area ? strike.area(table, figure).length > 0 : hasTarget(table, figure, strike),
    perform: (table, action) => makeAttack(table, action, strike),
  };
}

export const PLAIN_CLOSE: Strike = { rule: "attacks", kind: "close" };
export const PLAIN_RANGE: Strike = { rule: "attacks", kind: "range" };
export const CLOSE_ATTACK = attackAction("close", "Close attack", PLAIN_CLOSE);
export const RANGE_ATTACK = attackAction("range", "Range attack", PLAIN_RANGE);

export const attacks = combatRule({
  id: "attacks",
  name: "Attacks",
  summary:
    'A close attack targets one adjacent enemy. A range attack targets enemies in range and line of fire, one for each of the attacker\'s bolts, and cannot be made while next to an enemy. Roll 2d6 once and add attack: each target whose defense that reaches is hit. Share the damage value as you like among those hit. The order is targets, the roll, rerolls, evading, passing the hit on, damage, knock back, and whatever waits for the action to resolve. A figure that "becomes" a target needs no line of fire and cannot avoid it; one that "becomes" hit cannot evade either.',
  unconfirmed: `${FROM_OTHER_EDITIONS} The order of the steps is recalled, not confirmed.`,
  hooks: () => [
    actionsOffered.give("always", () => CLOSE_ATTACK),
    actionsOffered.give("always", () => RANGE_ATTACK),
  ],
});

export const criticals = combatRule({
  id: "criticals",
  name: "Critical hits and misses",
  summary:
    "A final roll of double 1 misses every target, and the attacker takes 1 unavoidable damage after the action. Double 6 hits every target, and deals each 1 more unless the attack deals no damage; that hit cannot be evaded or passed on.",
  unconfirmed:
    "The critical hit is confirmed only in the 2014 and later editions. That it cannot be evaded or passed on is recalled, not confirmed.",
});
