import { explore, pathOf, type Route, startAt } from "../../../boards/square/paths.ts";
import { NOWHERE, type Square, squareName } from "../../../boards/square/squares.ts";
import { draw } from "../../../engine/dice.ts";
import { must } from "../../../engine/errors.ts";
import type { OptionDisplay, Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { counted, say } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";
import { halved } from "../../clix/dial.ts";
import { showSquare } from "../../clix/picking.ts";
import { eventKind } from "../model/events.ts";
import { archetypeOf, victimName } from "../model/map.ts";
import { victimSpeed } from "../model/points.ts";
import type { Table, Victim } from "../model/state.ts";
import { Footing } from "./footing.ts";
import { unconfirmed, victimRule } from "./sections.ts";

const revealed = eventKind<{ victim: string; name: string; at: Square; reveals: true }>(
  "revealed",
  ({ name, at }, tell) => say`The ${tell.rule("victims", "victim")} on ${squareName(at)} is the ${name}.`,
);

const victimMoved = eventKind<{ victim: string; name: string; path: Square[] }>(
  "victim-moved",
  ({ name, path }) =>
    say`The ${name} ${path.length > 1 ? "runs to" : "stays on"} ${squareName(path.at(-1) ?? NOWHERE)}.`,
);

export function* reveal(table: Table, victim: Victim, seat: Seat): Procedure {
  if (victim.kind !== null) return;
  const { unseen } = table.state;
  const at = unseen.length > 1 ? yield* draw(unseen.length, { by: seat, for: "victims" }) : 0;
  victim.kind = must(unseen.splice(at, 1)[0], "victim left to draw");
  revealed.emit(table, "victims", seat, {
    victim: victim.id,
    name: victimName(table, victim),
    at: victim.at,
    reveals: true,
  });
}

export function showVictim(table: Table, victim: Victim): OptionDisplay {
  return {
    label: `${victimName(table, victim)} on ${squareName(victim.at)}`,
    kind: "victim",
    piece: victim.id,
  };
}

export function showRoute(route: Route): OptionDisplay {
  return { ...showSquare(route.square, "destination"), data: { path: pathOf(route) } };
}

export interface Escape {
  victim: Victim;
  limit: number;
  routes: Route[];
}

export function escapeOf(table: Table, victim: Victim): Escape {
  const footing = Footing.ofVictim(table, victim);
  const limit = victimSpeed.of(table, archetypeOf(table, victim)?.speed ?? 0, {
    hindered: footing.isHinderedAt(victim.at),
  });
  const { shortest } = explore([startAt(victim.at)], limit, footing.step);
  return {
    victim,
    limit,
    routes: shortest.filter(({ square, steps }) => steps === 0 || footing.canEndAt(square)),
  };
}

export const chooseEscape = question<Table, Route, Escape>({
  id: "victim-move",
  key: ({ square }) => squareName(square),
  text: (table, { victim }) => `Choose where the ${victimName(table, victim)} runs`,
  detail: (_table, { limit }) => `Up to ${counted(limit, "square")}`,
  show: (_table, route) => showRoute(route),
  subject: ({ victim }) => victim.id,
  whyNot: () => ({ "*": "It is too far, or terrain, a monster or another victim is in the way." }),
});

export function* moveVictim(table: Table, victim: Victim, seat: Seat, rule: string): Procedure {
  const way = escapeOf(table, victim);
  const route = yield* chooseEscape.ask(seat, way.routes, way);
  victim.at = route.square;
  victimMoved.emit(table, rule, seat, {
    victim: victim.id,
    name: victimName(table, victim),
    path: pathOf(route),
  });
}

export const victims = victimRule({
  id: "victims",
  name: "Victims",
  summary:
    "A victim has an archetype and a speed, and starts face down. It is turned up when a moving monster comes next to it, which does not stop the move. A victim moves up to its speed under the usual rules for terrain. It may pass beside monsters, and never breaks away, but cannot go through a monster or another victim. It can never be attacked.",
  rulings: [
    "Who a victim is gets drawn as it is turned up, which comes to the same as shuffling.",
    "A monster that is shoved is not moving, and turns nobody up.",
  ],
  unconfirmed: unconfirmed({
    recalled:
      "that revealing does not stop a move, that victims do not break away, and that they block each other",
    ours: "speeds run from 3 to 6",
  }),
  hooks: () => [
    victimSpeed.replace("always", (_table, { hindered }, _self, speed) =>
      hindered ? halved(speed) : undefined,
    ),
  ],
});
