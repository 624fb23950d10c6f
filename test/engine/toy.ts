/**
 * A toy that uses every part of the engine. Each duellist hides a charm, in secret and all at once; then they take
 * turns to strike, walk, peek at a charm or pass. After the last round, hits plus charm decide.
 */
import * as z from "zod";
import { scenarioFields, shortText } from "../../src/engine/content/schemas.ts";
import { shelved } from "../../src/engine/content/shelf.ts";
import type { Game } from "../../src/engine/contract/game.ts";
import { total } from "../../src/engine/dice.ts";
import { InputError } from "../../src/engine/errors.ts";
import { judge } from "../../src/engine/judgement.ts";
import { hookPoints, role } from "../../src/engine/points.ts";
import type { Procedure } from "../../src/engine/procedure.ts";
import { question, together } from "../../src/engine/question.ts";
import { rulesIn } from "../../src/engine/rule.ts";
import { say } from "../../src/engine/sentence.ts";
import { setting } from "../../src/engine/settings.ts";
import type { GameEvent, GameState, Seat, Table } from "../../src/engine/table.ts";

export interface Duellist {
  seat: Seat;
  hits: number;
  shields: number;
  at: number;
  charm: number;
  knownTo: Seat[];
  abilities: string[];
}

export interface ToyState extends GameState {
  turn: Seat;
  duellists: Duellist[];
}

type ToyEvent = GameEvent & { target?: Seat; dice?: number[]; amount?: number };
type Toy = Table<ToyState, ToySetup, ToyEvent>;
export type ToySetup = z.output<ReturnType<typeof scenarios>>;

const force = z.strictObject({ name: shortText, abilities: z.array(z.string()).default([]) });
const scenarios = (shelf) =>
  z.strictObject({
    ...scenarioFields,
    rounds: z.int().default(6),
    seats: z
      .array(z.strictObject({ force: shelved(shelf, "forces", "force", force) }))
      .min(2)
      .max(9),
  });

const makers = hookPoints<Toy, Duellist>({
  pieces: (table) => table.state.duellists,
  abilitiesOf: (_table, duellist) => duellist.abilities,
});
const sides = { striker: role<Duellist>("duellist"), target: role<Duellist>("duellist") };
export const aim = makers.value("aim", "A strike's roll", sides, {
  additions: { most: 3, rule: "striking" },
});
const afterHit = makers.moment("after-hit", "A strike has hit", sides);

const basic = rulesIn("Basics", "fixed");
const house = rulesIn("House rules", "switch", "house");
const rules = [
  ...["hiding", "striking", "walking", "peeking", "refereeing"].map((id) =>
    basic({ id, name: id, summary: `The rule of ${id}.` }),
  ),
  rulesIn(
    "Abilities",
    "ability",
  )({ id: "keen", name: "Keen", summary: "+1 to aim.", hooks: () => [aim.add("striker", () => 1)] }),
  house({
    id: "tailwind",
    name: "Tailwind",
    summary: "Everyone aims better.",
    settings: { bonus: setting.number("Bonus", 1, { min: 0, max: 3 }) },
    hooks: ({ bonus }) => [aim.add("always", () => bonus)],
  }),
  house({
    id: "flourish",
    name: "Flourish",
    summary: "After a hit, a 6 wins a shield.",
    needs: ["tailwind"],
    hooks: () => [
      afterHit.on("always", function* (table, { striker }) {
        const roll = yield* total("1d6", { by: striker.seat, for: "flourish" });
        if (roll.total === 6) striker.shields++;
        table.emit({ type: "flourishes", rule: "flourish", seat: striker.seat, dice: roll.dice });
      }),
    ],
  }),
];

const named = <About = null>(id: string, more = {}) =>
  question<Toy, string, About>({
    id,
    key: (option) => option,
    text: () => `Choose your ${id}`,
    show: (_table, option) => ({ label: option }),
    ...more,
  });

const charm = named("charm", { setUp: true });
const motto = named("motto", { setUp: true });
const action = named("action", { narrows: (option) => option === "strike" || option === "walk" });
const target = named("target");
const spot = named("spot", { accept: (_table, key) => (/^\d(\.\d)?$/.test(key) ? key : undefined) });
const parry = named<number>("parry", {
  interruption: { id: "parry", unasked: () => "take", couldHelp: (_table, score) => score >= 5 },
});

function* plan(table: Toy, seat: Seat): Procedure<number> {
  const self = table.state.duellists[seat];
  let choice = "dither";
  while (choice === "dither") choice = yield* charm.ask(seat, ["1", "2", "3", "dither"], null);
  self.charm = Number(choice);
  yield* motto.ask(seat, ["bold", "wary"], null);
  return self.charm;
}

function* hide(table: Toy): Procedure {
  const { state } = table;
  const seats = state.duellists.map(({ seat }) => seat);
  for (const { seat, plan: amount } of yield* together(seats, plan)) {
    state.duellists[seat].charm = amount;
    table.emit({ type: "hides", rule: "hiding", seat, amount });
  }
  state.round = 1;
}

function* chooseRival(table: Toy, { seat }: Duellist): Procedure<Duellist> {
  const rivals = table.state.duellists.filter((other) => other.seat !== seat);
  const keys = rivals.map((rival) => `seat-${rival.seat}`);
  return rivals[keys.indexOf(yield* target.ask(seat, keys, null))];
}

