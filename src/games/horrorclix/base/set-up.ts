import { NOWHERE, parseSquare } from "../../../boards/square/squares.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { rollOff } from "../../../engine/roll-off.ts";
import { say } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";
import { chooseMap, mapOptions } from "../../clix/set-up.ts";
import { eventKind } from "../model/events.ts";
import { battlefieldOf } from "../model/map.ts";
import { deploymentBegins, firstOrder, sharedStart } from "../model/points.ts";
import { clockwiseFrom, playerAt, type Table } from "../model/state.ts";
import { initiativeUnder, setOrder } from "./initiative.ts";
import { showASubplot } from "./lasting-cards.ts";
import { turnRule, unconfirmed } from "./sections.ts";

const VICTIMS = 12;

const CORNERS = ["top-left", "top-right", "bottom-right", "bottom-left"];

const mapChosen = eventKind<{ map: string }>(
  "map",
  ({ seat, map }, tell) => say`${tell.side(seat)} picks ${map}.`,
);

export const chooseArea = question<Table, number>({
  id: "starting-area",
  key: (corner) => CORNERS[corner] ?? "",
  text: () => "Pick your starting area",
  show: (table, corner) => ({
    label: `The ${CORNERS[corner]?.replace("-", " ")}`,
    kind: "area",
    data: { squares: battlefieldOf(table).corners[corner] },
  }),
  setUp: true,
  inSight: true,
});

function* highestGoesFirst(table: Table): Procedure<Seat[]> {
  return clockwiseFrom(table, yield* rollOff(table.content.seats, initiativeUnder(table, "set-up")));
}

export function* settleOrder(table: Table): Procedure {
  setOrder(table, yield* firstOrder.first(table, {})?.() ?? highestGoesFirst(table), "set-up");
  table.state.phase = "map";
}

/** Puts out the objects that the map is printed with. */
export function furnish(table: Table): void {
  const { file } = battlefieldOf(table);
  table.state.objects = (["tombstone", "tree"] as const).flatMap((kind) =>
    file[`${kind}s`].map((name) => ({ kind, at: parseSquare(name) ?? NOWHERE })),
  );
}

export function* settleMap(table: Table): Procedure {
  const { state, content } = table;
  if (content.maps.length > 1) {
    state.map = (yield* chooseMap.ask(state.active, mapOptions(content.maps), null)).index;
    mapChosen.emit(table, "set-up", state.active, { map: battlefieldOf(table).file.name });
  }
  furnish(table);
  const marked = battlefieldOf(table).file.victims.slice(0, Math.min(VICTIMS, state.unseen.length));
  state.victims = marked.map((name, at) => ({
    id: `victim-${at + 1}`,
    at: parseSquare(name) ?? NOWHERE,
    kind: null,
  }));
  state.phase = "areas";
}

/** The first player picks last. More players than corners have to share. */
export function* settleAreas(table: Table): Procedure {
  const { players, order } = table.state;
  const shared = sharedStart.first(table, {});
  const corners = [...CORNERS.keys()];
  for (const seat of [...order.slice(1), ...order.slice(0, 1)]) {
    const taken = players.flatMap(({ area }) => area ?? []);
    const fewest = Math.floor(taken.length / corners.length);
    const free = corners.filter((corner) => taken.filter((area) => area === corner).length === fewest);
    const opposite =
      players.length === 2 && taken.length === 1 ? ((taken[0] ?? 0) + 2) % corners.length : undefined;
    playerAt(table, seat).area = shared ?? opposite ?? (yield* chooseArea.ask(seat, free, null));
  }
  table.state.phase = "objects";
}

export function* showSubplots(table: Table): Procedure {
  if (yield* showASubplot(table)) return;
  yield* deploymentBegins.run(table, {});
  table.state.phase = "deployment";
}

export const setUp = turnRule({
  id: "set-up",
  name: "Setting up",
  summary:
    "Agree a build total in hundreds. An army fits within it, and may repeat any monster that is not unique. Everyone rolls 2d6, rerolling a tie for highest; the highest goes first and picks the map. The others, clockwise, pick a starting area, 3 spaces square in a corner, and the first player picks last; two players start opposite. Twelve victims go face down on the marked spaces. Each player in turn may place 2 objects, on clear spaces not in or touching a starting area. Subplots are shown. Monsters start in their area, or on the nearest clear spaces once it is full.",
  rulings: ["Monsters are placed last, in the order of play.", "More than four players share the corners."],
  unconfirmed: unconfirmed({
    recalled: "the limit on uniques, the roll to go first, and that victims start shuffled and face down",
  }),
});
