/** What players' own rules can say. */

import { isWithin } from "../../boards/open/geometry.ts";
import type { Fact, Kind } from "../../engine/own/form.ts";
import { factsAbout, ruleForm, yes } from "../../engine/own/form-makers.ts";
import type { Range } from "../../engine/own/words.ts";
import type { Seat } from "../../engine/table.ts";
import { takeOut } from "./base/harm.ts";
import { disrupt, note } from "./base/placing.ts";
import { rollLuck } from "./base/rolls.ts";
import { type Blow, type Hit, isBlast, isRanged, type Test } from "./model/combat.ts";
import type { Model } from "./model/content.ts";
import { eventKind } from "./model/events.ts";
import * as points from "./model/points.ts";
import type { Table, Unit } from "./model/state.ts";
import { abilitiesInPlay, heldBy, hpLeft, isOnTable, nameOf, profileOf, unitsOf } from "./model/units.ts";
import { ABILITIES } from "./terms/ability-list.ts";
import { CLASSES, type Item } from "./terms/profile.ts";

const { number, flag, name, list } = factsAbout<Table, Unit>();

const BONUS: Range = [-20, 20];
const INCHES: Range = [0, 100];

function entryOf({ content }: Table, { index }: Unit): Model["written"] {
  return (content.models[index] as Model).written;
}

const unit: Kind<Table, Unit> = {
  facts: {
    has: list("", abilitiesInPlay, ABILITIES),
    name: name("name", (table, unit) => entryOf(table, unit).name),
    class: name("class", (table, unit) => profileOf(table, unit).class, CLASSES),
    body: name("body", (table, unit) => profileOf(table, unit).body, ["minifig", "creature", "machine"]),
    holds: list("in hand", (table, unit) => heldBy(table, unit).map(({ name }) => name)),
    cost: number("cost in CP", (_, { cost }) => cost),
    size: number("Size", (table, unit) => profileOf(table, unit).size),
    wounds: number("HP lost", (_, { wounds }) => wounds),
    "hp-left": number("HP left", hpLeft),
    travelled: number("latest move, in inches,", (_, { travelled }) => travelled),
    gold: number("number of chests", (_, { gold }) => gold),
    engaged: flag("in close combat", (_, { foes }) => foes.length > 0),
    disrupted: flag("Disrupted", (_, { disrupted }) => disrupted),
    riding: flag("riding", (_, { on }) => on !== null),
    "in-squad": flag("in a squad", (_, { squad }) => squad !== null),
  },
  effects: {
    heal: {
      text: "{it} regains up to {n} HP",
      amount: [1, 20],
      worth: 2,
      isQuiet: true,
      run(_table, unit, { amount }) {
        unit.wounds = Math.max(0, unit.wounds - amount);
      },
    },
    hurt: {
      text: "{it} loses {n} HP",
      amount: [1, 20],
      worth: -2,
      isQuiet: true,
      run(table, unit, { rule, amount }) {
        unit.wounds += Math.min(amount, hpLeft(table, unit));
        if (hpLeft(table, unit) > 0) return;
        takeOut(table, unit, null);
        note(table, rule, unit, "is out of action");
      },
    },
    disrupt: {
      text: "{it} is Disrupted",
      worth: -1,
      run: (table, unit, { rule }) => disrupt(table, unit, rule),
    },
  },
};

function blowFacts<Thing>(blowOf: (thing: Thing) => Blow): Record<string, Fact<Table, Thing>> {
  const about = factsAbout<Table, Thing>();
  return {
    ranged: about.flag("ranged", (_, thing) => isRanged(blowOf(thing))),
    blast: about.flag("a blast", (_, thing) => isBlast(blowOf(thing).item)),
    effect: about.name("purpose", (_, thing) => blowOf(thing).effect, [
      "damage",
      "parry",
      "shove",
      "grab",
      "ram",
    ]),
    weapon: about.name("weapon", (_, thing) => blowOf(thing).item.name),
    distance: about.number("distance, in inches,", (_, thing) => blowOf(thing).distance),
  };
}

