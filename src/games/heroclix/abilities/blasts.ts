import { Rating } from "../../../boards/square/lines.ts";
import type { Rule } from "../../../engine/rule.ts";
import { attackAction, makeAttack } from "../base/attack.ts";
import { endLapsedEffects } from "../base/effects.ts";
import { eyeOf, lineToFigure } from "../base/sight.ts";
import { isShelteredFrom, whyNoRangeAttack, whyOffLimits } from "../base/targeting.ts";
import { rangeOf } from "../base/values.ts";
import type { ActionOffer, Aim, Strike } from "../model/combat.ts";
import { figuresOnMap } from "../model/figures.ts";
import { areAdjacent, distanceBetween } from "../model/map.ts";
import { cannotStrike } from "../model/points.ts";
import type { Figure, Table } from "../model/state.ts";
import { Targeting } from "../terms/improvements.ts";
import { offering, power } from "./power.ts";

const psychicBlast = power("penetrating-psychic-blast", {
  summary: "RANGE: a range attack that deals penetrating damage.",
  hooks: () =>
    offering(
      attackAction("penetrating-psychic-blast", "Psychic Blast", {
        rule: "penetrating-psychic-blast",
        kind: "range",
        penetrating: true,
      }),
    ),
});

const EXPLOSION: Strike = {
  rule: "energy-explosion",
  kind: "range",
  fixedDamage: () => 2,
  splash: (table, attacker, targets) =>
    figuresOnMap(table).filter(
      (figure) =>
        figure !== attacker &&
        !targets.includes(figure) &&
        !isShelteredFrom(table, figure, attacker) &&
        targets.some((target) => areAdjacent(table, target, figure)),
    ),
};

const energyExplosion = power("energy-explosion", {
  summary:
    "RANGE: a range attack in which every other figure adjacent to a target, friend or foe, becomes a target too. Each one hit is dealt a fixed 2.",
  rulings: ["The attacker is never caught in its own blast, and those who become targets have no cover."],
  hooks: () => offering(attackAction("energy-explosion", "Energy Explosion", EXPLOSION)),
});

function withinPulse(table: Table, attacker: Figure): Figure[] {
  const range = rangeOf(table, attacker, PULSE);
  return figuresOnMap(table).filter(
    (figure) => figure !== attacker && distanceBetween(table, attacker, figure) <= range,
  );
}

/** Asks nothing of the targets' own powers, which they are about to lose. */
function pulseTargets(table: Table, attacker: Figure): Aim[] {
  const eye = eyeOf(table, attacker, PULSE);
  if (
    whyNoRangeAttack(table, attacker, eye) ??
    cannotStrike.first(table, { figure: attacker, strike: PULSE })
  )
    return [];
  const targets = figuresOnMap(table).filter((figure) => {
    if (figure === attacker || whyOffLimits(table, figure, attacker)) return false;
    return (lineToFigure(table, eye, { ...figure, suppressed: true }) ?? Rating.blocked) !== Rating.blocked;
  });
  return targets.some(({ side }) => side !== attacker.side)
    ? targets.map((figure) => ({ figure, hindered: false }))
    : [];
}

const PULSE: Strike = {
  rule: "pulse-wave",
  kind: "range",
  halfRange: true,
  targeting: Targeting.characters | Targeting.adjacent,
  printedDefense: true,
  fixedDamage: (targets) => (targets > 1 ? 1 : undefined),
  area: pulseTargets,
};

const PULSE_WAVE: ActionOffer = {
  ...attackAction("pulse-wave", "Pulse Wave", PULSE),
  *perform(table, action) {
    const targets = pulseTargets(table, action.figure);
    const caught = withinPulse(table, action.figure);
    for (const figure of caught) figure.suppressed = true;
    endLapsedEffects(table);
    yield* makeAttack(table, action, { ...PULSE, area: () => targets });
    for (const figure of caught) figure.suppressed = false;
  },
};

const pulseWave = power("pulse-wave", {
  summary:
    "RANGE, at half range, even while next to an enemy: every other figure in range loses its powers and abilities for the action. Then one attack targets all of them that are in line of fire, which figures do not block, at their printed defense. At least one must be an enemy. If there are several, each one hit is dealt a fixed 1.",
  rulings: ["Timed effects made by those figures, such as Perplex and Outwit, end when the powers are lost."],
  hooks: () => offering(PULSE_WAVE),
});

export const BLAST_POWERS: readonly Rule[] = [psychicBlast, energyExplosion, pulseWave];
