/** The skirmish on our engine, with its prompts, dice, hook points and events. */
import { BOTS } from "../../src/bots/bots.ts";
import { playOut } from "../../src/bots/play-out.ts";
import type { Game } from "../../src/engine/contract/game.ts";
import { total } from "../../src/engine/dice.ts";
import { eventKinds } from "../../src/engine/events.ts";
import { Position } from "../../src/engine/play/position.ts";
import { hookPoints, role } from "../../src/engine/points.ts";
import type { Procedure } from "../../src/engine/procedure.ts";
import { question } from "../../src/engine/question.ts";
import { type Hook, type Rule, rulesIn } from "../../src/engine/rule.ts";
import { Rulebook } from "../../src/engine/rulebook.ts";
import { say } from "../../src/engine/sentence.ts";
import type { GameState, Table } from "../../src/engine/table.ts";
import {
  addMoves,
  type Ending,
  HITS_ON,
  isWipedOut,
  MOVES,
  type Move,
  RANGE,
  startingUnits,
  type Unit,
  unpacked,
} from "./field.ts";

/** The content is each unit's abilities. */
type Skirmish = Table<GameState & Ending, string[][]>;

const { value, moment } = hookPoints<Skirmish, Unit>({
  pieces: ({ state }) => state.units,
  abilitiesOf: ({ content }, { id }) => content[id] ?? [],
});
const duel = { unit: role<Unit>("unit"), target: role<Unit>("unit") };
const range = value("range", "How far a unit shoots", { unit: duel.unit });
const aim = value("aim", "A shot's roll", duel);
const damage = value("damage", "What a hit takes off", duel, { floor: 0 });
const afterHit = moment("after-hit", "A shot has hit", duel);

const { eventKind } = eventKinds<null>();
const stepped = eventKind<{ unit: number }>("step", ({ unit }) => say`${unit} steps.`);
const shot = eventKind<{ unit: number; dice: number[] }>(
  "shot",
  ({ unit, dice }) => say`${unit} rolls ${{ dice }}.`,
);

const chooseMove = question<Skirmish, Move>({
  id: "move",
  key: String,
  text: () => "Step or shoot",
  show: (_table, move) => ({ label: unpacked(move).target === null ? "Step" : "Shoot" }),
});

function* shoot(table: Skirmish, unit: Unit, target: Unit): Procedure {
  const roll = yield* total("1d6", { by: unit.seat, for: "shot" });
  shot.emit(table, "shooting", unit.seat, { unit: unit.id, dice: roll.dice });
  if (aim.of(table, roll.total, { unit, target }) < HITS_ON) return;
  target.hp -= damage.of(table, 1, { unit, target });
  yield* afterHit.run(table, { unit, target });
}

function* step(table: Skirmish): Procedure {
  const { state } = table;
  const { units } = state;
  const seat = state.moves % 2;
  const moves: Move[] = [];
  for (const unit of units) {
    if (unit.seat === seat && unit.hp > 0) addMoves(moves, units, unit, range.of(table, RANGE, { unit }));
  }
  const { unit: id, target, x, y } = unpacked(yield* chooseMove.ask(seat, moves, null));
  const unit = units[id] as Unit;
  if (target === null) {
    unit.x = x;
    unit.y = y;
    stepped.emit(table, "stepping", seat, { unit: id });
  } else {
    yield* shoot(table, unit, units[target] as Unit);
  }
  state.moves++;
  if (isWipedOut(units, 1 - seat)) state.outcome = { winners: [seat], reason: "A side is wiped out." };
  else if (state.moves === MOVES) state.outcome = { winners: [], reason: "Time is up." };
}

/** Between them they use every hook point, and every way of bearing a rule. */
const KINDS_OF_ABILITY: Array<() => Hook> = [
  () => range.add("unit", () => 1),
  () => aim.add("unit", (_table, { unit, target }) => (unit.y === target.y ? 1 : undefined)),
  () => aim.reduce("target", (_table, { target }) => (target.hp === 1 ? 1 : undefined)),
  () =>
    aim.add("anyone", (_table, { unit }, self) =>
      self.seat === unit.seat && self.x === unit.x ? 1 : undefined,
    ),
  () => damage.add("unit", (_table, { target }) => (target.hp === 3 ? 1 : undefined)),
  () =>
    afterHit.on("target", function* (_table, { target }) {
      const roll = yield* total("1d6", { by: target.seat, for: "recovery" });
      if (roll.total === 6) target.hp++;
    }),
];

/** The abilities are dealt out among the units, so that every one is borne. */
export function onOurEngine(abilities = 0): (seed: number) => Ending {
  const ability = rulesIn("Abilities", "ability");
  const rules = Array.from({ length: abilities }, (_, at): Rule => {
    const hook = KINDS_OF_ABILITY[at % KINDS_OF_ABILITY.length] as () => Hook;
    return ability({ id: `ability-${at}`, name: `Ability ${at}`, summary: "", hooks: () => [hook()] });
  });
  const each = abilities / startingUnits().length;
  const content = startingUnits().map(({ id }) =>
    rules.slice(id * each, (id + 1) * each).map((rule) => rule.id),
  );
  // Playing needs no more of a game than this.
  const game = { rules, step, secrets: null } as unknown as Game;
  const box = { game, content, rules: new Rulebook(rules, {}) };
  return (seed) => {
    const state = { round: 1, outcome: null, memory: {}, moves: 0, units: startingUnits() };
    playOut(new Position(box, state), [BOTS.random, BOTS.random], seed);
    return { moves: state.moves, units: state.units };
  };
}
