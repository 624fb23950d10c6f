/** What players' own rules can say. */

import { Terrain, terrainAt } from "../../boards/square/grid.ts";
import { distance } from "../../boards/square/squares.ts";
import type { Kind } from "../../engine/own/form.ts";
import { factsAbout, ruleForm, yes } from "../../engine/own/form-makers.ts";
import type { Seat } from "../../engine/table.ts";
import {
  attackFacts,
  COMBAT_VALUE,
  dialEffects,
  dialFacts,
  HINDERED,
  ROLL_TO_BREAK_AWAY,
  strikeFacts,
} from "../clix/form.ts";
import { listedOnCard } from "../clix/monsters/card.ts";
import { MONSTER_POWERS } from "../clix/monsters/powers.ts";
import { dealDamage, heal } from "./base/damage.ts";
import { giveTokens, removeTokens } from "./base/tokens.ts";
import type { Amount, Attack, Strike } from "./model/combat.ts";
import { eventKind } from "./model/events.ts";
import { adjacentOpponents, areAdjacent, gridOf } from "./model/map.ts";
import {
  areOpposed,
  cardOf,
  clicksLeft,
  isAlive,
  monstersOf,
  nameOf,
  powersOf,
  printedValue,
  wounds,
} from "./model/monsters.ts";
import * as points from "./model/points.ts";
import type { Monster, Table } from "./model/state.ts";

const { number, flag, list } = factsAbout<Table, Monster>();

const monster: Kind<Table, Monster> = {
  facts: {
    has: list("", powersOf, MONSTER_POWERS),
    class: list("the class", (table, figure) =>
      listedOnCard(cardOf(table, figure).printed, figure.flipped, "classes"),
    ),
    ...dialFacts({
      nameOf: (table, figure) => cardOf(table, figure).printed.name,
      pointsOf: (table, figure) => cardOf(table, figure).printed.points,
      rangeOf: (table, figure) => cardOf(table, figure).printed.range,
      isEngaged: (table, figure) => adjacentOpponents(table, figure).length > 0,
      printedValue,
      wounds,
      clicksLeft,
    }),
    tokens: number("number of action tokens", (_, { tokens }) => tokens),
    victims: number("number of victim tokens", (_, { victims }) => victims.length),
    transformed: flag("transformed", (_, { flipped }) => flipped),
    soaring: flag("soaring", (_, { soaring }) => soaring),
    "in-hindering": flag(
      "in hindering terrain",
      (table, { at }) => terrainAt(gridOf(table), at) === Terrain.hindering,
    ),
  },
  effects: {
    ...dialEffects<Table, Monster>(
      (table, figure, { rule, amount }) => heal(table, figure, { rule, clicks: amount }),
      (table, target, { rule, amount, seat }) =>
        void dealDamage(table, { rule, target, amount, kind: "normal", by: seat }),
    ),
    "add-token": {
      text: "{it} takes an action token",
      worth: -0.5,
      run: (table, figure, { rule }) => giveTokens(table, figure, 1, rule),
    },
    "clear-tokens": {
      text: "{it} loses its action tokens",
      worth: 0.5,
      run: (table, figure, { rule }) => removeTokens(table, figure, rule),
    },
    "spend-victims": {
      text: "{it} gives up {n} victim token{s}",
      amount: [1, 20],
      worth: -0.9,
      isQuiet: true,
      run(_table, figure, { amount }) {
        figure.victims = figure.victims.slice(0, -amount);
      },
    },
  },
};

const asAmount = ({ rule, amount }: Amount): Amount => ({ rule, amount });
const ofSeat = { each: (table: Table, { seat }: { seat: Seat }) => monstersOf(table, seat) };

export const FORM = ruleForm<Table, Monster>(
  {
    piece: "monster",
    renamed: { figure: "monster" },
    distance: ["square", "squares"],
    eventKind,
    kinds: {
      monster,
      strike: { noun: "attack", facts: strikeFacts((strike: Strike) => strike), effects: {} },
      attack: { noun: "attack", facts: attackFacts(({ targets }: Attack) => targets), effects: {} },
    },
    pieces: {
      all: ({ state }) => state.monsters.filter(isAlive),
      nameOf,
      seatOf: (_, { side }) => side,
      areFriends: (_, a, b) => !areOpposed(a, b),
      areWithin: (table, a, b, squares) =>
        isAlive(a) &&
        isAlive(b) &&
        (squares === 1 ? areAdjacent(table, a, b) : distance(a.at, b.at) <= squares),
      powersOf: (table, figure) =>
        isAlive(figure) ? cardOf(table, figure).printed["own-powers"] : undefined,
      powersIn: ({ cards }) => cards.map(({ printed }) => printed["own-powers"]),
    },
  },
  ({ value, knack, moment, offer }) => [
    value(points.attackValue, "a monster's attack", COMBAT_VALUE),
    value(points.defenseValue, "a monster's defense", COMBAT_VALUE, { facts: HINDERED }),
    value(points.damageValue, "a monster's damage", COMBAT_VALUE),
    value(points.speedValue, "a monster's speed", COMBAT_VALUE, { facts: HINDERED }),
    value(points.rangeValue, "a monster's range", COMBAT_VALUE),
    value(points.breakAwayRoll, "the roll that a monster needs to break away", ROLL_TO_BREAK_AWAY),
    value(points.actionTokens, "the tokens that a monster takes for an action", [0, 2]),
    value(points.killPoints, "the points scored for killing a monster", [0, 10_000]),
    value(points.actionTotal, "the action total of a monster's player", [1, 20], ofSeat),

    knack(points.reducers, "damage dealt to a monster is reduced by {n}", asAmount, {
      amount: { name: "reduce", range: [1, 20] },
    }),
    knack(points.evasions, "a monster evades a close hit on a d6 of {n} or more", asAmount, {
      amount: { name: "evade-on", range: [2, 6] },
    }),
    knack(points.retaliations, "a monster deals {n} damage to a close attacker that damages it", asAmount, {
      amount: { name: "retaliate", range: [1, 20] },
    }),
    knack(points.slipsBy, "a monster need not stop next to an opponent", yes),
    knack(points.bloodedAnyway, "a monster is blooded without a victim", yes),
    knack(points.cannotSoar, "a monster cannot soar", yes),
    knack(
      points.isConcealed,
      "hindered lines of fire to a monster are blocked",
      ({ name }) => `${name} hides it.`,
    ),

    moment(points.turnBegins, "at the start of a monster's turn", ofSeat),
    offer(
      points.previewEffects,
      "once in a monster's preview phase",
      ({ isOptional, ...effect }, { figure }) => ({
        ...effect,
        figure,
        compulsory: isOptional ? undefined : (true as const),
      }),
    ),
    moment(points.attackResolved, "when a monster has been hit and the attack is over", {
      id: "after-hit",
      each: (_, { attack }) => attack.targets.flatMap(({ hit, figure }) => (hit ? figure : [])),
    }),
    moment(points.attackResolved, "when an attack is over"),
    moment(points.victimSlain, "when a monster slays a victim", { without: ["hurt"] }),
  ],
);
