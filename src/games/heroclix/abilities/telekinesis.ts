import { squaresNear } from "../../../boards/square/grid.ts";
import type { Square } from "../../../boards/square/squares.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { always } from "../../clix/picking.ts";
import { makeAttack } from "../base/attack.ts";
import { handleObject, showObject, throwOf } from "../base/objects.ts";
import { type Acting, figureQuestion, squareQuestion } from "../base/picking.ts";
import { place } from "../base/placing.ts";
import { type Eye, eyeOf, seesSquare } from "../base/sight.ts";
import { aimsOf, figuresSeen, hasTarget, whyUnseen } from "../base/targeting.ts";
import type { Action, ActionOffer, Reach, Strike } from "../model/combat.ts";
import { figuresOf, nameOf } from "../model/figures.ts";
import { canStandAt, gridOf, hasLargeBase, hasRoomForObject, objectsOnMap } from "../model/map.ts";
import type { Figure, GameObject, Table, Weight } from "../model/state.ts";
import { Targeting } from "../terms/improvements.ts";
import { offering, power } from "./power.ts";

const rule = "telekinesis";
const CARRY = 6;
const REACH: Reach = { minimumRange: 6 };
const GRAB: Strike = { ...REACH, rule, kind: "range", oneTarget: true, noDamage: true };

function hurlOf(weight: Weight): Strike {
  return { ...throwOf(weight, rule), targeting: Targeting.adjacent };
}

export const chooseLifted = figureQuestion({
  id: "telekinesis",
  text: (table, { figure }) => `Choose whom ${nameOf(table, figure)} lifts`,
  detail: () => "An enemy must first be hit by a range attack",
  whyNot: (table, { figure }) => whyUnseen(table, figure, REACH),
  narrows: always,
});

export const chooseLiftedSquare = squareQuestion<{ figure: Figure; lifted?: Figure }>({
  id: "telekinesis-square",
  text: (table, { lifted }) => `Choose where ${lifted ? nameOf(table, lifted) : "the object"} is set down`,
  whyNot: () => ({
    "*": "It must be an empty square in line of fire, and within 6 squares and line of fire of the old one.",
  }),
});

export const chooseLiftedObject = question<Table, GameObject, Acting>({
  id: "telekinesis-object",
  key: ({ id }) => id,
  text: (table, { figure }) => `Choose an object for ${nameOf(table, figure)} to lift`,
  show: (_table, object) => showObject(object, "Lift"),
  subject: ({ figure }) => figure.id,
  narrows: always,
});

/** The test of where something can be set down: both the user and its old square must see the place. */
function landingTest(table: Table, user: Figure, from: Square, lifted?: Figure): (square: Square) => boolean {
  const eye = eyeOf(table, user, REACH);
  const oldPlace: Eye = { figure: lifted, squares: [from], range: CARRY, ignores: 0 };
  return (square) =>
    square !== from &&
    (lifted ? canStandAt(table, lifted, square) : hasRoomForObject(table, square)) &&
    seesSquare(table, eye, square) &&
    seesSquare(table, oldPlace, square);
}

export function landingsFor(table: Table, user: Figure, from: Square, lifted?: Figure): Square[] {
  return squaresNear(gridOf(table), from, CARRY).filter(landingTest(table, user, from, lifted));
}

function canLand(table: Table, user: Figure, from: Square, lifted?: Figure): boolean {
  const test = landingTest(table, user, from, lifted);
  return [1, CARRY].some((reach) => squaresNear(gridOf(table), from, reach).some(test));
}

export function liftable(table: Table, user: Figure): Figure[] {
  const friends = figuresOf(table, user.side).filter((friend) => friend !== user);
  const seen = [
    ...figuresSeen(table, user, REACH, friends),
    ...aimsOf(table, user, GRAB, false).map(({ figure }) => figure),
  ];
  return seen.filter((figure) => !hasLargeBase(table, figure) && canLand(table, user, figure.at, figure));
}

function* liftFigure(table: Table, action: Action): Procedure {
  const { figure } = action;
  const among = liftable(table, figure);
  const first = yield* chooseLifted.ask(figure.side, among, { figure });
  const lifted =
    first.side === figure.side
      ? first
      : (yield* makeAttack(table, action, GRAB, { first, among }))?.targets.find(({ hit }) => hit)?.figure;
  if (!lifted) return;
  const squares = landingsFor(table, figure, lifted.at, lifted);
  place(table, lifted, yield* chooseLiftedSquare.ask(figure.side, squares, { figure, lifted }), rule, figure);
  lifted.turn.spent.push(rule);
}

function objectsSeen(table: Table, user: Figure): GameObject[] {
  const eye = eyeOf(table, user, REACH);
  return objectsOnMap(table).filter(({ at }) => seesSquare(table, eye, at));
}

function movableObjects(table: Table, user: Figure): GameObject[] {
  return objectsSeen(table, user).filter(({ at }) => canLand(table, user, at));
}

const LIFT: ActionOffer = {
  key: rule,
  rule,
  name: "Telekinesis: lift a figure",
  type: "power",
  isPossible: (table, figure) => liftable(table, figure).length > 0,
  perform: liftFigure,
};

const SHIFT: ActionOffer = {
  key: "telekinesis-shift",
  rule,
  name: "Telekinesis: move an object",
  type: "power",
  isPossible: (table, figure) => movableObjects(table, figure).length > 0,
  *perform(table, { figure }) {
    const object = yield* chooseLiftedObject.ask(figure.side, movableObjects(table, figure), { figure });
    const square = yield* chooseLiftedSquare.ask(figure.side, landingsFor(table, figure, object.at), {
      figure,
    });
    handleObject(table, figure, object, "move", square, rule);
  },
};

const HURL: ActionOffer = {
  key: "telekinesis-throw",
  rule,
  name: "Telekinesis: throw an object",
  type: "power",
  strike: hurlOf("light"),
  needsObject: true,
  isPossible: (table, figure) =>
    objectsSeen(table, figure).length > 0 && hasTarget(table, figure, hurlOf("light")),
  *perform(table, action) {
    const { figure } = action;
    const object = yield* chooseLiftedObject.ask(figure.side, objectsSeen(table, figure), { figure });
    if (yield* makeAttack(table, action, hurlOf(object.weight))) handleObject(table, figure, object, "use");
  },
};

export const telekinesis = power(rule, {
  summary:
    "POWER, with a range of at least 6: place another figure with a one-square base on a square in range and line of fire that is also within 6 squares and line of fire of where it was. An enemy must first be hit by a range attack, which deals no damage. That figure cannot use Telekinesis this turn. Or, even while next to an enemy, move an object in the same way, or throw it.",
  rulings: [
    "Any object in range and line of fire may be thrown, light or heavy, at any target that the user could shoot.",
  ],
  hooks: () => offering(LIFT, SHIFT, HURL),
});