function* strike(table: Toy, striker: Duellist): Procedure {
  const rival = yield* chooseRival(table, striker);
  const context = { striker, target: rival };
  const roll = yield* total("1d6", { by: striker.seat, for: "striking" });
  const amount = aim.of(table, roll.total, context);
  table.emit({ type: "strikes", rule: "striking", seat: striker.seat, dice: roll.dice, amount });
  if (rival.shields > 0 && (yield* parry.ask(rival.seat, ["take", "parry"], amount)) === "parry") {
    rival.shields--;
    table.emit({ type: "parries", rule: "striking", seat: rival.seat });
  } else if (amount >= 5) {
    striker.hits += 2;
    yield* afterHit.run(table, context);
  }
}

function* takeTurn(table: Toy): Procedure {
  const { state } = table;
  const self = state.duellists[state.turn];
  const { seat } = self;
  const chosen = yield* action.ask(seat, ["strike", "walk", "peek", "pass"], null);
  if (chosen === "strike") yield* strike(table, self);
  if (chosen === "walk") {
    self.at = Number(yield* spot.ask(seat, ["0", "5"], null));
    table.emit({ type: "walks", rule: "walking", seat, amount: self.at });
  }
  if (chosen === "peek") {
    const rival = yield* chooseRival(table, self);
    if (!rival.knownTo.includes(seat)) rival.knownTo.push(seat);
    table.emit({
      type: "peeks",
      rule: "peeking",
      seat,
      target: rival.seat,
      amount: rival.charm,
      reveals: true,
    });
  }
  state.turn = (seat + 1) % state.duellists.length;
  if (state.turn > 0) return;
  if (state.round === table.content.rounds) finish(table);
  else state.round++;
}

function finish({ state }: Toy): void {
  const scores = state.duellists.map(({ hits, charm }) => hits + charm);
  const best = scores.flatMap((score, seat) => (score === Math.max(...scores) ? [seat] : []));
  state.outcome = { winners: best.length === 1 ? best : [], reason: "The best score." };
}

const prefers = (asked, best: string) => judge(asked, () => (option) => Number(option === best));

export const toy: Game = {
  id: "toy",
  name: "Toy",
  blurb: "A duel.",
  credits: [],
  standIns: [],
  defaultRuleSet: "house",
  rules,
  points: makers.points,
  interruptions: [{ id: "parry", name: "Parries" }],
  migrations: [],
  stock: (shelf) => ({ scenarios: scenarios(shelf), forces: force }),
  prepare: (setup) => setup,
  start: (setup: ToySetup): ToyState => ({
    round: 0,
    outcome: null,
    memory: {},
    turn: 0,
    duellists: setup.seats.map(({ force }, seat) => ({
      seat,
      hits: 0,
      shields: 1,
      at: 0,
      charm: 0,
      knownTo: [seat],
      abilities: [...force.abilities],
    })),
  }),
  step: (table: Toy) => (table.state.round === 0 ? hide(table) : takeTurn(table)),
  endNow: finish,
  view: (_setup, state: ToyState, viewer) => ({
    turn: state.turn,
    duellists: state.duellists.map(({ hits, shields, at, charm, knownTo }) => ({
      hits,
      shields,
      at,
      charm: knownTo.includes(viewer) ? charm : null,
    })),
  }),
  describe: (setup: ToySetup, { seat, type, dice, amount }: ToyEvent) =>
    say`${setup.seats[seat].force.name} ${type}${dice ? [" ", { dice }] : ""}${amount === undefined ? "" : ` ${amount}`}.`,
  secrets: {
    setup: (setup) => setup,
    event(event: ToyEvent, viewer) {
      const { amount: _, ...open } = event;
      return event.seat !== viewer && (event.type === "hides" || event.type === "peeks") ? open : event;
    },
    redraw({ state }: Toy, seat, _seen, random) {
      if (state.round === 0) return;
      for (const duellist of state.duellists) {
        if (!duellist.knownTo.includes(seat)) duellist.charm = random(3) + 1;
      }
    },
  },
  referee: {
    edits: z.strictObject({ seat: z.int(), hits: z.int().min(0) }),
    apply(table: Toy, { seat, hits }) {
      const duellist = table.state.duellists[seat];
      if (!duellist) throw new InputError(`There is no duellist ${seat}.`);
      duellist.hits = hits;
      table.emit({ type: "is given", rule: "refereeing", seat, amount: hits });
    },
  },
  judges: [
    prefers(charm, "3"),
    prefers(motto, "bold"),
    prefers(action, "strike"),
    prefers(target, "seat-0"),
    prefers(spot, "5"),
    prefers(parry, "parry"),
  ],
  cases: {
    position: (shelf) => scenarios(shelf).transform((setup) => ({ setup, arrange() {} })),
    facts: ({ state }: Toy) => ({ hits: state.duellists.map(({ hits }) => hits) }),
  },
};

export function toySetup(seats = 2, rounds = 6): ToySetup {
  return {
    name: "Duel",
    summary: "",
    order: 1,
    tips: [],
    rounds,
    seats: Array.from({ length: seats }, (_, seat) => ({
      force: { name: `Duellist ${seat}`, abilities: [] },
    })),
  };
}
