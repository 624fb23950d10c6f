/** All that passes between the shell and one game's table. The shell knows nothing else of any game. */
import type { ComponentType } from "react";
import type { Setup } from "../../engine/contract/game.ts";
import type { OptionView, PromptView } from "../../engine/play/prompt-view.ts";
import type { LogLine } from "../../engine/record/chronicle.ts";
import type { RuleChoices } from "../../engine/rule-choices.ts";
import type { GameEvent, Seat, Viewer } from "../../engine/table.ts";
import type { SeatInfo } from "../../server/protocol.ts";

/** The types of a game's view, set-up and events. A game's own `GameTypes` fits. */
export interface Shown {
  view: unknown;
  setup: Setup;
  event: GameEvent;
}

/** What the viewer is deciding. Options that only narrow a choice gather in a draft, which commits to nothing. */
export interface Decision {
  /** The prompt after the draft. Its options gain their `next` a moment after it is first shown. */
  prompt: PromptView;
  /** The draft so far, first pick first: each prompt, and the option that was picked there. */
  trail: ReadonlyArray<{ prompt: PromptView; option: OptionView }>;
  /** Answers `prompt`, and with more keys the prompts after it. The draft is sent once it leads no further. */
  choose(...keys: string[]): void;
  /** The same, after dropping all but the first `depth` picks of the draft. */
  chooseFrom(depth: number, ...keys: string[]): void;
}

export interface TableProps<T extends Shown = Shown> {
  /** The board to draw: the present one, or an earlier one during playback or while a log line is picked. */
  view: T["view"];
  setup: T["setup"];
  rules: RuleChoices;
  seats: readonly SeatInfo[];
  viewer: Viewer;
  /** Null when the viewer has nothing to decide on the board that is shown. */
  decision: Decision | null;
  /** The event that led to `view`, to animate, and the view before. Key the animation by `line`, so that it runs once. */
  playing: { event: T["event"]; line: number; before: T["view"] } | null;
  /** The log, of which the first `shown` lines have been played back. */
  log: { lines: readonly LogLine[]; shown: number };
  /** The piece or place that the viewer is looking into, which the board and the panels share. */
  selected: string | null;
  select(id: string | null): void;
  /** The referee's forms are open, so a click on the board should select. */
  refereeing: boolean;
  /** The keys of the options that are taken for the viewer when an interruption goes by unanswered. */
  armed: readonly string[];
  /** Replaces the whole list. */
  arm(keys: string[]): void;
}

export interface RefereeProps<T extends Shown = Shown> extends TableProps<T> {
  /** Sends one of the game's referee edits. The shell shows a refusal. */
  edit(edit: unknown): void;
}

export interface GameTable<T extends Shown = Shown> {
  /** Fills the stage: usually a `BoardFrame` holding a `Spot` for each piece and place. */
  Board: ComponentType<TableProps<T>>;
  /** The cards above the log, each a `Card`. */
  Panel: ComponentType<TableProps<T>>;
  Referee: ComponentType<RefereeProps<T>>;
  /** Replaces the prompt bar's buttons, which are otherwise an `OptionButton` for each option off the board. */
  Buttons?: ComponentType<TableProps<T> & { decision: Decision }>;
  /** A few words beside a seat's name: "45 pts". */
  standing(view: T["view"], seat: Seat, setup: T["setup"], rules: RuleChoices): string;
  /** How to answer on the board, in a few words that go before the prompt's own detail. */
  hint?(props: TableProps<T>): string | undefined;
  /**
   * One answer or roll can cause several events, and only the views `before` and `after` them all are known.
   * This gives the view part-way, with some still `pending`, so that a piece does not fall before it is hit.
   */
  partway?(before: T["view"], after: T["view"], pending: ReadonlyArray<T["event"]>): T["view"];
  /** The table only records a game that is played elsewhere, so a bot has no move to suggest. */
  isToolOnly?(setup: T["setup"]): boolean;
  /** What the game calls a round, if not that. */
  roundName?: string;
  /** The letter that picks an option, by the option's key. Z, D, S, N and H are the shell's. */
  shortcuts?: Record<string, string>;
  /** How long playback dwells on an event at normal speed, in milliseconds, if not the usual time. */
  pace?(event: T["event"]): number | undefined;
}

/** Forgets a table's own types, which the server's snapshots for that game are known to fit. */
export function gameTable<T extends Shown>(table: GameTable<T>): GameTable {
  return table as unknown as GameTable;
}
