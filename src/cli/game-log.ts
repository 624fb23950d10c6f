import type { GameTitle } from "../engine/contract/game.ts";
import type { LogLine } from "../engine/record/chronicle.ts";
import { decisionsIn, stateAfter } from "../engine/record/history.ts";
import type { GameRecord } from "../engine/record/record.ts";
import { counted, listed, type Phrase, plainText } from "../engine/sentence.ts";
import type { Seat } from "../engine/table.ts";
import { type Span, type Style, styled, type Terminal } from "./terminal.ts";

/** What `play` and `replay` give as JSON. */
export interface GameResult {
  finished: boolean;
  winners: Seat[];
  reason: string;
  rounds: number;
  decisions: number;
}

export function resultOf(record: GameRecord): GameResult {
  const { outcome, round } = stateAfter(record);
  return {
    finished: outcome !== null,
    winners: outcome?.winners ?? [],
    reason: outcome?.reason ?? "The game is still in progress.",
    rounds: round,
    decisions: decisionsIn(record),
  };
}

const SEAT_STYLES: readonly Style[] = ["blue", "red", "green", "yellow", "magenta", "cyan"];

/** `players` says, where it is known, who played each seat. */
export function printGame(
  terminal: Terminal,
  { roundName = "Round" }: GameTitle,
  record: GameRecord,
  log: readonly LogLine[],
  players: readonly string[] = [],
): void {
  const names = record.setup.seats.map(({ force }) => force.name);
  terminal.line(styled("bold", record.setup.name));
  for (const [seat, name] of names.entries())
    terminal.line(tagOf(seat), name, players[seat] ? ` (${players[seat]})` : "");
  terminal.line();
  for (const { seat, sentence } of log) terminal.line(tagOf(seat), ...sentence.map(spanOf));
  terminal.line();
  const { finished, winners, reason, rounds, decisions } = resultOf(record);
  const winnersNames = listed(winners.map((seat) => `${names[seat]} (seat ${seat})`));
  const verdict =
    winners.length > 0 ? `Won by ${winnersNames}. ` : names.length === 1 ? "Lost. " : "A draw. ";
  terminal.line(styled("bold", finished ? verdict : ""), reason);
  terminal.line(
    styled("dim", `${counted(rounds, roundName.toLowerCase())}, ${counted(decisions, "decision")}.`),
  );
}

function tagOf(seat: Seat | null): Span {
  return seat === null ? "     " : styled(SEAT_STYLES[seat % SEAT_STYLES.length] ?? "dim", ` ${seat} | `);
}

function spanOf(phrase: Phrase): Span {
  return typeof phrase === "string"
    ? phrase
    : styled("dice" in phrase ? "bold" : "cyan", plainText([phrase]));
}
