import type { Objection } from "../../../engine/contract/game.ts";
import { listed } from "../../../engine/sentence.ts";
import { FRENZY_DAMAGE } from "../../clix/monsters/card.ts";
import { CLOSE, strikeAction, type Target } from "../base/strikes.ts";
import type { Actor, AimedAction } from "../model/action.ts";
import { actionCost, actions, isBlooded } from "../model/points.ts";
import type { Table } from "../model/state.ts";
import { actionTokenHooks } from "../monsters/action-tokens.ts";
import { cardHooks } from "../monsters/cards.ts";
import { houseRule, houseSwitch } from "./section.ts";

/** The actions that a frenzy's move can be made of. */
const MOVES = ["move", "break-away", "sprint"];

function isFrenzied(table: Table, { figure, activation }: Actor): boolean {
  const { done, points } = activation;
  if (!done.includes("move") || !done.every((key) => MOVES.includes(key))) return false;
  const canPay = points >= actionCost.of(table, CLOSE.cost, { figure, activation, action: CLOSE });
  return (!canPay || done.includes("sprint")) && isBlooded.first(table, { figure }) === true;
}

const strike = strikeAction("frenzy", "Frenzy", {
  rule: "frenzied-attack",
  kind: "close",
  damage: FRENZY_DAMAGE,
});

const FRENZY: AimedAction<Target> = {
  ...strike,
  cost: 0,
  *perform(table, actor, target) {
    actor.activation.points = 0;
    yield* strike.perform(table, actor, target) ?? [];
    actor.activation.isOver = true;
  },
};

/** With the rule off, each HorrorClix monster in a force is refused. */
export function unmixedObjections({ content, rules }: Table): Objection[] {
  const monsters = content.cards
    .filter(({ monster, role }) => monster && role !== "minion")
    .map(({ name }) => name);
  if (monsters.length === 0 || rules.isOn("mixed-forces")) return [];
  return [
    { rule: "mixed-forces", reason: `It is off, so HorrorClix monsters cannot play: ${listed(monsters)}.` },
  ];
}

export const mixedForces = houseSwitch({
  id: "mixed-forces",
  name: "Mixed forces",
  summary:
    "Mage Knight, Dungeons and HorrorClix figures mix at their printed points, as Heroes or in the Spawn pool, and a HorrorClix monster keeps its card. A blooded figure may frenzy. Off, HorrorClix monsters are refused and nobody frenzies.",
  rulings: [
    "A monster's move powers apply to its activation's movement, and one of its combat powers to its attack.",
    "Only HorrorClix powers give action tokens. A figure with two is vulnerable: it sits out one turn, and then loses both.",
    "A card flips as it would in HorrorClix, and a force's file picks the side of a crossroads card. A flier has Flight, and a swimmer Aquatic.",
    "An hourglass deals its monster 1 click as its side's turn ends. On attack, the monster cannot be activated. On speed, it cannot move or be moved, holds nobody, and attacks for no speed points. On defence, it cannot be attacked or robbed, holds nobody, and blocks neither movement nor fire, though nobody may stop on it.",
    "A monster that goes insane is run at once by its player's opponent, for one activation in which everybody is its enemy.",
  ],
  hooks: () => [
    actions.give("always", (table, actor) => (isFrenzied(table, actor) ? FRENZY : undefined)),
    ...actionTokenHooks(),
    ...cardHooks(),
  ],
});

export const frenziedAttack = houseRule({
  id: "frenzied-attack",
  name: "Frenzied attack",
  summary:
    "With mixed forces, a blooded figure may spend its whole activation moving, and then make a free close attack with damage 1.",
  rulings: [
    "It need not be declared. It is offered to a figure that has only moved and can no longer pay for an attack.",
  ],
});
