import { slug } from "../../../engine/names.ts";
import type { Seat } from "../../../engine/table.ts";
import type { Click } from "../../clix/dial.ts";
import { dialFor, listedOnCard, powersOn } from "../../clix/monsters/card.ts";
import type { MonsterFile, MonsterSlot } from "../../clix/monsters/monster-file.ts";
import { distinctNames, idFor } from "../../clix/names.ts";
import type { ChestFile } from "../files/chest-file.ts";
import type { FigureFile } from "../files/figure-file.ts";
import type { Recruit } from "../files/force-file.ts";
import type { Scenario } from "../files/scenario-file.ts";
import { monsterRuleId } from "../terms/abilities.ts";

/** One side of a figure's card. Only HorrorClix monsters can have two. */
export interface Face {
  name: string;
  icon: string | undefined;
  photo: string | undefined;
  tags: string[];
  dial: Array<Click | Click<MonsterSlot>>;
  /** The ids of the rules that it bears, for each click. */
  abilities: string[][];
}

export interface Card {
  index: number;
  id: string;
  name: string;
  role: "hero" | "spawn" | "minion";
  /** Whose team it is in, or who gave it to the pool. */
  owner: Seat;
  points: number | number[];
  /** Null for a figure without levels. */
  level: number | null;
  start: number;
  startsFlipped: boolean;
  range: number;
  arrows: number;
  faces: Face[];
  monster: MonsterFile | null;
  /** A monster has none here: its own were written for another game. */
  ownPowers: FigureFile["own-powers"];
  notes: FigureFile["notes"];
}

export interface Content {
  scenario: Scenario;
  cards: Card[];
  chests: Array<ChestFile & { id: string }>;
  /** The seats that play Heroes. */
  teams: Seat[];
  monsterSeat: Seat | null;
}

const SYMBOLS = { flight: "flight", swim: "aquatic", giant: monsterRuleId("giant") };

function monsterFace(monster: MonsterFile, flipped: boolean): Face {
  const { name, icon = monster.icon } = (flipped && monster["other-side"]) || monster;
  const always = [
    ...monster.symbols.map((symbol) => SYMBOLS[symbol]),
    ...monster["cabal-powers"].map(monsterRuleId),
  ];
  return {
    name,
    icon,
    photo: monster.photo,
    tags: listedOnCard(monster, flipped, "classes").map(slug),
    dial: dialFor(monster, flipped),
    abilities: monster.dial.map((_, click) => [
      ...powersOn(monster, flipped, click + 1).map(monsterRuleId),
      ...always,
    ]),
  };
}

function figureFace({ name, icon, photo, tags, dial }: FigureFile): Face {
  const abilities = dial.map((click) => click.flatMap(({ power }) => power ?? []));
  return { name, icon, photo, tags: tags.map(slug), dial, abilities };
}

function printedCard(recruit: Recruit): Omit<Card, "index" | "id" | "role" | "owner"> {
  if ("figure" in recruit) {
    const { name, points, start, range, arrows, kind, "own-powers": ownPowers } = recruit.figure;
    const level = kind === "hero" ? recruit.level : null;
    const faces = [figureFace(recruit.figure)];
    return {
      name,
      points,
      level,
      start,
      startsFlipped: false,
      range,
      arrows,
      faces,
      monster: null,
      ownPowers,
      notes: recruit.figure.notes,
    };
  }
  const { monster, flipped } = recruit;
  const { name, points, start, range, targets: arrows, "other-side": back } = monster;
  const faces = [monsterFace(monster, false), ...(back ? [monsterFace(monster, true)] : [])];
  const startsFlipped = flipped && back?.when === "crossroads";
  return {
    name,
    points,
    level: null,
    start: start - 1,
    startsFlipped,
    range,
    arrows,
    faces,
    monster,
    ownPowers: undefined,
    notes: monster.notes,
  };
}

export function prepare(scenario: Scenario): Content {
  const { seats, "chest-pool": chests } = scenario;
  const teams = [...seats.keys()].filter((seat) => seats[seat]?.plays === "heroes");
  const enlist = (
    recruits: readonly Recruit[],
    role: Card["role"],
    owner: Seat,
  ): Array<Omit<Card, "index" | "id">> =>
    recruits.map((recruit) => ({ ...printedCard(recruit), role, owner }));
  const cards = [
    ...teams.flatMap((seat) => enlist(seats[seat]?.force.heroes ?? [], "hero", seat)),
    ...seats.flatMap(({ force }, seat) => enlist(force.spawn, "spawn", seat)),
    ...enlist(
      scenario["minion-pool"].map((monster) => ({ monster, flipped: false })),
      "minion",
      0,
    ),
  ];
  const names = distinctNames([...cards, ...chests].map(({ name }) => name));
  const named = (at: number): { name: string; id: string } => ({
    name: names[at] ?? "",
    id: idFor(names[at] ?? ""),
  });
  return {
    scenario,
    // Spelled out, so that every card has one shape and the hot loops stay monomorphic.
    cards: cards.map(
      (
        { role, owner, points, level, start, startsFlipped, range, arrows, faces, monster, ownPowers, notes },
        index,
      ) => {
        const { id, name } = named(index);
        return {
          index,
          id,
          name,
          role,
          owner,
          points,
          level,
          start,
          startsFlipped,
          range,
          arrows,
          faces,
          monster,
          ownPowers,
          notes,
        };
      },
    ),
    chests: chests.map((chest, at) => ({ ...chest, ...named(cards.length + at) })),
    teams,
    monsterSeat: [...seats.keys()].find((seat) => !teams.includes(seat)) ?? null,
  };
}
