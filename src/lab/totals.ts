import type { Game } from "../engine/contract/game.ts";
import { must } from "../engine/errors.ts";
import { ownNames } from "../engine/own/own-rules.ts";
import { listed } from "../engine/sentence.ts";
import type { Finished, Played } from "./batch.ts";
import { forceNames, type Quantity, quantitiesOf } from "./quantities.ts";
import type { ArmReport, KeptGame, SampleGame } from "./report.ts";
import { Sample } from "./statistics.ts";
import { type Arm, type Fixture, fixtureOf, type Study } from "./study.ts";

type Counts = Pick<
  ArmReport,
  "games" | "seatWins" | "forceWins" | "forces" | "botWins" | "draws" | "errors" | "decisions" | "failures"
>;

export interface ArmTotals {
  arm: Arm;
  counts: Counts;
  /** `differences` are from the baseline's game of the same number. */
  series: Array<{ quantity: Quantity; values: Sample; differences: Sample }>;
  /** How many games went otherwise than the baseline's, as far as their numbers show. */
  altered: number;
  /** How many games lasted each number of rounds. */
  lengths: Map<number, number>;
  /** Of each rule, over the games in which it came into play. */
  uses: Map<string, Sample>;
  /** Of the users' own rules, and the powers written on their figures. */
  ownNames: Map<string, string>;
  /** By title: the first game with each result. */
  samples: Map<string, SampleGame>;
}

/** All that is kept of a study's games. It does not grow with their number, but for those that throw. */
export class Totals {
  readonly arms: ArmTotals[];
  readonly #study: Study;

  constructor(game: Game, study: Study) {
    this.#study = study;
    this.arms = study.arms.map((arm) => {
      const forces = forceNames(arm);
      return {
        arm,
        counts: {
          games: 0,
          seatWins: forces.map(() => 0),
          forceWins: forces.map(() => 0),
          forces,
          botWins: Object.fromEntries(study.bots.map((bot) => [bot, 0])),
          draws: 0,
          errors: 0,
          decisions: 0,
          failures: [],
        },
        series: quantitiesOf(game, study, arm).map((quantity) => ({
          quantity,
          values: new Sample(),
          differences: new Sample(),
        })),
        altered: 0,
        lengths: new Map(),
        uses: new Map(),
        ownNames: ownNames(game, game.prepare(must(arm.setups[0], "set-up")), arm.rules),
        samples: new Map(),
      };
    });
  }

  /** Adds every arm's game of one number. */
  add(number: number, playedIn: (arm: number) => Played): void {
    let baseline: Array<number | null> = [];
    for (const [at, totals] of this.arms.entries()) {
      const played = playedIn(at);
      const fixture = fixtureOf(this.#study, totals.arm, number);
      const kept = { number, seed: fixture.seed, bots: fixture.seats.map(({ bot }) => bot) };
      totals.counts.games++;
      if ("error" in played) {
        totals.counts.errors = totals.counts.failures.push({ ...kept, error: played.error });
        continue;
      }
      count(totals, played, fixture, kept);
      const values = [...totals.series.map(({ quantity }) => quantity.of(played, fixture)), played.decisions];
      for (const [nth, series] of totals.series.entries()) {
        const [value = null, before = null] = [values[nth], baseline[nth]];
        if (value !== null) series.values.add(value);
        if (value !== null && before !== null) series.differences.add(value - before);
      }
      if (at === 0) baseline = values;
      else if (values.some((value, nth) => value !== baseline[nth])) totals.altered++;
    }
  }
}

function count(totals: ArmTotals, played: Finished, { seats }: Fixture, kept: KeptGame): void {
  const { counts, lengths, uses, samples } = totals;
  const { winners, rounds, decisions } = played;
  const winning = winners.map((seat) => ({ seat, ...must(seats[seat], "seat") }));
  for (const { seat, force } of winning) {
    counts.seatWins[seat] = (counts.seatWins[seat] ?? 0) + 1;
    counts.forceWins[force] = (counts.forceWins[force] ?? 0) + 1;
  }
  for (const bot of new Set(winning.map(({ bot }) => bot)))
    counts.botWins[bot] = (counts.botWins[bot] ?? 0) + 1;
  if (winners.length === 0) counts.draws++;
  counts.decisions += decisions;
  lengths.set(rounds, (lengths.get(rounds) ?? 0) + 1);
  for (const [rule, times] of Object.entries(played.uses)) {
    const sample = uses.get(rule) ?? new Sample();
    sample.add(times);
    uses.set(rule, sample);
  }
  const names = listed(winning.map(({ force }) => must(counts.forces[force], "force")));
  const title = names ? `A win for ${names}` : seats.length > 1 ? "A draw" : "A loss";
  if (!samples.has(title)) samples.set(title, { ...kept, title, winners, rounds, decisions });
}
