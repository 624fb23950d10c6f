import type { Square } from "../../../boards/square/squares.ts";
import { hits } from "../../../engine/dice.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { say } from "../../../engine/sentence.ts";
import { attackOn } from "../base/attack.ts";
import { footingOf } from "../base/paths.ts";
import { shift } from "../base/shifting.ts";
import { type Aim, aimAtOne, isDoor, strikeAction, type Target } from "../base/strikes.ts";
import { blowOn, doorsInReach, rangeOf, whyNoShot } from "../base/targeting.ts";
import { statOf } from "../base/values.ts";
import type { Action, AimedAction, Attack, Strike } from "../model/action.ts";
import { eventKind } from "../model/events.ts";
import { cardOf, isImmovable, isInside, isIntangible, setCondition } from "../model/figures.ts";
import { actorSeat, rollerFor } from "../model/keepers.ts";
import {
  areAdjacent,
  canSee,
  figuresBeside,
  friendsBeside,
  isHindered,
  isHindering,
  isWithin,
} from "../model/map.ts";
import {
  activationEnds,
  attackResolved,
  damageDealt,
  enchanted,
  forbids,
  pierces,
  resistsMagic,
  speedPoints,
} from "../model/points.ts";
import type { Figure, Table } from "../model/state.ts";
import { ability, offering } from "./ability.ts";

const FROZEN = "frozen";
const FROZEN_SPEED = 2;

export function isFrozen(figure: Figure): boolean {
  return figure.conditions.includes(FROZEN);
}

const BLAST: Strike = {
  rule: "magic-blast",
  kind: "range",
  damage: "d6",
  halfRange: true,
  needsNoLine: true,
  isSingle: true,
  isMagic: true,
  breaksDoors: true,
};

export const magicBlast = ability("magic-blast", {
  summary:
    "It may shoot one target within half its range, rounded up. No terrain or figure blocks or hinders the shot, and a hit deals a d6 of clicks in place of its damage value.",
  hooks: () => offering(strikeAction("magic-blast", "Magic Blast", BLAST)),
});

const FLAME: Strike = {
  rule: "flame-lightning",
  kind: "range",
  damage: 2,
  isSingle: true,
  breaksDoors: true,
};

const aimFlame: Aim = (table, figure, strike, target) => {
  const attack = aimAtOne(table, figure, strike, target);
  const near = isDoor(target)
    ? table.state.figures.filter(({ at }) => target.sides.includes(at))
    : figuresBeside(table, target.at);
  attack.blows.push(
    ...near
      .filter((other) => other !== figure && !isIntangible(table, other))
      .map((other) => blowOn(other, isHindering(table, other.at))),
  );
  return attack;
};

export const flameLightning = ability("flame-lightning", {
  summary:
    "It may make one ranged attack roll against a target and every figure next to that target. Each one hit takes 2 clicks in place of its damage value.",
  rulings: [
    "The figures beside the target need no line of fire, and are not its targets. Each has +1 defence only if it stands in hindering terrain.",
  ],
  hooks: () => offering(strikeAction("flame-lightning", "Flame/Lightning", FLAME, aimFlame)),
});

const WAVE: Strike = {
  rule: "shockwave",
  kind: "range",
  damage: "d3",
  halfRange: true,
  isSingle: true,
  ignoresAbilities: true,
  breaksDoors: true,
};

function caughtByWave(table: Table, figure: Figure): Figure[] {
  if (whyNoShot(table, figure)) return [];
  const range = rangeOf(table, figure, WAVE);
  const isCaught = (at: Square): boolean => isWithin(figure.at, at, range) && canSee(table, figure.at, at);
  return table.state.figures.filter(
    (other) => other !== figure && isInside(other) && isCaught(other.at) && !isIntangible(table, other),
  );
}

const aimWave: Aim = (table, figure, strike) => {
  const blows = caughtByWave(table, figure).map((other) =>
    blowOn(other, isHindered(table, figure.at, other.at)),
  );
  return attackOn(figure, strike, blows, doorsInReach(table, figure, strike));
};

const SHOCKWAVE: AimedAction<Target> = {
  ...strikeAction("shockwave", "Shockwave", WAVE, aimWave),
  targets: (table, { figure }) => [
    ...caughtByWave(table, figure).filter(({ side }) => side !== figure.side),
    ...doorsInReach(table, figure, WAVE),
  ],
};

export const shockwave = ability("shockwave", {
  summary:
    "It may make one ranged attack roll against every other figure, friend or foe, within half its range, rounded up. Terrain blocks it and figures do not. Each one hit takes a d3 of clicks, and every other ability is ignored.",
  rulings: [
    "One d3 is rolled for all. Treasure bonuses and hindering terrain still count, and shut doors in reach are attacked too.",
    "It needs an enemy or a door in reach, and like any shot cannot be made next to an enemy.",
  ],
  hooks: () => offering(SHOCKWAVE),
});

function enhances(table: Table, enhancer: Figure, { attacker, strike }: Attack): boolean {
  if (strike.kind !== "range" || enhancer.side !== attacker.side || !isInside(enhancer)) return false;
  if (resistsMagic.first(table, { figure: attacker })) return false;
  return enhancer === attacker
    ? friendsBeside(table, attacker).length === 0
    : areAdjacent(table, enhancer.at, attacker.at);
}

