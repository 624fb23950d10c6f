import type { Rule } from "../../../engine/rule.ts";
import { attacksOf, grantAction, offersOf } from "../base/actions.ts";
import { attackAction, CLOSE_ATTACK, PLAIN_RANGE } from "../base/attack.ts";
import { makeMove, moveAction } from "../base/move.ts";
import type { ActionOffer, MoveStyle } from "../model/combat.ts";
import { cardOf, isOnMap } from "../model/figures.ts";
import { areAdjacent } from "../model/map.ts";
import { breakAwayBonus, holdsFast, ignoresLevels, isGrounded, standsFirm } from "../model/points.ts";
import { AS_FLIGHT, Movement } from "../terms/improvements.ts";
import { named, offering, power } from "./power.ts";

function moveThen(id: "charge" | "running-shot", type: "close" | "range"): ActionOffer {
  const move: MoveStyle = {
    rule: id,
    halfSpeed: true,
    followedBy: (table, figure) => attacksOf(table, figure, [type]),
  };
  const offer: ActionOffer = {
    ...named(id),
    type: "power",
    move,
    *perform(table, action) {
      if (!(yield* makeMove(table, action, move))) return;
      yield* grantAction(table, { ...action, type }, offer.name, offersOf(table, action.figure, [type]));
    },
  };
  return offer;
}

const charge = power("charge", {
  summary: "POWER: move at half speed, then take a CLOSE action at no cost. It cannot be knocked back.",
  hooks: () => [...offering(moveThen("charge", "close")), standsFirm.give("figure", () => true)],
});

const runningShot = power("running-shot", {
  summary: "POWER: move at half speed, then take a RANGE action at no cost.",
  hooks: () => offering(moveThen("running-shot", "range")),
});

const leapClimb = power("leap-climb", {
  summary:
    "MOVE: go as a flier does, over elevation, hindering terrain, outdoor obstacles and enemies, with +2 to break away. Its close attacks ignore elevation.",
  hooks: () => [
    ...offering(moveAction("leap-climb", "Leap/Climb", { rule: "leap-climb", movement: AS_FLIGHT })),
    breakAwayBonus.add("figure", (_table, { move }) => (move?.rule === "leap-climb" ? 2 : undefined)),
    ignoresLevels.give("figure", () => true),
  ],
});

const PHASING = Movement.elevated | Movement.hindering | Movement.blocking | Movement.characters;

const phasingTeleport = power("phasing-teleport", {
  summary: "MOVE: go through all terrain, walls and figures, breaking away without a roll.",
  unconfirmed: "What it ignores is confirmed only in the 2014 and later editions.",
  hooks: () =>
    offering(
      moveAction("phasing-teleport", "Phasing/Teleport", { rule: "phasing-teleport", movement: PHASING }),
    ),
});

const sidestep = power("sidestep", {
  summary: "FREE: move up to 2 squares, whatever its speed.",
  hooks: () => offering(moveAction("sidestep", "Sidestep", { rule: "sidestep", squares: 2 }, "free")),
});

const DASH: MoveStyle = { rule: "hypersonic-speed", movement: Movement["move-through"], noCarrying: true };

const HYPERSONIC_ATTACKS = [
  CLOSE_ATTACK,
  attackAction("range", "Range attack", { ...PLAIN_RANGE, halfRange: true }),
];

const FIRST_DASH: MoveStyle = { ...DASH, followedBy: () => HYPERSONIC_ATTACKS };

const HYPERSONIC: ActionOffer = {
  ...named("hypersonic-speed"),
  type: "power",
  move: FIRST_DASH,
  *perform(table, action) {
    const after = yield* makeMove(table, action, FIRST_DASH);
    if (!after) return;
    yield* grantAction(table, action, HYPERSONIC.name, HYPERSONIC_ATTACKS);
    if (isOnMap(action.figure) && after.spent < after.of)
      yield* makeMove(table, action, { ...DASH, after, optional: true });
  },
};

const hypersonicSpeed = power("hypersonic-speed", {
  summary:
    "+2 to break away. POWER: move, make a plain attack with its range halved, then make a second move with the speed left over. It passes through enemies on the way, and carries nobody.",
  rulings: [
    "The second move is optional, needs its own break away, and is halved if it starts in hindering terrain.",
  ],
  hooks: () => [...offering(HYPERSONIC), breakAwayBonus.add("figure", () => 2)],
});

const plasticity = power("plasticity", {
  summary:
    "+2 to break away, and adjacent enemies have -2. Enemies no larger than it cannot move through or past it, or break away from it without a roll, whatever their powers.",
  rulings: [
    "A mover that it holds can still move through other enemies. Each adjacent Plasticity gives its own -2.",
  ],
  hooks: () => [
    breakAwayBonus.add("figure", () => 2),
    breakAwayBonus.add("anyone", (table, { figure }, self) =>
      self.side !== figure.side && areAdjacent(table, self, figure) ? -2 : undefined,
    ),
    holdsFast.give(
      "enemy",
      (table, { enemy, mover }) => cardOf(table, mover).size <= cardOf(table, enemy).size || undefined,
    ),
  ],
});

const earthbound = power("earthbound-neutralized", {
  summary: "It has no Improved Movement, Improved Targeting or Willpower, from any source.",
  hooks: () => [isGrounded.give("figure", () => true)],
});

export const MOVEMENT_POWERS: readonly Rule[] = [
  charge,
  runningShot,
  leapClimb,
  phasingTeleport,
  sidestep,
  hypersonicSpeed,
  plasticity,
  earthbound,
];
