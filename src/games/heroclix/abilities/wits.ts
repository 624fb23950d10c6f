import { question } from "../../../engine/question.ts";
import type { Rule } from "../../../engine/rule.ts";
import { say, signed } from "../../../engine/sentence.ts";
import { always } from "../../clix/picking.ts";
import { addEffect, effectModifiers } from "../base/effects.ts";
import { figureQuestion } from "../base/picking.ts";
import { FROM_OTHER_EDITIONS } from "../base/sections.ts";
import { figuresSeen, whyUnseen } from "../base/targeting.ts";
import { VALUES } from "../base/values.ts";
import type { ActionOffer, Reach } from "../model/combat.ts";
import type { Card } from "../model/content.ts";
import { eventKind } from "../model/events.ts";
import { abilitiesOf, cardOf, clickOf, enemiesOf, lostPowers, nameOf } from "../model/figures.ts";
import { borrowedPowers, rerolls } from "../model/points.ts";
import type { Figure, Table, Value } from "../model/state.ts";
import { isPower, POWERS } from "../terms/powers.ts";
import { named, offering, power } from "./power.ts";

const WITS: Reach = { minimumRange: 6 };

export interface Targeted {
  figure: Figure;
  target: Figure;
}

export const choosePerplexed = figureQuestion({
  id: "perplex",
  text: (table, { figure }) => `Choose whom ${nameOf(table, figure)} perplexes`,
  whyNot: (table, { figure }) => whyUnseen(table, figure, WITS),
  narrows: always,
});

export interface Tweak {
  value: Value;
  by: number;
}

const TWEAKS: readonly Tweak[] = [1, -1].flatMap((by) => VALUES.map((value) => ({ value, by })));

export const chooseTweak = question<Table, Tweak, Targeted>({
  id: "perplex-value",
  key: ({ value, by }) => `${by > 0 ? "raise" : "lower"}-${value}`,
  text: (table, { target }) => `Change one of ${nameOf(table, target)}'s values`,
  detail: () => "Until your next turn",
  show: (_table, { value, by }) => ({ label: `${signed(by)} ${value}` }),
  subject: ({ target }) => target.id,
});

const perplexed = eventKind<Tweak & { figure: string; target: string }>(
  "perplexed",
  ({ rule, figure, target, value, by }, tell) =>
    say`${tell.name(figure)} uses ${tell.rule(rule)}: ${tell.name(target)} has ${signed(by)} ${value}.`,
);

const PERPLEX: ActionOffer = {
  ...named("perplex"),
  type: "free",
  *perform(table, { figure }) {
    const target = yield* choosePerplexed.ask(figure.side, figuresSeen(table, figure, WITS), { figure });
    const tweak = yield* chooseTweak.ask(figure.side, TWEAKS, { figure, target });
    perplexed.emit(table, "perplex", figure.side, { figure: figure.id, target: target.id, ...tweak });
    addEffect(table, target, {
      rule: "perplex",
      source: figure.id,
      until: figure.side,
      change: { ...tweak },
    });
  },
};

const perplex = power("perplex", {
  summary:
    "FREE, with a range of at least 6: give any figure in line of fire, itself included, +1 or -1 to speed, attack, defense, damage or range until your next turn.",
  unconfirmed: FROM_OTHER_EDITIONS,
  hooks: () => [...offering(PERPLEX), ...effectModifiers("perplex")],
});

export const chooseOutwitted = figureQuestion({
  id: "outwit",
  text: (table, { figure }) => `Choose whom ${nameOf(table, figure)} outwits`,
  whyNot: (table, { figure }) => whyUnseen(table, figure, WITS),
  narrows: always,
});

export interface Outwittable {
  id: string;
  name: string;
  showing: boolean;
}

