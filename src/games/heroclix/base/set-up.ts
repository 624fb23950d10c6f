import { total } from "../../../engine/dice.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { rollOff } from "../../../engine/roll-off.ts";
import { say, signed } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";
import type { Part } from "../../../engine/values.ts";
import { chooseMap, mapOptions, type Numbered, numbered } from "../../clix/set-up.ts";
import { eventKind } from "../model/events.ts";
import { battlefieldOf } from "../model/map.ts";
import { firstPlayerRoll, forcesBuilt, forcesRevealed } from "../model/points.ts";
import { opponentOf, type Table } from "../model/state.ts";
import { SEATS } from "../terms/seats.ts";
import { figureRule, turnRule } from "./sections.ts";

const rolledForFirst = eventKind<{ dice: number[]; parts: Part[]; total: number }>(
  "first-player-roll",
  (event, tell) => {
    const bonuses = event.parts.flatMap(({ rule, change }) => say` ${signed(change)} for ${tell.rule(rule)}`);
    return say`${tell.side(event.seat)} rolls ${{ dice: event.dice }}${bonuses} to go first: ${event.total}.`;
  },
);

const firstChosen = eventKind<object>(
  "first-player",
  ({ seat }, tell) => say`${tell.side(seat)} will go first.`,
);

const mapChosen = eventKind<{ map: string }>(
  "map",
  ({ seat, map }, tell) => say`${tell.side(seat)} picks ${map}.`,
);

export const chooseTurnOrder = question<Table, "first" | "second">({
  id: "turn-order",
  key: (option) => option,
  text: () => "You won the roll: go first or second?",
  detail: () => "The first player picks the map, and the second picks a starting area",
  show: (_table, option) => ({ label: `Go ${option}` }),
  setUp: true,
});

export const chooseArea = question<Table, Numbered>({
  id: "starting-area",
  key: ({ key }) => key,
  text: () => "Pick your starting area",
  detail: () => "Your opponent starts opposite",
  show: (table, { index }) => {
    const { file, starts } = battlefieldOf(table);
    return { label: `Start on ${file.starts[index]}`, kind: "area", data: { squares: starts[index] } };
  },
  setUp: true,
});

export function* revealForces(table: Table): Procedure {
  yield* forcesBuilt.run(table, {});
  for (const seat of SEATS) yield* forcesRevealed.run(table, { seat });
  table.state.phase = "first-player";
}

function* rollForFirst(table: Table, seat: Seat): Procedure<number> {
  const roll = yield* total("2d6", { by: seat, for: "first-player" });
  const { value, parts } = firstPlayerRoll.explain(table, roll.total, { seat });
  rolledForFirst.emit(table, "set-up", seat, { dice: roll.dice, parts, total: value });
  return value;
}

function* contestFirst(table: Table): Procedure<Seat> {
  const winner = yield* rollOff(SEATS, (seat) => rollForFirst(table, seat));
  const order = yield* chooseTurnOrder.ask(winner, ["first", "second"], null);
  return order === "first" ? winner : opponentOf(winner);
}

export function* settleFirstPlayer(table: Table): Procedure {
  const { state, content } = table;
  state.first = content.scenario.first ?? (yield* contestFirst(table));
  state.active = state.first;
  state.phase = "map";
  firstChosen.emit(table, "set-up", state.first, {});
}

export function* settleMap(table: Table): Procedure {
  const { state, content } = table;
  if (content.maps.length > 1) {
    state.map = (yield* chooseMap.ask(state.first, mapOptions(content.maps), null)).index;
    mapChosen.emit(table, "set-up", state.first, { map: battlefieldOf(table).file.name });
  }
  const { starts } = battlefieldOf(table).file;
  const preset = content.scenario.seats.some(({ squares }) => squares.length > 0);
  const picker = preset ? 0 : opponentOf(state.first);
  const picked = preset ? 0 : (yield* chooseArea.ask(picker, numbered(starts), null)).index;
  state.areas = SEATS.map((seat) =>
    seat === picker ? picked : (picked + starts.length / 2) % starts.length,
  );
  state.phase = "objects";
}

export const forces = figureRule({
  id: "forces",
  name: "Forces",
  summary:
    "A force costs no more than the build total, usually 300 points. It has at least one character that is not a bystander, at most one copy of each Unique, and at most one Prime. A bystander has a single click, so any damage taken knocks it out. The sideline is a free reserve off the map, with room for 3 per 100 points of the build total, and is no part of the starting force.",
  rulings: [
    "No standard power calls a figure in from the sideline. Where a card does, bring it on in referee mode.",
    "A figure bought at a later starting line has no clicks before that line. Damage that reaches a KO in the middle of a dial knocks it out, and healing never goes back across one.",
  ],
  unconfirmed:
    "A bystander's single click, and the sideline's cost and size, are recalled, not confirmed; a scenario can set another size. The limits on points, Uniques and Primes are confirmed only in the 2014 and later editions.",
});

export const setUp = turnRule({
  id: "set-up",
  name: "Setting up",
  summary:
    "Reveal the forces. Each side rolls 2d6, rerolling ties, and the winner says who goes first. The first player picks the map; the other picks a starting area, and the first player takes the one opposite. Take turns placing up to 3 objects each on clear squares outside the starting areas. The first player then deploys, and then the second.",
  rulings: [
    "A scenario may settle any of these steps beforehand.",
    "The largest bases deploy first, and a figure that finds no room in its starting area goes as near to it as it can.",
  ],
  unconfirmed: "All but revealing the forces and the roll is confirmed only in the 2014 and later editions.",
});
