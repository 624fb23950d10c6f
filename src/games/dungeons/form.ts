/** What players' own rules can say. */

import { distance } from "../../boards/square/squares.ts";
import type { Doing, Kind } from "../../engine/own/form.ts";
import { factsAbout, ruleForm, yes } from "../../engine/own/form-makers.ts";
import type { Procedure } from "../../engine/procedure.ts";
import { STATS, type Stat } from "../clix/dial.ts";
import {
  AVOID_HIT,
  attackFacts,
  COMBAT_VALUE,
  dialEffects,
  dialFacts,
  HINDERED,
  ROLL_TO_BREAK_AWAY,
} from "../clix/form.ts";
import { heal, takeClicks } from "./base/damage.ts";
import { gainGold } from "./base/gold.ts";
import type { Attack, Blow } from "./model/action.ts";
import { eventKind } from "./model/events.ts";
import {
  abilitiesOf,
  cardOf,
  clicksLeft,
  faceOf,
  heroesOf,
  isHero,
  isInPlay,
  isInside,
  nameOf,
  pointsOf,
  printedValue,
  startClickOf,
} from "./model/figures.ts";
import { rollerFor } from "./model/keepers.ts";
import { areAdjacent, isEngaged } from "./model/map.ts";
import * as points from "./model/points.ts";
import type { Figure, Table } from "./model/state.ts";
import { ABILITIES } from "./terms/abilities.ts";

const { number, flag, list } = factsAbout<Table, Figure>();

/** In the course of an attack, it waits until every blow has landed. */
function* hurt(table: Table, figure: Figure, { rule, amount, cast }: Doing): Procedure {
  const { attack } = cast as { attack?: Attack };
  if (attack) attack.aftermath.push(() => takeClicks(table, figure, amount, { rule }));
  else yield* takeClicks(table, figure, amount, { rule });
}

const figure: Kind<Table, Figure> = {
  facts: {
    has: list("", abilitiesOf, ABILITIES),
    tag: list("the tag", (table, figure) => faceOf(table, figure).tags),
    hero: flag("a Hero", isHero),
    level: number("level", (_, { level }) => level ?? 0),
    ...dialFacts({
      nameOf: (table, figure) => faceOf(table, figure).name,
      pointsOf: (table, figure) => pointsOf(cardOf(table, figure), figure.level),
      rangeOf: (table, figure) => cardOf(table, figure).range,
      wounds: (table, figure) => Math.max(0, figure.click - startClickOf(table, figure)),
      printedValue,
      clicksLeft,
      isEngaged,
    }),
    gold: number("carried gold", (_, { gold }) => gold),
    items: number("number of items", (_, { items }) => items.length),
  },
  effects: {
    ...dialEffects<Table, Figure>(
      (table, figure, { rule, amount }) => heal(table, figure, amount, { rule }),
      hurt,
    ),
    "gain-gold": {
      text: "{it} finds {n} gold, if a Hero",
      amount: [1, 1000],
      worth: 0.02,
      isQuiet: true,
      run: (table, figure, { amount }) => gainGold(table, figure, isHero(table, figure) ? amount : 0),
    },
  },
};

const onTarget = { about: "target" } as const;
const onHit = { ...onTarget, applies: (_: Table, { blow }: { blow: Blow }) => blow.hit };
const stat = factsAbout<Table, { stat: Stat }>().name("value in question", (_, { stat }) => stat, STATS);

export const FORM = ruleForm<Table, Figure>(
  {
    piece: "figure",
    distance: ["square", "squares"],
    eventKind,
    renamed: { by: "victor" },
    foreign: ["monster", "minion-pool"],
    kinds: {
      figure,
      attack: { noun: "attack", facts: attackFacts(({ blows }: Attack) => blows), effects: {} },
      blow: { noun: "hit", facts: HINDERED, effects: { avoid: AVOID_HIT } },
    },
    pieces: {
      all: ({ state }) => state.figures.filter(isInside),
      nameOf,
      seatOf: rollerFor,
      areFriends: (_, a, b) => a.side === b.side,
      areWithin: (table, a, b, squares) =>
        isInside(a) &&
        isInside(b) &&
        (squares === 1 ? areAdjacent(table, a.at, b.at) : distance(a.at, b.at) <= squares),
      powersOf: (table, figure) => (isInPlay(figure) ? cardOf(table, figure).ownPowers : undefined),
      powersIn: ({ cards }) => cards.map(({ ownPowers }) => ownPowers),
    },
  },
  ({ value, knack, moment }) => [
    value(points.attackValue, "an attacker's attack", COMBAT_VALUE),
    value(points.defenseValue, "a target's defence", COMBAT_VALUE, onTarget),
    value(points.damageDealt, "the damage that an attacker's hit deals", COMBAT_VALUE, {
      applies: onHit.applies,
    }),
    value(points.damageTaken, "the damage that a target takes from a hit", COMBAT_VALUE, onHit),
    value(points.speedPoints, "a figure's speed points", [1, 40]),
    value(points.statValue, "a value on a figure's dial", [1, 40], { facts: { stat } }),
    value(points.breakAwayRoll, "the roll that a figure needs to break away", ROLL_TO_BREAK_AWAY),
    value(points.closeReach, "the reach of a figure's close attacks", [1, 6]),
    value(points.disarmBonus, "a figure's bonus to disarm a trap", [-12, 12]),
    value(points.activations, "the activations of a figure's team", [1, 20], {
      each: (table, { seat }) => heroesOf(table, seat).filter(isInPlay),
    }),

    knack(points.pierces, "an attacker's attack ignores armour", yes),
    knack(points.resistsMagic, "Magic abilities do not affect a figure", yes),
    knack(points.refusesHealing, "healers cannot help a figure", yes),
    knack(points.terrifies, "a figure is terrifying, and cannot be terrified", yes),
    knack(points.goesUnnoticed, "a figure converts only the tokens next to it", yes),

    moment(points.sideBegins, "at the start of a figure's turn", {
      id: "turn-begins",
      each: ({ state }, { side }) =>
        state.figures.filter((figure) => figure.side === side && isInside(figure)),
    }),
    moment(points.activationEnds, "when a figure's activation is over", {
      applies: (_, { figure }) => isInside(figure),
    }),
    moment(points.beingHit, "when a target is about to be hit", onHit),
    moment(points.beingDamaged, "when an attack is about to damage a target", {
      ...onTarget,
      without: ["avoid"],
    }),
    moment(points.attackResolved, "when an attack is over"),
    moment(points.eliminated, "when a figure is eliminated by another", {
      about: "by",
      without: ["hurt"],
    }),
  ],
);
