/** What players' own rules can say. */

import { isIndoors, levelAt, Terrain, terrainAt } from "../../boards/square/grid.ts";
import { slug } from "../../engine/names.ts";
import type { Doing, Kind, Offering, WrittenPower } from "../../engine/own/form.ts";
import { factsAbout, ruleForm, yes } from "../../engine/own/form-makers.ts";
import type { Procedure } from "../../engine/procedure.ts";
import type { Seat } from "../../engine/table.ts";
import {
  AVOID_HIT,
  attackFacts,
  COMBAT_VALUE,
  dialEffects,
  dialFacts,
  HINDERED,
  strikeFacts,
} from "../clix/form.ts";
import { damageAfterwards } from "./base/aftermath.ts";
import { dealDamage, heal } from "./base/damage.ts";
import type { Action, ActionOffer, Attack, Damage, Strike } from "./model/combat.ts";
import { allTexts } from "./model/content.ts";
import { eventKind } from "./model/events.ts";
import {
  abilitiesOf,
  cardOf,
  clicksLeft,
  figuresOf,
  figuresOnMap,
  isOnMap,
  nameOf,
  pointsOf,
  printedValue,
  textsOf,
} from "./model/figures.ts";
import { areAdjacent, distanceBetween, gridOf, isEngaged } from "./model/map.ts";
import * as points from "./model/points.ts";
import type { Figure, Table } from "./model/state.ts";
import { SIZES } from "./terms/improvements.ts";
import { POWERS } from "./terms/powers.ts";

const { number, flag, name, list } = factsAbout<Table, Figure>();

/** In the course of an action, it waits until that has resolved. */
function* hurt(table: Table, target: Figure, { rule, name, amount, cast }: Doing): Procedure {
  const damage: Damage = { rule, target, amount, kind: "normal" };
  const { attack, action = attack?.action } = cast as { attack?: Attack; action?: Action };
  if (action) damageAfterwards(table, action, name, damage);
  else yield* dealDamage(table, damage);
}

const figure: Kind<Table, Figure> = {
  facts: {
    has: list("", abilitiesOf, POWERS),
    keyword: list("the keyword", (_, { keywords }) => keywords),
    ...dialFacts({
      nameOf: (table, figure) => cardOf(table, figure).printed.name,
      rangeOf: (table, figure) => cardOf(table, figure).printed.range,
      wounds: (_, { click }) => click - 1,
      pointsOf,
      printedValue,
      clicksLeft,
      isEngaged,
    }),
    tokens: number("number of action tokens", (_, { tokens }) => tokens),
    size: name("size", (table, figure) => cardOf(table, figure).printed.size, SIZES),
    elevation: number("elevation", (table, { at }) => levelAt(gridOf(table), at)),
    "in-hindering": flag(
      "in hindering terrain",
      (table, { at }) => terrainAt(gridOf(table), at) === Terrain.hindering,
    ),
    "in-water": flag("in water", (table, { at }) => terrainAt(gridOf(table), at) === Terrain.water),
    indoors: flag("indoors", (table, { at }) => isIndoors(gridOf(table), at)),
  },
  effects: {
    ...dialEffects<Table, Figure>(
      (table, figure, { amount, rule }) => heal(table, figure, amount, rule),
      hurt,
    ),
    "remove-token": {
      text: "{it} loses an action token, if it has one",
      worth: 0.5,
      isQuiet: true,
      run(_table, figure) {
        figure.tokens = Math.max(0, figure.tokens - 1);
      },
    },
  },
};

/** One that is named after a trait or a special power on its card comes and goes with that. */
function powersOf(table: Table, figure: Figure): WrittenPower[] | undefined {
  const { printed } = cardOf(table, figure);
  if (figure.suppressed || !isOnMap(figure)) return undefined;
  return printed["own-powers"]?.filter((power) => {
    const text = allTexts(printed).find(({ name }) => slug(name) === slug(power.name));
    return !text || textsOf(table, figure).includes(text);
  });
}

function asAction(type: "free" | "power"): (offering: Offering) => ActionOffer {
  return ({ rule, name, worth, resolve }) => ({ key: rule, rule, name, type, worth, perform: resolve });
}

