import { isOpenGround, levelAt } from "../../../boards/square/grid.ts";
import { squaresTouch } from "../../../boards/square/ground.ts";
import {
  directionAway,
  distance,
  type Square,
  squareName,
  squaresAreInLine,
} from "../../../boards/square/squares.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { counted, say } from "../../../engine/sentence.ts";
import { always } from "../../clix/picking.ts";
import type { Attack } from "../model/combat.ts";
import { eventKind } from "../model/events.ts";
import { isOnMap, nameOf } from "../model/figures.ts";
import { distanceBetween, figureAt, gridOf, hasLargeBase, squaresOf } from "../model/map.ts";
import { knocksBack, standsFirm } from "../model/points.ts";
import type { Figure, Table } from "../model/state.ts";
import { dealDamage } from "./damage.ts";
import { relocate } from "./placing.ts";
import { combatRule } from "./sections.ts";
import { isShelteredFrom } from "./targeting.ts";

export interface Flight {
  by: Figure;
  figure: Figure;
  /** From where it stands to where it stops. */
  path: Square[];
  to: Square;
  damage: number;
}

const knockedBack = eventKind<{ figure: string; path: Square[]; dice: number[] }>(
  "knocked-back",
  (event, tell) => {
    const { path, dice } = event;
    const cause = dice.length > 0 ? say`${tell.rule(event.rule)} ${{ dice }}: ` : [];
    const where = path.length > 1 ? `to ${squareName(path.at(-1) ?? 0)}` : "but has nowhere to go";
    return say`${cause}${tell.name(event.figure)} is ${tell.rule("knock-back", "knocked back")} ${where}.`;
  },
);

export const chooseKnockBack = question<Table, "push" | "leave", Flight>({
  id: "knock-back",
  key: (option) => option,
  text: (table, { figure }) => `Knock ${nameOf(table, figure)} back?`,
  detail: (_table, { path, to, damage }) =>
    `It would go ${counted(path.length - 1, "square")}, to ${squareName(to)}${damage > 0 ? `, and be dealt ${damage} more damage` : ""}`,
  show: (_table, option, { path }) =>
    option === "push"
      ? { label: "Knock back", kind: "knock-back", rule: "knock-back", data: { path } }
      : { label: "Leave it", kind: "decline" },
  subject: ({ figure }) => figure.id,
  interruption: { id: "knock-back", unasked: () => "leave", couldHelp: always },
});

export function canBeKnockedBack(table: Table, figure: Figure, by: Figure): boolean {
  if (!isOnMap(figure) || !isOnMap(by) || hasLargeBase(table, figure)) return false;
  return !isShelteredFrom(table, figure, by) && !standsFirm.first(table, { figure });
}

function originOf(table: Table, by: Figure, figure: Figure): Square {
  const nearness = (square: Square): number =>
    distance(square, figure.at) * 2 + (squaresAreInLine(square, figure.at) ? 0 : 1);
  return squaresOf(table, by).reduce((best, square) => (nearness(square) < nearness(best) ? square : best));
}

export function flightOf(table: Table, by: Figure, figure: Figure, squares: number): Flight {
  const grid = gridOf(table);
  const direction = directionAway(originOf(table, by, figure), figure.at);
  const flight: Flight = { by, figure, path: [figure.at], to: figure.at, damage: 0 };
  while (flight.path.length <= squares && flight.damage === 0) {
    const next = flight.to + direction;
    if (figureAt(table, next)) break;
    const climb = levelAt(grid, next) - levelAt(grid, flight.to);
    if (!isOpenGround(grid, next) || !squaresTouch(grid, flight.to, next) || climb > 0) {
      flight.damage = 1;
    } else {
      flight.path.push(next);
      flight.to = next;
      if (climb < 0) flight.damage = 2;
    }
  }
  return flight;
}

export function* knockBack(
  table: Table,
  flight: Flight,
  rule = "knock-back",
  dice: number[] = [],
): Procedure {
  const { by, figure, path, to, damage } = flight;
  relocate(table, figure, to);
  knockedBack.emit(table, rule, by.side, { figure: figure.id, path, dice });
  yield* dealDamage(table, {
    rule: "knock-back",
    target: figure,
    amount: damage,
    kind: "normal",
    source: by,
  });
}

export function* offerKnockBack(table: Table, { attacker, strike, targets, doubles }: Attack): Procedure {
  if (!doubles && !strike.knockBack && !knocksBack.first(table, { figure: attacker, strike })) return;
  const struck = targets.filter(({ figure, taken }) => taken > 0 && isOnMap(figure));
  struck.sort(
    (a, b) => distanceBetween(table, attacker, b.figure) - distanceBetween(table, attacker, a.figure),
  );
  for (const { figure, taken } of struck) {
    if (!canBeKnockedBack(table, figure, attacker)) continue;
    const flight = flightOf(table, attacker, figure, taken);
    if (flight.path.length === 1 && flight.damage === 0) continue;
    if ((yield* chooseKnockBack.ask(attacker.side, ["push", "leave"], flight)) === "push")
      yield* knockBack(table, flight);
  }
}

export const knockBackRule = combatRule({
  id: "knock-back",
  name: "Knock back",
  summary:
    "After a hit on doubles, or by a power with KNOCKBACK, the attacker may drive each figure hit back one square for each click that it took, farthest figure first. It goes straight away from the attacker if they are in line, and otherwise diagonally away, ignoring hindering terrain. Another figure stops it harmlessly. A wall, blocking terrain, higher ground or the map's edge stops it and deals it 1. If it drops to a lower level it stops there and is dealt 2. That damage is separate from the attack's, and can be reduced.",
  rulings: ["Whether a figure is immune is read from the click that the attack has left it on."],
  unconfirmed:
    "When it happens, and that it is optional, are recalled, not confirmed. Its direction and order, and that its damage can be reduced, are confirmed only in the 2014 and later editions.",
});
