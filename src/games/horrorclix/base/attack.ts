import { hits } from "../../../engine/dice.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { say } from "../../../engine/sentence.ts";
import { leastNeeded, readAttack } from "../../clix/attack-roll.ts";
import { type AttackRoll, tellAttack } from "../../clix/log.ts";
import { shareQuestion } from "../../clix/targets.ts";
import type { ActionOffer, Attack, Strike, Target } from "../model/combat.ts";
import { eventKind } from "../model/events.ts";
import { chooserFor, isAlive, nameOf } from "../model/monsters.ts";
import { actionsOffered, attackResolved, criticalDamage, evasions, retaliations } from "../model/points.ts";
import type { Monster, Table } from "../model/state.ts";
import { rollToHit } from "./attack-roll.ts";
import { dealDamage } from "./damage.ts";
import { combatRule, unconfirmed } from "./sections.ts";
import { aimsOf, chooseTargets } from "./targeting.ts";
import { giveTokens } from "./tokens.ts";
import { attackOf, damageOf, defenseOf, powersReach } from "./values.ts";

export const attacked = eventKind<AttackRoll>("attacked", tellAttack);

export const evasionRolled = eventKind<{ figure: string; dice: number[]; evaded: boolean }>(
  "evasion",
  ({ rule, figure, dice, evaded }, tell) =>
    say`${tell.rule(rule)}: ${tell.name(figure)} rolls ${{ dice }} and ${evaded ? "evades the hit" : "is still hit"}.`,
);

export const chooseShare = shareQuestion<Table, Attack, Target>(nameOf);

function* rollAttack(table: Table, attack: Attack): Procedure {
  const { attacker, strike, targets } = attack;
  const value = attackOf(
    table,
    attacker,
    targets.map(({ figure }) => figure),
  );
  const { critical } = yield* rollToHit(table, attacker, (dice, total) => {
    const reading = readAttack({ dice, total }, value, targets, (target) => defenseOf(table, target));
    attacked.emit(table, strike.rule, attacker.side, {
      figure: attacker.id,
      kind: strike.kind,
      ...reading,
      rerolled: null,
    });
    const struck = targets.filter(({ hit }) => hit).map(({ figure }) => figure);
    return {
      needed: leastNeeded(reading),
      struck,
      succeeded: struck.length > 0,
      failed: struck.length < targets.length,
    };
  });
  attack.critical = critical;
}

function* evade(table: Table, target: Target): Procedure {
  const { figure } = target;
  const evasion = evasions.first(table, { figure });
  if (!evasion) return;
  const roll = yield* hits("1d6", { from: evasion.amount, to: 6 }, { by: figure.side, for: evasion.rule });
  target.hit = roll.hits === 0;
  evasionRolled.emit(table, evasion.rule, figure.side, {
    figure: figure.id,
    dice: roll.dice,
    evaded: !target.hit,
  });
}

function wound(table: Table, attack: Attack, target: Target, share: number): void {
  const { attacker, strike } = attack;
  const { figure, blow } = target;
  if (blow.instead === "none") return;
  const retaliation = strike.kind === "close" ? retaliations.first(table, { figure }) : undefined;
  const extra = attack.critical === "hit" ? criticalDamage.of(table, 0, {}) : 0;
  target.taken = dealDamage(table, {
    rule: strike.rule,
    target: figure,
    amount: blow.instead?.unavoidable ?? share + extra,
    kind: blow.instead ? "unpreventable" : blow.penetrating ? "penetrating" : "normal",
    source: attacker,
    attack,
  });
  if (target.taken === 0) return;
  if (figure.soaring) {
    figure.soaring = false;
    dealDamage(table, { rule: "flight", target: figure, amount: 1, kind: "unpreventable", source: attacker });
  }
  if (retaliation && powersReach(table, attacker))
    dealDamage(table, { ...retaliation, target: attacker, kind: "normal", source: figure });
}

function* makeAttack(table: Table, attacker: Monster, strike: Strike): Procedure {
  const aims = yield* chooseTargets(table, attacker, strike);
  const targets = aims.map(
    (aim): Target => ({
      figure: aim.figure,
      hindered: aim.hindered,
      hit: false,
      taken: 0,
      blow: strike.blow?.(aim.figure) ?? {},
    }),
  );
  const attack: Attack = { attacker, strike, targets, critical: null };
  yield* rollAttack(table, attack);
  for (const target of targets)
    if (target.hit && strike.kind === "close" && !attack.critical) yield* evade(table, target);

  const struck = targets.filter(({ hit }) => hit);
  const sharing = struck.filter(({ blow }) => !blow.instead);
  const damage = damageOf(table, attacker, strike, sharing[0]?.figure);
  const shares = yield* chooseShare.shareOut(chooserFor(table, attacker), attack, sharing, damage);
  for (const target of struck) {
    wound(table, attack, target, shares[sharing.indexOf(target)] ?? 0);
    if (target.blow.givesToken) giveTokens(table, target.figure, 1, strike.rule);
  }
  const afterwards = struck.length > 0 && isAlive(attacker) && strike.afterwards?.(table, attack);
  if (afterwards) yield* afterwards;
  yield* attackResolved.run(table, { attacker, attack });
}

export function attackAction(key: string, name: string, strike: Strike): ActionOffer {
  return {
    key,
    rule: strike.rule,
    name,
    type: strike.kind,
    strike,
    isPossible: (table, figure) => aimsOf(table, figure, strike.kind).length > 0,
    perform: (table, figure, frenzy) => makeAttack(table, figure, frenzy ? { ...strike, frenzy } : strike),
  };
}

const CLOSE_ATTACK = attackAction("close", "Close attack", { rule: "attacks", kind: "close" });
const RANGE_ATTACK = attackAction("range", "Range attack", { rule: "attacks", kind: "range" });

export const attacks = combatRule({
  id: "attacks",
  name: "Attacks",
  summary:
    "Roll 2d6 and add attack: reaching the target's defense hits, for the attacker's damage value. A close attack needs an adjacent target. A range attack needs a range above 0, no adjacent opponent, a clear line of fire, and a target within range, counting diagonals as 1. It may have as many targets as the monster has lightning bolts: roll once, and share the damage among those hit. Friends and victims are never targets.",
  unconfirmed: unconfirmed({ recalled: "the roll, what each kind of attack needs, and sharing the damage" }),
  hooks: () => [
    actionsOffered.give("always", () => CLOSE_ATTACK),
    actionsOffered.give("always", () => RANGE_ATTACK),
  ],
});
