import { isOpenGround, squaresNear, Terrain, terrainAt } from "../../../boards/square/grid.ts";
import { distance, type Square, squareName } from "../../../boards/square/squares.ts";
import type { Rule } from "../../../engine/rule.ts";
import { counted, listed, say } from "../../../engine/sentence.ts";
import { always } from "../../clix/picking.ts";
import { addMarker, topMarker } from "../../clix/terrain.ts";
import { squareQuestion } from "../base/picking.ts";
import { eyeOf, isInRange, seesSquare } from "../base/sight.ts";
import type { ActionOffer } from "../model/combat.ts";
import { eventKind } from "../model/events.ts";
import { figureAt, gridOf, objectAt, spanOf, squaresOf } from "../model/map.ts";
import { attackValue } from "../model/points.ts";
import type { Figure, Table } from "../model/state.ts";
import { named, offering, power } from "./power.ts";

interface Screen {
  rule: "smoke-cloud" | "barrier";
  kind: "smoke" | "barrier";
  most: number;
  suits(table: Table, square: Square): boolean;
}

export interface Laying {
  figure: Figure;
  screen: Screen;
  chosen: readonly Square[];
}

export const chooseMarker = squareQuestion<Laying, "done">({
  id: "marker",
  text: (_table, { screen, chosen }) =>
    `Choose ${chosen.length > 0 ? "another" : "a"} square for the ${screen.kind}`,
  detail: (_table, { screen, chosen }) =>
    chosen.length > 0
      ? `So far ${listed(chosen.map(squareName))} · up to ${screen.most - chosen.length} more, each touching another`
      : `Up to ${counted(screen.most, "square")}; the first must be in line of fire`,
  narrows: always,
});

const screened = eventKind<{ figure: string; squares: Square[] }>(
  "markers",
  ({ rule, figure, squares }, tell) =>
    say`${tell.name(figure)} uses ${tell.rule(rule)} on ${listed(squares.map(squareName))}.`,
);

/** The squares near enough to consider, and the test of whether the next marker may go there. */
function survey(table: Table, { figure, screen, chosen }: Laying): [Square[], (square: Square) => boolean] {
  const eye = eyeOf(table, figure, { minimumRange: 4 });
  const span = spanOf(table, figure) - 1;
  const links = (square: Square): boolean =>
    chosen.length === 0
      ? seesSquare(table, eye, square)
      : !chosen.includes(square) &&
        isInRange(eye, square) &&
        chosen.some((other) => distance(other, square) === 1);
  return [
    squaresNear(gridOf(table), figure.at, eye.range + span),
    (square) => screen.suits(table, square) && links(square),
  ];
}

function screenAction(screen: Screen): ActionOffer {
  return {
    ...named(screen.rule),
    type: "power",
    isPossible(table, figure) {
      const [squares, isLegal] = survey(table, { figure, screen, chosen: [] });
      return squares.some(isLegal);
    },
    *perform(table, { figure }) {
      const chosen: Square[] = [];
      const laying = { figure, screen, chosen };
      while (chosen.length < screen.most) {
        const [near, isLegal] = survey(table, laying);
        const squares = near.filter(isLegal);
        const square = yield* chooseMarker.ask(
          figure.side,
          chosen.length > 0 ? [...squares, "done"] : squares,
          laying,
        );
        if (square === "done") break;
        chosen.push(square);
      }
      for (const square of chosen)
        addMarker(table, { square, kind: screen.kind, seat: figure.side, source: figure.id });
      screened.emit(table, screen.rule, figure.side, { figure: figure.id, squares: chosen });
    },
  };
}

const SMOKE: Screen = {
  rule: "smoke-cloud",
  kind: "smoke",
  most: 6,
  suits: (table, square) => isOpenGround(gridOf(table), square),
};

function isInEnemySmoke(table: Table, figure: Figure): boolean {
  if (table.state.terrain.markers.length === 0) return false;
  return squaresOf(table, figure).some((square) => {
    const marker = topMarker(table, square);
    return marker?.kind === "smoke" && marker.seat !== figure.side;
  });
}

const smokeCloud = power("smoke-cloud", {
  summary:
    "POWER, with a range of at least 4: put up to 6 hindering markers in range, each touching another and one in line of fire. Enemies standing in them have -1 attack. They stay until your next turn, even if the power is lost, but go if their maker is knocked out.",
  rulings: ["Markers touch at a side or a corner. Smoke cannot go on blocking terrain."],
  hooks: () => [
    ...offering(screenAction(SMOKE)),
    attackValue.add("always", (table, { figure }) => (isInEnemySmoke(table, figure) ? -1 : undefined)),
  ],
});

const BARRIER: Screen = {
  rule: "barrier",
  kind: "barrier",
  most: 4,
  suits: (table, square) =>
    terrainAt(gridOf(table), square) === Terrain.clear &&
    !figureAt(table, square) &&
    !objectAt(table, square),
};

const barrier = power("barrier", {
  summary:
    "POWER, with a range of at least 4: put up to 4 blocking markers on empty clear squares in range, each touching another and one in line of fire. They stay until your next turn, even if the power is lost, but go if their maker is knocked out.",
  unconfirmed:
    "How the markers link, and how long they stay, are confirmed only in the 2014 and later editions.",
  hooks: () => offering(screenAction(BARRIER)),
});

export const MARKER_POWERS: readonly Rule[] = [smokeCloud, barrier];
