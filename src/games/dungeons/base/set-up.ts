import { NOWHERE } from "../../../boards/square/squares.ts";
import { draw, total } from "../../../engine/dice.ts";
import { startingWith, sum } from "../../../engine/lists.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { pickOne, type Random, stream } from "../../../engine/random.ts";
import { rollOff } from "../../../engine/roll-off.ts";
import { counted, say } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";
import { squareOf } from "../files/dungeon-file.ts";
import { generatePlan } from "../layout/generator.ts";
import { drawPlan } from "../layout/plan.ts";
import { eventKind } from "../model/events.ts";
import type { Chore, Table } from "../model/state.ts";
import { chooser } from "./choices.ts";
import { ERRANDS } from "./chores.ts";
import { placeArtifact, placeChest } from "./placing.ts";
import { setUpRule } from "./sections.ts";
import { TOKENS_EACH } from "./stocking-chores.ts";
import { entrancesWanted, latticeOf, tilesEach } from "./tile-chores.ts";
import { placeWanderer } from "./tokens.ts";

const SEEDS = 1000;
const CHESTS_EACH = 2;
const CHESTS_ALONE = 3;

const chooseErrand = chooser("set-up", { setUp: true });

const rolledToStart = eventKind<{ dice: number[] }>(
  "first-player-roll",
  ({ seat, dice }, tell) => say`${tell.rule("turns", "To go first")}: ${{ dice }} for ${tell.side(seat)}.`,
);

const generated = eventKind<{ seed: number }>(
  "generated",
  ({ seed }, tell) => say`The dungeon is ${tell.rule("tiles", "generated")} from seed ${seed}.`,
);

/** Whatever the scenario itself puts in the dungeon. */
export function placeListed(table: Table): void {
  const { state, content } = table;
  const { chests = [], tokens = [], victims, artifacts } = content.scenario;
  for (const { at, colour } of tokens) placeWanderer(table, squareOf(at), colour);
  state.supply.tokens = Math.max(0, state.supply.tokens - tokens.length);
  for (const { at, treasure } of chests) placeChest(table, squareOf(at), treasure);
  for (const at of artifacts) placeArtifact(table, squareOf(at));
  for (const { at, "face-up": isUp } of victims) {
    const who = isUp ? (state.supply.victims.shift() ?? null) : null;
    state.tokens.push({ id: `victim-${++state.serial}`, kind: "victim", at: squareOf(at), who });
  }
}

function* firstPlayer(table: Table): Procedure<Seat> {
  return yield* rollOff(table.content.teams, function* (seat) {
    const roll = yield* total("2d6", { by: seat, for: "first-player" });
    rolledToStart.emit(table, "turns", seat, { dice: roll.dice });
    return roll.total;
  });
}

export function seatPlayers({ state, content }: Table, first: Seat): void {
  const { teams } = content;

  state.order = [...startingWith(teams, first), ...state.order.slice(teams.length)];
  state.active = first;
  state.marks.master = first;
}

function choresFor({ state, content }: Table): Chore[] {
  const { scenario, teams } = content;
  const { order } = state;
  const inTurn = (task: Chore["task"], count: number): Chore[] =>
    Array.from({ length: count }, (_, at) => ({ task, seat: order[at % order.length] ?? 0 }));
  const lacking = (task: "entrance" | "exit"): Chore[] =>
    order
      .filter((seat) => teams.includes(seat) && state.teams[seat]?.[task] === NOWHERE)
      .map((seat) => ({ task, seat }));
  const isLaid = !scenario.dungeon && scenario["set-up"] === "players";
  return [
    // The central chamber was the first player's first tile.
    ...(isLaid ? inTurn("tile", tilesEach(content) * order.length).slice(1) : []),
    ...(isLaid ? inTurn("entrance-hall", entrancesWanted(content)) : []),
    ...inTurn("furniture", sum(Object.values(scenario.furniture))),
    ...(scenario.chests
      ? []
      : inTurn("chest", order.length === 1 ? CHESTS_ALONE : CHESTS_EACH * order.length)),
    ...(scenario.tokens ? [] : inTurn("token", TOKENS_EACH * order.length)),
    ...lacking("entrance"),
    ...(order.length > 1 ? lacking("exit") : []),
  ];
}

