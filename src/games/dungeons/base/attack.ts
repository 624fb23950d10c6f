import { total } from "../../../engine/dice.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { say } from "../../../engine/sentence.ts";
import type { Explained } from "../../../engine/values.ts";
import { criticalOf, isHit } from "../../clix/attack-roll.ts";
import { type AttackRoll, tellAttack } from "../../clix/log.ts";
import type { Door } from "../layout/dungeon.ts";
import type { Attack, Blow, Strike } from "../model/action.ts";
import { eventKind } from "../model/events.ts";
import { isInside } from "../model/figures.ts";
import { actorSeat, rollerFor } from "../model/keepers.ts";
import {
  attackDeclared,
  attackResolved,
  attackValue,
  beingDamaged,
  beingHit,
  damageDealt,
  damageTaken,
  defenseValue,
  doorDefense,
  doorHit,
  enchanted,
  hitStands,
} from "../model/points.ts";
import type { Figure, Table } from "../model/state.ts";
import { takeClicks } from "./damage.ts";
import { combatRule } from "./sections.ts";
import { andThen, explainStat, plus, unmodified } from "./values.ts";

export const attacked = eventKind<AttackRoll>("attacked", tellAttack);

const damageRolled = eventKind<{ dice: number[]; clicks: number }>(
  "damage-rolled",
  ({ rule, dice, clicks }, tell) => say`${tell.rule(rule)}: ${{ dice }} for ${clicks} damage.`,
);

export function attackOn(attacker: Figure, strike: Strike, blows: Blow[], doors: Door[] = []): Attack {
  return { attacker, strike, blows, doors, isSplit: false, declined: [], critical: null, aftermath: [] };
}

function against(
  attack: Attack,
  blow: Blow,
): { attacker: Figure; target: Figure; attack: Attack; blow: Blow } {
  return { attacker: attack.attacker, target: blow.target, attack, blow };
}

export function explainAttack(table: Table, attack: Attack): Explained {
  const { attacker, strike } = attack;
  const plain = explainStat(table, attacker, "attack");
  return strike.ignoresAbilities
    ? plain
    : andThen(plain, (value) => attackValue.explain(table, value, { attacker, attack }));
}

export function explainDefense(table: Table, attack: Attack, blow: Blow): Explained {
  const plain = explainStat(table, blow.target, "defense");
  const able = attack.strike.ignoresAbilities
    ? plain
    : andThen(plain, (value) => defenseValue.explain(table, value, against(attack, blow)));
  return plus(able, "hindering", blow.hindered ? 1 : 0);
}

/** What a blow does. `instead` is the damage that takes the place of the attacker's value, if any does. */
export function explainDamage(
  table: Table,
  attack: Attack,
  blow: Blow,
  instead: number | undefined,
): Explained {
  if (blow.hit && blow.fixed !== undefined) return unmodified(blow.fixed);
  const context = against(attack, blow);
  let damage = instead === undefined ? explainStat(table, attack.attacker, "damage") : unmodified(instead);
  if (!blow.hit) damage = unmodified(0);
  if (attack.isSplit) damage = plus(damage, "arrows", Math.min(0, 1 - damage.value));
  if (!attack.strike.ignoresAbilities) {
    damage = andThen(damage, (value) => damageDealt.explain(table, value, context));
    if (!blow.penetrates) damage = andThen(damage, (value) => damageTaken.explain(table, value, context));
  }
  return plus(damage, "criticals", blow.hit && attack.critical === "hit" ? 1 : 0);
}

/** Settles who is hit, and gives the doors that are. */
function* rollAttack(table: Table, attack: Attack): Procedure<Door[]> {
  const { attacker, strike, blows, doors } = attack;
  const { dice, total: rolled } = yield* total("2d6", { by: rollerFor(table, attacker), for: "attack" });
  const { value } = explainAttack(table, attack);
  attack.critical = criticalOf(rolled);
  const targets = [
    ...blows.map((blow) => ({ figure: blow.target.id, defense: explainDefense(table, attack, blow).value })),
    ...doors.map((door) => ({ figure: door.id, defense: doorDefense.of(table, 0, { door }) })),
  ].map((target) => ({ ...target, hit: isHit(rolled, value, target.defense) }));
  for (const [at, blow] of blows.entries()) blow.hit = targets[at]?.hit ?? false;
  attacked.emit(table, strike.rule, actorSeat(table, attacker), {
    figure: attacker.id,
    kind: strike.kind,
    dice,
    attack: value,
    total: rolled + value,
    critical: attack.critical,
    targets,
    rerolled: null,
  });
  return doors.filter((_, at) => targets[blows.length + at]?.hit);
}

function* damageInstead(table: Table, { attacker, strike, blows }: Attack): Procedure<number | undefined> {
  const { damage, rule } = strike;
  if (typeof damage !== "string") return damage;
  if (!blows.some(({ hit }) => hit)) return 0;
  const { dice, total: rolled } = yield* total("1d6", { by: rollerFor(table, attacker), for: rule });
  const clicks = damage === "d3" ? Math.ceil(rolled / 2) : rolled;
  damageRolled.emit(table, rule, actorSeat(table, attacker), { dice, clicks });
  return clicks;
}

/** One roll against all of an attack's targets, and everything that comes of it. */
export function* resolveAttack(table: Table, attack: Attack): Procedure {
  const { attacker, strike, blows } = attack;
  const heedsAbilities = !strike.ignoresAbilities;
  if (heedsAbilities) yield* attackDeclared.run(table, { attacker, attack });
  const broken = yield* rollAttack(table, attack);
  for (const blow of heedsAbilities ? blows : []) {
    if (blow.hit) yield* beingHit.run(table, against(attack, blow));
    if (blow.hit) yield* hitStands.run(table, against(attack, blow));
  }
  const instead = yield* damageInstead(table, attack);
  // All of it is worked out first, since one target's wound must not change what the next one takes.
  const damages = blows.map((blow) => ({ blow, damage: explainDamage(table, attack, blow, instead) }));
  for (const { blow, damage } of damages) {
    if (!blow.hit && damage.value === 0) continue;
    blow.taken = damage.value;
    if (strike.isMagic) yield* enchanted.run(table, { figure: blow.target });
    if (heedsAbilities && blow.taken > 0) yield* beingDamaged.run(table, against(attack, blow));
    yield* takeClicks(table, blow.target, blow.taken, {
      rule: strike.rule,
      by: attacker,
      parts: damage.parts,
    });
  }
  for (const door of broken) yield* doorHit.run(table, { attacker, door });
  if (heedsAbilities && isInside(attacker)) yield* attackResolved.run(table, { attacker, attack });
  for (const consequence of attack.aftermath) yield* consequence() ?? [];
  if (attack.critical === "miss") yield* takeClicks(table, attacker, 1, { rule: "criticals" });
}

export const criticals = combatRule({
  id: "criticals",
  name: "Critical hits and misses",
  summary:
    "A natural 12 always hits, and deals each target 1 more click. A natural 2 always misses, and the attacker takes 1 click.",
  unconfirmed: "That the extra click is added after damage has been reduced is our reading.",
});
