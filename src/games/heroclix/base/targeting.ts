import { areStairs, type Grid } from "../../../boards/square/grid.ts";
import { squaresAreAdjacent, squaresTouch } from "../../../boards/square/ground.ts";
import { Rating } from "../../../boards/square/lines.ts";
import type { Square } from "../../../boards/square/squares.ts";
import { refusals } from "../../clix/targets.ts";
import type { Aim, Reach, Strike } from "../model/combat.ts";
import { enemiesOf, figuresOnMap } from "../model/figures.ts";
import { basesMeet, distanceBetween, isEngaged, squaresOf } from "../model/map.ts";
import { cannotBeStruck, cannotStrike, closeReach, ignoresLevels, isConcealed } from "../model/points.ts";
import type { Figure, Table } from "../model/state.ts";
import { Targeting } from "../terms/improvements.ts";
import { targetingOf } from "./improved.ts";
import { turnRule } from "./sections.ts";
import { type Eye, eyeOf, lineToFigure, obstaclesBetween } from "./sight.ts";

/** A legal target, or why it is not one. */
export type Verdict = Aim | string;

const BLOCKED = "The line of fire is blocked.";

export function isLegal(verdict: Verdict): verdict is Aim {
  return typeof verdict !== "string";
}

export function isShelteredFrom({ state }: Table, figure: Figure, opponent: Figure): boolean {
  return state.turn <= 2 && !figure.leftStart && figure.side !== opponent.side;
}

/** Why nothing that `by` does can target this figure, wherever they stand, if so. */
export function whyOffLimits(table: Table, figure: Figure, by: Figure): string | undefined {
  if (isShelteredFrom(table, figure, by))
    return "It is safe in its starting area until both sides have had a turn.";
  return by.turn.foiledBy.includes(figure.id) ? "It has already fooled this attacker this turn." : undefined;
}

/** Whether a figure is in range and line of fire. */
function sight(table: Table, eye: Eye, figure: Figure): Verdict {
  if (figure === eye.figure) return { figure, hindered: false };
  const offLimits = eye.figure && whyOffLimits(table, figure, eye.figure);
  if (offLimits) return offLimits;
  const line = lineToFigure(table, eye, figure);
  if (line === undefined) return "It is out of range.";
  if (line === Rating.blocked) return BLOCKED;
  const hindered = line === Rating.hindered;
  return (hindered && isConcealed.first(table, { figure })) || { figure, hindered };
}

/** Those of the candidates that a power of this reach could target. */
export function figuresSeen(
  table: Table,
  viewer: Figure,
  reach: Reach,
  candidates = figuresOnMap(table),
): Figure[] {
  const eye = eyeOf(table, viewer, reach);
  return candidates.filter((figure) => isLegal(sight(table, eye, figure)));
}

/** Why each of the others cannot be seen, by id. */
export function whyUnseen(table: Table, viewer: Figure, reach: Reach): Record<string, string> {
  const eye = eyeOf(table, viewer, reach);
  return refusals(figuresOnMap(table), (figure) => sight(table, eye, figure));
}

/** Prepares to judge any number of targets for one attack. */
export function aimer(
  table: Table,
  attacker: Figure,
  strike: Strike,
  mayPierce = true,
): (target: Figure) => Verdict {
  const barred = cannotStrike.first(table, { figure: attacker, strike });
  if (barred) return () => barred;
  const reaches =
    strike.kind === "close" ? closeAimer(table, attacker) : rangeAimer(table, attacker, strike, mayPierce);
  return (figure) => {
    const verdict = reaches(figure);
    if (!isLegal(verdict)) return verdict;
    return cannotBeStruck.first(table, { figure, strike }) ?? verdict;
  };
}

export function aimsOf(table: Table, attacker: Figure, strike: Strike, mayPierce = true): Aim[] {
  return enemiesOf(table, attacker)
    .map(aimer(table, attacker, strike, mayPierce))
    .filter(isLegal);
}

export function hasTarget(table: Table, attacker: Figure, strike: Strike): boolean {
  const judge = aimer(table, attacker, strike);
  return enemiesOf(table, attacker).some((enemy) => isLegal(judge(enemy)));
}

function meetForCloseCombat(grid: Grid, a: Square, b: Square): boolean {
  return squaresAreAdjacent(grid, a, b) || areStairs(grid, a, b);
}

function closeAimer(table: Table, attacker: Figure): (target: Figure) => Verdict {
  const reach = closeReach.of(table, 1, { figure: attacker });
  return (figure) => {
    if (distanceBetween(table, attacker, figure) > reach) return "It is too far for a close attack.";
    const offLimits = whyOffLimits(table, figure, attacker);
    if (offLimits) return offLimits;
    const meet = ignoresLevels.first(table, { figure: attacker }) ? squaresTouch : meetForCloseCombat;
    if (basesMeet(table, attacker, figure, meet)) return { figure, hindered: false };
    if (reach === 1) return "It is not adjacent: a wall, a corner or a change of level is in the way.";
    const ignores = targetingOf(table, attacker) | Targeting.hindering;
    return sight(
      table,
      { figure: attacker, squares: squaresOf(table, attacker), range: reach, ignores },
      figure,
    );
  };
}

/** Why it can make no range attack from where it stands, if so. */
export function whyNoRangeAttack(table: Table, attacker: Figure, eye: Eye): string | undefined {
  if (eye.range === 0) return "The attacker has no range.";
  const pinned = !(eye.ignores & Targeting.adjacent) && isEngaged(table, attacker);
  return pinned ? "No range attacks while next to an enemy." : undefined;
}

function rangeAimer(
  table: Table,
  attacker: Figure,
  strike: Strike,
  mayPierce: boolean,
): (target: Figure) => Verdict {
  const eye = eyeOf(table, attacker, strike);
  const barred = whyNoRangeAttack(table, attacker, eye);
  if (barred) return () => barred;
  return (figure) => {
    const verdict = sight(table, eye, figure);
    if (verdict !== BLOCKED || !mayPierce || !(eye.ignores & Targeting["destroy-blocking"])) return verdict;
    for (const through of obstaclesBetween(table, eye, figure)) {
      const pierced = sight(table, { ...eye, through }, figure);
      if (isLegal(pierced)) return { ...pierced, through };
    }
    return verdict;
  };
}

export const firstRoundShelter = turnRule({
  id: "first-round-shelter",
  name: "First round shelter",
  summary:
    "Until both sides have had a turn, a figure that has stayed in its starting area cannot be targeted, damaged, moved or placed by the opponent.",
});
