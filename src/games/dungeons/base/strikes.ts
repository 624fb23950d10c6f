/** Attacks as actions: picking targets, and what an attack does to the activation. */
import type { Procedure } from "../../../engine/procedure.ts";
import { counted } from "../../../engine/sentence.ts";
import { rollNeeded } from "../../clix/attack-roll.ts";
import type { Door } from "../layout/dungeon.ts";
import type { Actor, AimedAction, Attack, Blow, Prospect, Strike } from "../model/action.ts";
import { cardOf, note } from "../model/figures.ts";
import { actions, attacksAgain, carriesOn, doorDefense, forbids } from "../model/points.ts";
import type { Figure, Table } from "../model/state.ts";
import { attackOn, explainAttack, explainDamage, explainDefense, resolveAttack } from "./attack.ts";
import { chooser, figureChoice, wordChoice } from "./choices.ts";
import { combatRule } from "./sections.ts";
import { aimAt, blowOn, doorsInReach, nearSideOf, targetsOf } from "./targeting.ts";
import { unmodified } from "./values.ts";

export const ATTACK_COST = 4;

export const PLAIN_CLOSE: Strike = { rule: "attacks", kind: "close", breaksDoors: true };
export const PLAIN_SHOT: Strike = { rule: "attacks", kind: "range" };

const FACES = { d3: [1, 2, 3], d6: [1, 2, 3, 4, 5, 6] };

export type Target = Figure | Door;

export function isDoor(target: Target): target is Door {
  return "edge" in target;
}

export type Aim = (table: Table, figure: Figure, strike: Strike, target: Target) => Attack;

export const aimAtOne: Aim = (table, figure, strike, target) => {
  if (isDoor(target)) return attackOn(figure, strike, [], [target]);
  const blow = aimAt(table, figure, target, strike);
  return attackOn(figure, strike, [typeof blow === "string" ? blowOn(target) : blow]);
};

function effectOf(table: Table, attack: Attack, blow: Blow): Pick<Prospect, "clicks" | "effect" | "damage"> {
  const { damage } = attack.strike;
  const outcomes = (typeof damage === "string" ? FACES[damage] : [damage]).map((instead) =>
    explainDamage(table, attack, { ...blow, hit: true }, instead),
  );
  const values = outcomes.map(({ value }) => value);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const greatest = outcomes.at(-1);
  const others = attack.blows.length - 1;
  return {
    clicks: values.reduce((all, value) => all + value, 0) / values.length,
    effect: [
      least === most ? counted(most, "click") : `${least} to ${most} clicks`,
      others > 0 ? `, and ${counted(others, "more figure")} may be hit` : "",
    ].join(""),
    ...(greatest && greatest.parts.length > 0 && { damage: greatest }),
  };
}

function prospectOf(table: Table, attack: Attack, target: Target): Prospect {
  const { attacker } = attack;
  const value = explainAttack(table, attack);
  const blow = isDoor(target)
    ? undefined
    : (attack.blows.find((own) => own.target === target) ?? blowOn(target));
  const defense = blow
    ? explainDefense(table, attack, blow)
    : unmodified(doorDefense.of(table, 0, { door: target as Door }));
  return {
    attack: value,
    defense,
    needs: rollNeeded(value.value, defense.value),
    ...(blow ? effectOf(table, attack, blow) : { clicks: 0, effect: "The door is destroyed" }),
    line: [attacker.at, isDoor(target) ? nearSideOf(target, attacker.at) : target.at],
  };
}

const chooseMore = chooser("more-targets");

function* addTargets(table: Table, { figure, activation }: Actor, attack: Attack): Procedure {
  const { strike, blows } = attack;
  const most = strike.kind === "range" && !strike.isSingle ? cardOf(table, figure).arrows : 1;
  while (blows.length > 0 && blows.length < most) {
    const others = targetsOf(table, figure, strike).filter((other) =>
      blows.every(({ target }) => target !== other),
    );
    if (others.length === 0) return;
    const target = yield* chooseMore<Figure | null>(
      activation.seat,
      [wordChoice("fire", "Fire", null), ...others.map((other) => figureChoice(table, other))],
      {
        text: "Add another target, or fire",
        detail: "With two or more targets, each hit deals 1 click",
        subject: figure.id,
      },
    );
    if (!target) return;
    blows.push(...aimAtOne(table, figure, strike, target).blows);
    attack.isSplit = true;
  }
}

/** Uses up the activation's one attack, and with it the activation, unless an ability says otherwise. */
export function* asTheAttack(
  table: Table,
  actor: Actor,
  strike: Strike,
  resolve: () => Procedure,
): Procedure {
  const { figure, activation } = actor;
  activation.hasAttacked = true;
  note(table, figure, strike.kind);
  yield* resolve();
  if (!carriesOn.first(table, { figure, activation, strike })) activation.isOver = true;
}

export function strikeAction(key: string, name: string, strike: Strike, aim = aimAtOne): AimedAction<Target> {
  return {
    key,
    name,
    rule: strike.rule,
    kind: strike.kind,
    cost: ATTACK_COST,
    strike,
    aim: "thing",
    targets(table, { figure }) {
      const targets: Target[] = targetsOf(table, figure, strike);
      for (const door of doorsInReach(table, figure, strike)) targets.push(door);
      return targets;
    },
    prospect: (table, { figure }, target) => prospectOf(table, aim(table, figure, strike, target), target),
    caught: (table, { figure }, target) =>
      aim(table, figure, strike, target).blows.map((blow) => blow.target),
    *perform(table, actor, target) {
      const attack = aim(table, actor.figure, strike, target);
      yield* addTargets(table, actor, attack);
      yield* asTheAttack(table, actor, strike, () => resolveAttack(table, attack));
    },
  };
}

export const CLOSE = strikeAction("close", "Strike", PLAIN_CLOSE);
export const SHOOT = strikeAction("shoot", "Shoot", PLAIN_SHOT);

export const attacks = combatRule({
  id: "attacks",
  name: "Attacks",
  summary:
    "An attack costs 4 speed points. A figure has one in each activation, and it ends the activation unless an ability says otherwise. Roll 2d6 and add the attack value: reaching the target's defence is a hit, which deals the attacker's damage value in clicks. A close attack needs an adjacent target. Teammates are friends, as are all Spawn, and friends cannot be attacked; nor can tokens, chests or terrain.",
  hooks: () => [
    actions.give("always", () => CLOSE),
    actions.give("always", (table, { figure }) => (cardOf(table, figure).range > 0 ? SHOOT : undefined)),
    forbids.give("always", (table, { figure, activation, action }) =>
      action.strike && activation.hasAttacked && !attacksAgain.first(table, { figure, activation })
        ? "It has made its attack."
        : undefined,
    ),
  ],
});

export const arrows = combatRule({
  id: "arrows",
  name: "Several targets",
  summary:
    "A figure may shoot at as many different targets as it has arrows, each with its own clear line, on one roll. With two or more targets, each hit deals 1 click.",
  rulings: ["A shot that would deal no damage still deals none."],
});
