import type { Game, Setup } from "../contract/game.ts";
import { wholeRulebook } from "../own/own-rules.ts";
import type { Prompt } from "../procedure.ts";
import type { Hook } from "../rule.ts";
import type { RuleChoices } from "../rule-choices.ts";
import type { GameEvent, Table } from "../table.ts";
import { applied } from "../values.ts";
import { type Box, Position, type PositionOptions, tableOn } from "./position.ts";

/**
 * Counts how often each rule comes into play: it is named by an event, changes a value, answers a query, acts
 * at a moment, or offers something that a player takes. What a bot imagines or weighs up is not play.
 * It works on its own copy of the hooks, so a game that nobody counts pays nothing.
 */
export class RuleTally {
  readonly #counter = new Counter();
  readonly #box: Box;
  readonly #inSetup: readonly string[];

  constructor(game: Game, setup: Setup, choices: RuleChoices) {
    const content = game.prepare(setup);
    const rules = wholeRulebook(game, content, choices, (rule) => ({
      ...rule,
      hooks: (settings) =>
        rule.hooks(settings).map((hook) => ({ ...hook, run: watched(hook, rule.id, this.#counter) })),
    }));
    this.#box = { game, content, rules };
    this.#inSetup = game.rulesInSetup?.(tableOn(this.#box, game.start(content))) ?? [];
  }

  /** For the latest game: in how many steps each rule came into play. */
  get uses(): ReadonlyMap<string, number> {
    return this.#counter.uses;
  }

  /** A new game, counted from nothing. Copies of the position are not counted. */
  start(options: PositionOptions = {}): Position {
    const counter = this.#counter;
    const onEvent = (event: GameEvent): void => {
      counter.note(event.rule);
      counter.noteResolving(position.table);
      options.onEvent?.(event);
    };
    const position = new CountedPosition(this.#box, { ...options, onEvent }, counter);
    counter.restart(this.#inSetup);
    return position;
  }
}

class Counter {
  readonly uses = new Map<string, number>();
  step = 0;
  /** The real position is moving, so hooks are not being run for a bot's sake. */
  isPlaying = false;
  hasOffered = false;
  readonly #lastSteps = new Map<string, number>();

  restart(inSetup: readonly string[]): void {
    this.uses.clear();
    this.step++;
    this.isPlaying = this.hasOffered = false;
    for (const rule of inSetup) this.note(rule);
  }

  note(rule: string): void {
    if (this.#lastSteps.get(rule) === this.step) return;
    this.#lastSteps.set(rule, this.step);
    this.uses.set(rule, (this.uses.get(rule) ?? 0) + 1);
  }

  noteResolving({ chain }: Table): void {
    for (const rule of chain) this.note(rule);
  }
}

class CountedPosition extends Position {
  readonly #counter: Counter;

  constructor(box: Box, options: PositionOptions, counter: Counter) {
    super(box, box.game.start(box.content), options);
    this.#counter = counter;
  }

  override begin(): void {
    this.#counter.step++;
    this.#counter.isPlaying = true;
    super.begin();
    this.#counter.isPlaying = false;
  }

  override pick(prompt: Prompt, option: unknown): void {
    const counter = this.#counter;
    const { question, options, about } = prompt;
    const table = this.tableFor(prompt.seat);
    if (option !== question.interruption?.unasked(options)) counter.noteResolving(table);
    // Showing an option can be slow, and most follow no offer.
    const taken = counter.hasOffered ? question.show(table, option, about).rule : undefined;
    if (taken !== undefined) counter.note(taken);
    counter.hasOffered = false;
    counter.isPlaying = true;
    super.pick(prompt, option);
    counter.isPlaying = false;
  }

  override roll(faces: number[]): void {
    this.#counter.noteResolving(this.table);
    this.#counter.isPlaying = true;
    super.roll(faces);
    this.#counter.isPlaying = false;
  }
}

type Run = (table: Table, context: unknown, self: unknown, current: number) => unknown;

/** A moment needs no watching: its rule is in the table's chain whenever it asks, rolls or emits. */
function watched({ point, stage, run }: Hook, rule: string, counter: Counter): Run {
  if (point.kind === "moment") return run as Run;
  return (table, context, self, current) => {
    const result = (run as Run)(table, context, self, current);
    if (result === undefined || !counter.isPlaying) return result;
    if (point.offers) counter.hasOffered = true;
    else if (!stage || applied(stage, current, result as number) !== current) counter.note(rule);
    return result;
  };
}