export const magicEnhancement = ability("magic-enhancement", {
  summary:
    "An adjacent friend's ranged hits deal enemies 1 more click, and so do its own while no friend is adjacent. That click is ordinary attack damage.",
  rulings: [
    "Several enhancers add up. It is the shooter that the magic affects: a Magic Immune target takes the click, and a Magic Immune shooter does not gain it.",
  ],
  hooks: () => [
    damageDealt.add("anyone", (table, { attacker, target, attack, blow }, self) =>
      blow.hit && target.side !== attacker.side && enhances(table, self, attack) ? 1 : undefined,
    ),
    attackResolved.on("anyone", function* (table, { attacker, attack }, self) {
      if (attack.blows.some(({ hit }) => hit) && enhances(table, self, attack))
        yield* enchanted.run(table, { figure: attacker });
    }),
  ],
});

export const pierce = ability("pierce", {
  summary:
    "The targets of its shots gain nothing from Battle Armour, Invulnerability or Armour. Toughness still works.",
  rulings: ["Armour is any power of a HorrorClix monster that reduces damage."],
  hooks: () => [
    pierces.give("attacker", (_table, { attack }) => attack.strike.kind === "range" || undefined),
  ],
});

/** The only target of an attack made with this ability, if it was hit and is still there. */
function loneVictim({ strike, blows }: Attack, rule: string): Figure | undefined {
  const [blow] = blows;
  return strike.rule === rule && blows.length === 1 && blow?.hit && isInside(blow.target)
    ? blow.target
    : undefined;
}

const chilled = eventKind<{ figure: string; dice: number[]; frozen: boolean }>(
  "freeze",
  ({ figure, dice, frozen }, tell) => {
    if (dice.length === 0) return say`${tell.name(figure)} ${tell.rule("magic-freeze", "thaws")}.`;
    return say`${tell.rule("magic-freeze")}: ${{ dice }} ${tell.name(figure)} ${frozen ? "is frozen" : "shakes off the cold"}.`;
  },
);

/** It would move a figure further than its speed points allow. */
function outrunsSpeed(action: Action): boolean {
  return (
    action.key === "sprint" ||
    (action.kind === "move" && action.aim === "square" && action.bySquares === true)
  );
}

export const magicFreeze = ability("magic-freeze", {
  summary:
    "It may make a ranged attack with damage 1. After a hit on a single target, roll a d6: on 4 to 6 the target is frozen. A frozen figure has 2 speed points, until it spends a whole activation doing nothing.",
  hooks: () => [
    ...offering(
      strikeAction("magic-freeze", "Magic Freeze", {
        rule: "magic-freeze",
        kind: "range",
        damage: 1,
        isMagic: true,
      }),
    ),
    attackResolved.on("always", function* (table, { attacker, attack }) {
      const target = loneVictim(attack, "magic-freeze");
      if (!target) return;
      const roll = yield* hits(
        "1d6",
        { from: 4, to: 6 },
        { by: rollerFor(table, attacker), for: "magic-freeze" },
      );
      if (roll.hits > 0) setCondition(target, FROZEN, true);
      chilled.emit(table, "magic-freeze", actorSeat(table, attacker), {
        figure: target.id,
        dice: roll.dice,
        frozen: roll.hits > 0,
      });
    }),
    speedPoints.clamp("always", (_table, { figure }, _self, speed) =>
      isFrozen(figure) ? Math.min(speed, FROZEN_SPEED) : undefined,
    ),
    forbids.give("always", (_table, { figure, action }) =>
      isFrozen(figure) && outrunsSpeed(action) ? "It is frozen." : undefined,
    ),
    activationEnds.on("always", (table, { figure, activation }) => {
      if (activation.done.length > 0 || !isFrozen(figure)) return;
      setCondition(figure, FROZEN, false);
      chilled.emit(table, "magic-freeze", actorSeat(table, figure), {
        figure: figure.id,
        dice: [],
        frozen: false,
      });
    }),
  ],
});

function confuse(table: Table, attacker: Figure, target: Figure): Procedure {
  const { figures, tokens } = table.state;
  const shunned = figures.filter(
    (other) =>
      other !== target &&
      isInside(other) &&
      (other.side === attacker.side || cardOf(table, other).role === "minion"),
  );
  const speed = statOf(table, target, "speed");
  return shift(table, attacker, target, "magic-confusion", {
    allowance: isFrozen(target) ? Math.min(speed, FROZEN_SPEED) : speed,
    footing: footingOf(table, target),
    keptFrom: [...shunned, ...tokens].map(({ at }) => at),
  });
}

export const magicConfusion = ability("magic-confusion", {
  summary:
    "It may make a ranged attack with damage 0. After a hit on a single target, its player moves that target, with as many speed points as its speed, but never next to a token, a minion or a victim.",
  rulings: [
    "Nor may it go next to the attacker or a friend of the attacker. It need not break away, and sets off no Pole Arm or Ram.",
  ],
  hooks: () => [
    ...offering(
      strikeAction("magic-confusion", "Magic Confusion", {
        rule: "magic-confusion",
        kind: "range",
        damage: 0,
        isMagic: true,
      }),
    ),
    attackResolved.on("always", function* (table, { attacker, attack }) {
      const target = loneVictim(attack, "magic-confusion");
      if (target && !isImmovable(table, target)) yield* confuse(table, attacker, target);
    }),
  ],
});