const hit: Kind<Table, Hit> = {
  noun: "hit",
  facts: blowFacts(({ blow }) => blow),
  effects: {
    avoid: {
      text: "{it} is avoided",
      worth: 2,
      isQuiet: true,
      run(_table, hit) {
        hit.victim = null;
      },
    },
  },
};

const ofSeat = { each: (table: Table, { seat }: { seat: Seat }) => unitsOf(table, seat) };
/** In the midst of a blow, whoever strikes and whoever is struck must stay on their feet. */
const midBlow = { without: ["hurt", "disrupt"] };
const roll = factsAbout<Table, { test: Test }>().name("kind of roll", (_, { test }) => test, [
  "skill",
  "damage",
  "armor",
]);

export const FORM = ruleForm<Table, Unit>(
  {
    piece: "unit",
    distance: ["inch", "inches"],
    eventKind,
    kinds: {
      unit,
      hit,
      blow: { noun: "attack", facts: blowFacts((blow: Blow) => blow), effects: {} },
      item: {
        noun: "weapon",
        facts: { name: factsAbout<Table, Item>().name("name", (_, { name }) => name) },
        effects: {},
      },
    },
    pieces: {
      all: ({ state }) => state.units.filter(isOnTable),
      nameOf,
      seatOf: (_, { seat }) => seat,
      areFriends: (_, a, b) => a.seat === b.seat,
      areWithin: (_, a, b, inches) => isWithin(a, b, inches),
      powersOf: (table, unit) => entryOf(table, unit)["own-powers"],
      powersIn: ({ models }) => models.map(({ written }) => written["own-powers"]),
      rollD6: rollLuck,
    },
  },
  ({ value, knack, moment }) => [
    value(points.skillBonus, "a unit's Skill modifier", BONUS),
    value(points.damageBonus, "a unit's Damage modifier", BONUS),
    value(points.armorBonus, "a unit's Armor modifier", BONUS),
    value(points.damageTaken, "the Damage that a unit takes from an attack", [0, 1000]),
    value(points.extraDice, "the extra d6 in a unit's roll", [0, 4], {
      applies: (_, { test }) => test in (roll.choices ?? {}),
      facts: { roll },
    }),
    value(points.moveValue, "a unit's Move", INCHES),
    value(points.flightValue, "the inches of its Move that a unit may fly", INCHES),
    value(points.sprintDice, "the d6 that a unit rolls to sprint", [1, 4]),
    value(points.attacksValue, "a unit's Attacks", [1, 6]),
    value(points.rangeValue, "the Range of a unit's weapon", [1, 100]),
    value(points.coverValue, "the thirds of cover that a unit's target has", [0, 3]),

    knack(points.rerollsMiss, "a unit rolls a miss again", ({ rule }) => rule),
    knack(points.firesEngaged, "a unit can fire in close combat", yes),
    knack(points.forbidsParry, "a unit cannot parry", ({ name }) => `${name} forbids it.`),
    knack(
      points.forbidsSprint,
      "a unit cannot sprint, except to charge",
      ({ name }) => `${name} forbids it.`,
    ),

    moment(points.turnBegins, "at the start of a unit's turn", ofSeat),
    moment(points.turnEnds, "at the end of a unit's turn", ofSeat),
    moment(points.beingHit, "when a unit is hit", {
      ...midBlow,
      applies: (_, { hit }) => hit.victim !== null,
      more: { attacker: { kind: "unit", of: ({ hit }) => hit.blow.unit } },
    }),
    moment(points.armorBeaten, "when a unit beats a foe's Armor", midBlow),
    moment(points.blowStruck, "when a unit's attack is over, hit or miss", {
      applies: (_, { foe }) => foe !== undefined,
    }),
  ],
);