function generate(table: Table, random: Random): void {
  const { state, content } = table;
  if (!content.scenario.dungeon) {
    const lattice = latticeOf(content);
    state.dungeon = drawPlan(
      generatePlan(random, lattice, content.scenario.tiles, entrancesWanted(content)),
      lattice,
    );
  }
  const quiet: Table = { ...table, emit: () => {} };
  for (; state.chores[0]; state.chores.shift()) {
    const { task, seat } = state.chores[0];
    const choices = ERRANDS[task](quiet, seat).choices.filter(({ kind }) => kind !== "end");
    if (choices.length > 0) (task === "exit" ? choices[0] : pickOne(random, choices))?.value();
  }
}

export function* beginSetUp(table: Table): Procedure {
  const { state, content } = table;
  const { scenario } = content;
  seatPlayers(table, scenario.first ?? (yield* firstPlayer(table)));
  placeListed(table);
  state.chores = choresFor(table);
  state.phase = "set-up";
  if (scenario["set-up"] === "players") return;
  const seed = scenario.seed ?? (yield* draw(SEEDS, { by: state.active, for: "dungeon" }));
  generated.emit(table, "tiles", null, { seed });
  generate(table, stream(seed, "dungeon"));
}

export function* doChore(table: Table): Procedure {
  const { state } = table;
  const [chore] = state.chores;
  if (!chore) {
    state.plan = [];
    state.phase = "turn-start";
    return;
  }
  const { text, by = chore.seat, choices } = ERRANDS[chore.task](table, chore.seat);
  if (choices.length > 0)
    (yield* chooseErrand(by, choices, {
      text,
      detail: `Pick a marked place · ${counted(state.chores.length, "step")} of set-up left`,
    }))();
  state.chores.shift();
}

export const SET_UP_RULES = [
  setUpRule({
    id: "teams",
    name: "Teams and the Spawn pool",
    summary:
      "A team is built to a point total, usually 100, from Heroes of level 1 or 2, with no Hero twice and no Spawn. Ordinary Mage Knight figures may join it, unless they are mounted. Each player also gives the shared Spawn pool at least 100 points of figures, and at least one for each of their Heroes.",
  }),
  setUpRule({
    id: "levels",
    name: "Levels",
    summary:
      "A Hero has five levels, each with its own cost. At level 5 it starts on the top click of its dial, and each level below that is one click further down.",
    unconfirmed:
      "Where a file gives only the level 5 cost, levels 1 to 4 cost 40, 55, 70 and 85% of it. Those shares are ours: list all five costs to replace them.",
  }),
  setUpRule({
    id: "tiles",
    name: "Tiles",
    summary:
      "A dungeon is a printed map, or is laid from tiles: chambers of 5 by 5 squares and hallways of 3 by 5. Each player brings five tiles, at least three of them chambers, and one more for each 50 points or part over 100. They lay them in turn, outwards from a central chamber, so that each can be walked to, and each player's last is an entrance hallway joined to one chamber. An opening that leads nowhere is wall.",
    rulings: [
      "Tiles are laid on a grid of five-square cells, and join wherever two open sides meet. No player brings more than nine.",
      "A generated dungeon is laid and stocked by the same rules, from a seed.",
    ],
    unconfirmed: "The chambers' designs are our own.",
  }),
  setUpRule({
    id: "stocking",
    name: "Stocking the dungeon",
    summary:
      "Players take turns to place the agreed doors and terrain; a door needs wall on both sides. Then each places two chests: the first in the central chamber, and at most one to a tile. Each gives the token pool four yellow and two blue tokens, or a red in place of a yellow, and places up to three of them unseen: their first on a tile with a chest, at most two on such a tile and one on any other. Nothing goes in an entrance hallway or its chamber.",
    rulings: [
      "If the inner tiles run out, chests and their tokens go in any chamber. Nothing is put in the mouth of a passage.",
      "Red tokens, or any other mix, are agreed beforehand as the scenario's token pool.",
    ],
  }),
  setUpRule({
    id: "entrances",
    name: "Entrances",
    summary:
      "Each player picks a different entrance, and their opponent picks that team's exit from the outer openings. On a printed map, a team's exit is its rival's entrance.",
  }),
  setUpRule({
    id: "solitaire",
    name: "Solitaire",
    summary:
      "One team goes into a map, or 9 to 12 tiles with at least two hallways. Three chests start in chambers, each with a token, and three more chests, the rest of five yellow and five blue tokens, and ten doors, pieces of terrain or artifacts wait to appear as it explores. There is no exit until it takes its first chest: then the opening farthest from its entrance becomes one. The more gold it gets out, the better the win.",
    unconfirmed:
      "That the rest arrives as chambers are entered is recalled, and how the exit is found is our own.",
  }),
];
