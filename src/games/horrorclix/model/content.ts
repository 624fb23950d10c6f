import { buildGrid, type Grid } from "../../../boards/square/grid.ts";
import type { Square } from "../../../boards/square/squares.ts";
import { slug } from "../../../engine/names.ts";
import type { Seat } from "../../../engine/table.ts";
import type { Click } from "../../clix/dial.ts";
import { dialFor, powersOn } from "../../clix/monsters/card.ts";
import type { MonsterFile, MonsterSlot } from "../../clix/monsters/monster-file.ts";
import type { MonsterPowerId } from "../../clix/monsters/powers.ts";
import { distinctNames, idFor } from "../../clix/names.ts";
import type { MapFile } from "../files/map-file.ts";
import type { Scenario } from "../files/scenario-file.ts";
import type { Moment, TwistFile } from "../files/twist-file.ts";
import { cornersOf } from "../terms/corners.ts";

/** One click, as one side of a card has it. */
export interface Showing {
  slots: Click<MonsterSlot>;
  powers: readonly MonsterPowerId[];
}

/** All that never changes about one monster, or about one kind of minion. */
export interface Card {
  /** A minion's own id is this and a number. */
  id: string;
  name: string;
  /** Null for a minion. */
  owner: Seat | null;
  printed: MonsterFile;
  /** The clicks of the front, and of the back. */
  sides: ReadonlyArray<readonly Showing[]>;
  cabal: string | undefined;
}

export interface Twist extends TwistFile {
  id: string;
}

export interface Battlefield {
  file: MapFile;
  grid: Grid;
  /** Clockwise from the top left. */
  corners: Square[][];
}

export interface Content {
  scenario: Scenario;
  seats: Seat[];
  maps: Battlefield[];
  /** The armies' monsters in the order of the state's, and then the minions. */
  cards: Card[];
  twists: Map<string, Twist>;
  /** The ids of the cards that are played at each moment. */
  playedAt: Map<Moment | undefined, string[]>;
}

function battlefield(file: MapFile): Battlefield {
  const grid = buildGrid(file);
  return { file, grid, corners: cornersOf(grid) };
}

function cardFor(printed: MonsterFile, name: string, owner: Seat | null): Card {
  const side = (flipped: boolean): Showing[] =>
    dialFor(printed, flipped).map((slots, at) => ({ slots, powers: powersOn(printed, flipped, at + 1) }));
  const front = side(false);
  const sides = [front, printed["other-side"] ? side(true) : front];
  return { id: idFor(name), name, owner, printed, sides, cabal: printed.cabal && slug(printed.cabal) };
}

export function prepare(scenario: Scenario): Content {
  const army = scenario.seats.flatMap(({ force }, owner) =>
    force.monsters.map((printed) => ({ printed, owner })),
  );
  const names = distinctNames(army.map(({ printed }) => printed.name));
  const twists = scenario.twists.map((file): Twist => ({ ...file, id: slug(file.name) }));
  const minions = twists.flatMap(({ does, minions }) => does.minion ?? minions?.monster ?? []);
  const playedAt: Content["playedAt"] = new Map();
  for (const { id, when } of twists) playedAt.set(when, [...(playedAt.get(when) ?? []), id]);
  return {
    scenario,
    seats: [...scenario.seats.keys()],
    maps: scenario.maps.map(battlefield),
    cards: [
      ...army.map(({ printed, owner }, at) => cardFor(printed, names[at] ?? printed.name, owner)),
      ...minions.map((printed) => cardFor(printed, printed.name, null)),
    ],
    twists: new Map(twists.map((twist) => [twist.id, twist])),
    playedAt,
  };
}

/** The name that goes with the id of a monster or a minion. */
export function nameFor({ cards }: Content, id: string): string {
  const card = cards.find((each) => each.owner !== null && each.id === id);
  if (card) return card.name;
  const [, kind, number] = /^(.*)-(\d+)$/.exec(id) ?? [];
  return `${cards.find((each) => each.id === kind)?.name ?? kind} ${number}`;
}
