import { levelAt, Terrain, terrainAt } from "../../../boards/square/grid.ts";
import { explore, Step, startAt } from "../../../boards/square/paths.ts";
import type { Square } from "../../../boards/square/squares.ts";
import { distance } from "../../../boards/square/squares.ts";
import type { Judge } from "../../../engine/judgement.ts";
import { judge } from "../../../engine/judgement.ts";
import { actionsLeft, attacksOf, whyNoCostedAction } from "../base/actions.ts";
import { breakAwayNeeds } from "../base/break-away.ts";
import { chooseLanding } from "../base/carrying.ts";
import { chooseDrop, chooseMove } from "../base/choose-move.ts";
import { Footing } from "../base/footing.ts";
import type { MovePlan } from "../base/move-plan.ts";
import { destinationsOf, planMove, withErrand } from "../base/move-plan.ts";
import { chooseWaypoint } from "../base/picking.ts";
import { rangeOf } from "../base/values.ts";
import type { ActionOffer, MoveStyle } from "../model/combat.ts";
import { canUse, cardOf, enemiesOf, figuresOf, printedValue, suppose } from "../model/figures.ts";
import { gridOf, spanOf, squaresOf } from "../model/map.ts";
import type { Figure, Table } from "../model/state.ts";
import { attackWorth } from "./attacking.ts";
import { best } from "./worth.ts";

/** A square nearer to the enemy. Several together outweigh a first token, but not pushing damage. */
const WORTH_OF_A_STEP = 0.5;
/** An attack that must wait for next turn may never come. */
const NEXT_TURN = 0.35;
const NO_WAY_THERE = 40;
const LONGEST_WALK = 400;
const NEEDS_COMPANY = ["mastermind", "defend", "enhancement", "empower"];
const WALK: MoveStyle = { rule: "movement" };

function nearestOf(squares: readonly Square[], square: Square): number {
  let nearest = NO_WAY_THERE;
  for (const other of squares) nearest = Math.min(nearest, distance(other, square));
  return nearest;
}

/** How many steps each square is from the nearest enemy, by the ground that one figure can cross. */
type Gaps = (square: Square) => number;

function gapsFor(table: Table, figure: Figure): Gaps {
  const enemies = enemiesOf(table, figure).flatMap((enemy) => squaresOf(table, enemy));
  const footing = new Footing(table, figure, WALK);
  const { shortest } = explore(enemies.map(startAt), LONGEST_WALK, (from, to) =>
    footing.step(from, to) === Step.barred ? Step.barred : Step.goesOn,
  );
  const steps = new Map(shortest.map((route) => [route.square, route.steps]));
  return (square) => steps.get(square) ?? NO_WAY_THERE + nearestOf(enemies, square);
}

export function isWalledIn(table: Table, figure: Figure): boolean {
  return gapsFor(table, figure)(figure.at) >= NO_WAY_THERE;
}

function attackNow(table: Table, figure: Figure, style: MoveStyle): readonly ActionOffer[] {
  if (style.followedBy) return style.followedBy(table, figure);
  const stillToAct = style.squares !== undefined && !whyNoCostedAction(table, figure, actionsLeft(table));
  return stillToAct ? attacksOf(table, figure, ["close", "range", "power"]) : [];
}

/** A figure that is more use beside its friends than in the front line. */
function isSupporter(table: Table, figure: Figure): boolean {
  const helps = ["support", "enhancement", "empower", "probability-control", "perplex"].some((id) =>
    canUse(table, figure, id),
  );
  return helps && printedValue(table, figure, "damage") <= 1 && figuresOf(table, figure.side).length > 1;
}