const ofSeat = { each: (table: Table, { seat }: { seat: Seat }) => figuresOf(table, seat) };

export const FORM = ruleForm<Table, Figure>(
  {
    piece: "figure",
    distance: ["square", "squares"],
    eventKind,
    kinds: {
      figure,
      strike: { noun: "attack", facts: strikeFacts((strike: Strike) => strike), effects: {} },
      attack: { noun: "attack", facts: attackFacts(({ targets }: Attack) => targets), effects: {} },
      target: { noun: "hit", facts: HINDERED, effects: { avoid: AVOID_HIT } },
      action: {
        noun: "action",
        facts: {
          type: factsAbout<Table, Action>().name("type", (_, { type }) => type, [
            "move",
            "close",
            "range",
            "power",
          ]),
        },
        effects: {},
      },
    },
    pieces: {
      all: figuresOnMap,
      nameOf,
      seatOf: (_, { side }) => side,
      areFriends: (_, a, b) => a.side === b.side,
      areWithin: (table, a, b, squares) =>
        isOnMap(a) &&
        isOnMap(b) &&
        (squares === 1 ? areAdjacent(table, a, b) : distanceBetween(table, a, b) <= squares),
      powersOf,
      powersIn: ({ cards }) => cards.map(({ printed }) => printed["own-powers"]),
    },
  },
  ({ value, knack, moment, offer }) => [
    value(points.attackValue, "a figure's attack", COMBAT_VALUE),
    value(points.defenseValue, "a figure's defense", COMBAT_VALUE, { facts: HINDERED }),
    value(points.damageValue, "a figure's damage", COMBAT_VALUE),
    value(points.speedValue, "a figure's speed", COMBAT_VALUE, { facts: HINDERED }),
    value(points.rangeValue, "a figure's range", COMBAT_VALUE),
    value(points.breakAwayBonus, "a figure's bonus to break away", [-6, 6]),
    value(points.closeReach, "the reach of a figure's close attacks", [1, 6]),
    value(points.passengerRoom, "the number of friends that a figure can carry", [0, 8]),
    value(points.actionTotal, "the action total of a figure's player", [1, 20], ofSeat),

    knack(
      points.reducers,
      "damage dealt to a figure is reduced by {n}",
      ({ rule, name, amount }) => ({ rule, name, by: amount }),
      {
        amount: { name: "reduce", range: [1, 20] },
      },
    ),
    knack(points.standsFirm, "a figure cannot be knocked back", yes),
    knack(points.knocksBack, "a figure's hits knock back without doubles", yes),
    knack(points.ignoresPushing, "a figure takes no pushing damage", yes),
    knack(points.actsWhenSpent, "a figure may act with two action tokens", yes),
    knack(
      points.isConcealed,
      "hindered lines of fire to a figure are blocked",
      ({ name }) => `${name} hides it.`,
    ),
    knack(points.cannotStrike, "a figure cannot attack", ({ name }) => `${name} forbids this attack.`),
    knack(points.cannotBeStruck, "a figure cannot be attacked", ({ name }) => `${name} protects it.`),

    moment(points.turnBegins, "at the start of a figure's turn", ofSeat),
    moment(points.costedActionGiven, "when a figure is given a costed action"),
    moment(points.beingHit, "when a figure is about to be hit", {
      applies: (_, { target }) => target.hit,
      more: { attacker: { kind: "figure", of: ({ attack }) => attack.attacker } },
    }),
    moment(points.attackResolved, "when a figure has been hit and the attack is over", {
      id: "after-hit",
      each: (_, { attack }) => attack.targets.flatMap(({ hit, figure }) => (hit ? figure : [])),
    }),
    moment(points.attackResolved, "when an attack is over"),
    offer(points.actionsOffered, "as a figure's FREE action", asAction("free"), {
      id: "free-action",
      isChosen: true,
    }),
    offer(points.actionsOffered, "as a figure's POWER action", asAction("power"), {
      id: "power-action",
      isChosen: true,
    }),
  ],
);
