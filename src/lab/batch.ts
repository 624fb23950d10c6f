import { type Bot, botOf, needsTrail } from "../bots/bots.ts";
import { playOut, type Result } from "../bots/play-out.ts";
import type { Game, Setup } from "../engine/contract/game.ts";
import { must } from "../engine/errors.ts";
import { Recent } from "../engine/play/recent.ts";
import { RuleTally } from "../engine/play/tally.ts";
import { Match } from "../engine/record/match.ts";
import type { GameRecord } from "../engine/record/record.ts";
import type { RuleChoices } from "../engine/rule-choices.ts";
import type { GameEvent } from "../engine/table.ts";
import { type Arm, type Conditions, type Fixture, fixtureOf, type Study } from "./study.ts";

/** Some games of one arm, as plain data that can cross to another thread or machine. */
export interface Batch extends Conditions {
  arm: Arm;
  /** The number of its first game. */
  from: number;
  count: number;
}

export interface Finished extends Omit<Result, "reason"> {
  /** In how many steps each rule came into play. */
  uses: Record<string, number>;
  /** In the order of the game's own measures. */
  measures: Array<number | null>;
}

export type Played = Finished | { error: string };

export interface BatchResult {
  games: Played[];
  milliseconds: number;
}

export function batchOf({ game, seed, bots, iterations }: Study, arm: Arm, from: number, count = 1): Batch {
  return { game, seed, bots, iterations, arm, from, count };
}

export function playBatch(game: Game, batch: Batch): BatchResult {
  // A table that cannot be laid, for want of a plugin perhaps, is this worker's failure and not a game's.
  const tallies = new Map(batch.arm.setups.map((setup) => [setup, tallyFor(game, setup, batch.arm.rules)]));
  const started = performance.now();
  const games = Array.from({ length: batch.count }, (_, nth): Played => {
    const fixture = fixtureOf(batch, batch.arm, batch.from + nth);
    try {
      const tally = must(tallies.get(fixture.setup), "tally");
      return playCounted(game, tally, botsAt(fixture, batch), fixture.seed);
    } catch (error) {
      return { error: String(error) };
    }
  });
  return { games, milliseconds: performance.now() - started };
}

/** Plays a batch's first game again, to be kept. One that throws is recorded as far as it gets. */
export function recordGame(game: Game, batch: Batch): GameRecord {
  const fixture = fixtureOf(batch, batch.arm, batch.from);
  const { position, record } = Match.start(game, fixture.setup, batch.arm.rules);
  try {
    playOut(position, botsAt(fixture, batch), fixture.seed);
  } catch {
    // The study has already counted the fault, with its message.
  }
  return record;
}

function botsAt({ seats }: Fixture, { iterations }: Conditions): Bot[] {
  return seats.map(({ bot }) => botOf(bot, { iterations }));
}

function playCounted(game: Game, tally: RuleTally, bots: Bot[], seed: number): Finished {
  const events: GameEvent[] = [];
  const position = tally.start({ trail: needsTrail(game, bots), onEvent: (event) => events.push(event) });
  const { winners, rounds, decisions } = playOut(position, bots, seed);
  const measures = game.measures?.map((measure) => measure.of(position.table, events) ?? null) ?? [];
  return { winners, rounds, decisions, measures, uses: Object.fromEntries(tally.uses) };
}

const MOST_TABLES = 128;

/** Each has learned its map's paths and lines of sight. */
const tables = new WeakMap<Game, Recent<RuleTally>>();

function tallyFor(game: Game, setup: Setup, rules: RuleChoices): RuleTally {
  const known = tables.get(game) ?? new Recent<RuleTally>(MOST_TABLES);
  tables.set(game, known);
  return known.get(JSON.stringify([setup, rules]), () => new RuleTally(game, setup, rules));
}