/** Rates the squares where a move of this style could leave a figure. */
export function squareRater(
  table: Table,
  figure: Figure,
  style: MoveStyle = WALK,
  gapAt: Gaps = gapsFor(table, figure),
): (square: Square) => number {
  const grid = gridOf(table);
  const enemies = enemiesOf(table, figure).flatMap((enemy) => squaresOf(table, enemy));
  const friends = figuresOf(table, figure.side).filter((friend) => friend !== figure);
  const now = attackNow(table, figure, style);
  const attacks = now.length > 0 ? now : attacksOf(table, figure, ["close", "range"]);
  const { size } = cardOf(table, figure);
  const range = rangeOf(table, figure);
  const threat =
    Math.max(range, size, ...attacks.map(({ strike }) => strike?.minimumRange ?? 0)) +
    spanOf(table, figure) -
    1;
  const supports = isSupporter(table, figure);
  const attackWeight = now.length > 0 ? 1 : supports ? 0 : NEXT_TURN;
  const wantedGap = supports ? 4 : Math.max(1, range - 1);

  const stealthy = canUse(table, figure, "stealth");
  const sociable = supports || NEEDS_COMPANY.some((id) => canUse(table, figure, id));

  return (square) => {
    const crowFlies = nearestOf(enemies, square);
    let attack = 0;
    if (crowFlies <= threat && attackWeight > 0) {
      const [supposed, moved] = suppose(table, figure, square);
      attack = best(attacks.map((offer) => attackWorth(supposed, moved, offer)));
    }
    const gap = gapAt(square);
    // Without a shot there is no reason to keep its distance; after a dash there is every reason to.
    const offMark = attack > 0 || supports ? Math.abs(Math.min(gap, crowFlies + 3) - wantedGap) / 2 : gap;
    const footing = style.after ? Math.min(crowFlies, 6) * 2 : -offMark * WORTH_OF_A_STEP;
    const hidden = terrainAt(grid, square) === Terrain.hindering && stealthy;
    const company = friends.filter(
      ({ at }) => distance(at, square) === 1 && levelAt(grid, at) === levelAt(grid, square),
    );
    return (
      attack * attackWeight +
      footing +
      (hidden ? 1.5 : 0) +
      (company.length === 0 ? 0 : sociable ? 1 + best(company.map(({ click }) => click - 1)) : 0.1)
    );
  };
}

function bestDestination(table: Table, plan: MovePlan, rate: (square: Square) => number): number {
  return Math.max(...destinationsOf(table, plan).map(({ square }) => rate(square)));
}

/** What the best move of a style gains over standing still, any attack that it leads to included. */
export function moveWorths(table: Table, figure: Figure): (style: MoveStyle) => number {
  let gapAt: Gaps | undefined;
  return (style) => {
    gapAt ??= gapsFor(table, figure);
    const plan = planMove(table, figure, style);
    const rate = squareRater(table, figure, style, gapAt);
    const staying = (style.followedBy ? squareRater(table, figure, WALK, gapAt) : rate)(figure.at);
    const chance = plan.footing.mustBreakAway ? (7 - breakAwayNeeds(table, figure, style)) / 6 : 1;
    return (bestDestination(table, plan, rate) - staying) * chance;
  };
}

/** Far enough from the fight that a ride is worth a friend's action. */
const WORTH_A_RIDE = 12;

export const MOVE_JUDGES: readonly Judge[] = [
  judge(chooseMove, (table, plan) => {
    const { figure, style } = plan;
    const rate = squareRater(table, figure, style);
    return (option) => {
      if (!("kind" in option)) return rate(option.square);
      switch (option.kind) {
        case "skip":
          return rate(figure.at) + 0.01;
        case "pick-up":
          return (
            bestDestination(
              table,
              withErrand(table, plan, { deed: "pick-up", object: option.object }),
              rate,
            ) + 1
          );
        case "carry": {
          const wantsRide =
            !style.followedBy && gapsFor(table, option.figure)(option.figure.at) >= WORTH_A_RIDE;
          return wantsRide ? bestDestination(table, plan, rate) + 1 : -Infinity;
        }
        default:
          return -Infinity;
      }
    };
  }),
  judge(chooseLanding, (table, { figure }) => squareRater(table, figure)),
  judge(chooseWaypoint, (table, { figure }) => squareRater(table, figure)),
  judge(
    chooseDrop,
    (_table, { figure }) =>
      (square) =>
        -distance(figure.at, square),
  ),
];
