import { explore, type Reach, type Route, startAt } from "../../../boards/square/paths.ts";
import { distance, type Square } from "../../../boards/square/squares.ts";
import type { MoveStyle } from "../model/combat.ts";
import { printedValue } from "../model/monsters.ts";
import { modeChangeCost, speedValue, waypoints } from "../model/points.ts";
import type { Monster, Table } from "../model/state.ts";
import { Footing } from "./footing.ts";

/** A move as far as it has been decided. */
export interface Intent {
  figure: Monster;
  style: MoveStyle;
  /** It ends the move soaring. */
  soars: boolean;
  /** Extra speed from cards. */
  boost?: number;
  /** A square that it has been told to go by. */
  via?: Square;
}

export interface MovePlan extends Intent {
  /** How many squares it may go. */
  limit: number;
  destinations: Route[];
}

function preferring(better: readonly Route[], routes: readonly Route[]): Route[] {
  const bySquare = new Map(better.map((route) => [route.square, route]));
  return routes.map((route) => bySquare.get(route.square) ?? route);
}

export function planMove(table: Table, intent: Intent): MovePlan {
  const { figure, style, soars, boost, via } = intent;
  const footing = Footing.ofMonster(table, figure, style, soars);
  const context = { figure, move: style, hindered: footing.isHinderedAt(figure.at), boost };
  const toChangeMode = soars === figure.soaring ? 0 : modeChangeCost.of(table, 0, {});
  const limit = speedValue.of(table, printedValue(table, figure, "speed"), context) - toChangeMode;
  const through = ({ all }: Reach, squares: readonly Square[]): Reach =>
    explore(
      all.filter(({ square }) => squares.includes(square)),
      limit,
      footing.step,
    );

  const direct = explore([startAt(figure.at)], limit, footing.step);
  const reach = via === undefined ? direct : through(direct, [via]);
  const wanted =
    waypoints.first(table, { figure })?.filter((square) => distance(square, figure.at) <= limit) ?? [];
  const routes =
    wanted.length === 0 ? reach.shortest : preferring(through(reach, wanted).shortest, reach.shortest);
  const stays = ({ steps }: Route): boolean => steps === 0 && soars === figure.soaring;
  const destinations = routes.filter((route) => stays(route) || footing.canEndAt(route.square));
  return { figure, style, soars, boost, via, limit, destinations };
}