function powersLeft(table: Table, figure: Figure): Card["powers"] {
  const lost = lostPowers(figure);
  const own = cardOf(table, figure).powers.filter(({ id }) => !isPower(id) || table.rules.isOn(id));
  const borrowed = borrowedPowers
    .all(table, { figure })
    .filter((id) => own.every((known) => known.id !== id));
  for (const id of borrowed) own.push({ id, name: POWERS[id].name });
  return lost.length === 0 ? own : own.filter(({ id }) => !lost.includes(id));
}

/** Those that it can use now come first. */
export function outwittable(table: Table, figure: Figure): Outwittable[] {
  const abilities = [...abilitiesOf(table, figure), ...borrowedPowers.all(table, { figure })];
  const click = clickOf(table, figure);
  return powersLeft(table, figure)
    .map(({ id, name }) => ({
      id,
      name,
      showing: abilities.includes(id) || click.some((slot) => slot.power === id),
    }))
    .sort((a, b) => Number(b.showing) - Number(a.showing));
}

export const choosePowerLost = question<Table, Outwittable, Targeted>({
  id: "outwit-power",
  key: ({ id }) => id,
  text: (table, { target }) => `Choose the power that ${nameOf(table, target)} cannot use`,
  detail: () => "Until your next turn",
  show: (_table, { id, name, showing }) => ({
    label: showing ? name : `${name} (not showing)`,
    rule: isPower(id) ? id : "card-text",
  }),
  subject: ({ target }) => target.id,
});

const outwitted = eventKind<{ figure: string; target: string; power: string }>(
  "outwitted",
  ({ rule, figure, target, power: name }, tell) =>
    say`${tell.name(figure)} uses ${tell.rule(rule)}: ${tell.name(target)} cannot use ${name}.`,
);

export function outwitTargets(table: Table, figure: Figure): Figure[] {
  return figuresSeen(table, figure, WITS, enemiesOf(table, figure)).filter(
    (enemy) => powersLeft(table, enemy).length > 0,
  );
}

const OUTWIT: ActionOffer = {
  ...named("outwit"),
  type: "free",
  isPossible: (table, figure) => outwitTargets(table, figure).length > 0,
  *perform(table, { figure }) {
    const target = yield* chooseOutwitted.ask(figure.side, outwitTargets(table, figure), { figure });
    const { id, name } = yield* choosePowerLost.ask(figure.side, outwittable(table, target), {
      figure,
      target,
    });
    outwitted.emit(table, "outwit", figure.side, { figure: figure.id, target: target.id, power: name });
    addEffect(table, target, {
      rule: "outwit",
      source: figure.id,
      until: figure.side,
      change: { loses: id },
    });
  },
};

const outwit = power("outwit", {
  summary:
    "FREE, with a range of at least 6: an enemy in line of fire cannot use one power of your choice until your next turn.",
  rulings: [
    "You may name any standard or special power on its card, showing or not, or one that it can use by other means. Traits cannot be named, but the powers that they grant can.",
  ],
  hooks: () => offering(OUTWIT),
});

const LUCK = "probability-control";

/** Whether a figure could use Probability Control on this roller now, if it had the power from anywhere. */
export function couldBendLuck(table: Table, user: Figure, roller: Figure): boolean {
  if (user.suppressed || user.turn.spent.includes(LUCK) || lostPowers(user).includes(LUCK)) return false;
  return figuresSeen(table, user, WITS, [roller]).length > 0;
}

export function spendLuck(user: Figure): void {
  user.turn.spent.push(LUCK);
}

const probabilityControl = power(LUCK, {
  summary:
    "Once in each player's turn, with a range of at least 6 and no action: have a figure in line of fire, which may be itself, reroll its attack roll (both dice) or its break away roll.",
  hooks: () => [
    rerolls.give("anyone", (table, { roller, seat }, figure) =>
      figure.side === seat && couldBendLuck(table, figure, roller)
        ? [{ rule: LUCK, name: POWERS[LUCK].name, figure, pay: () => spendLuck(figure) }]
        : undefined,
    ),
  ],
});

export const WIT_POWERS: readonly Rule[] = [perplex, outwit, probabilityControl];
