import type { Game, Setup } from "./game.ts";
import { wholeRulebook } from "./own/own-rules.ts";
import { type Box, Position, type PositionOptions, tableOn } from "./position.ts";
import type { Prompt } from "./procedure.ts";
import type { Hook } from "./rule.ts";
import type { RuleChoices } from "./rule-choices.ts";
import type { GameEvent, Table } from "./table.ts";
import { applied } from "./values.ts";

type Run = (table: Table, context: unknown, self: unknown, current: number) => unknown;

/**
 * Counts how often each rule comes into play: it is named by an event, changes a value, answers a query, acts
 * at a moment, or offers something that a player takes. What a bot imagines or weighs up is not play.
 * It works on its own copy of the hooks, so a game that nobody counts pays nothing.
 */
export class RuleTally {
  /** For the latest game: in how many steps each rule came into play. */
  readonly uses = new Map<string, number>();
  readonly #box: Box;
  readonly #inStep = new Set<string>();
  readonly #inSetup: readonly string[];
  #isPlaying = false;
  #hasOffered = false;

  constructor(game: Game, setup: Setup, choices: RuleChoices) {
    const content = game.prepare(setup);
    const rules = wholeRulebook(game, content, choices, (rule) => ({
      ...rule,
      hooks: (settings) =>
        rule.hooks(settings).map((hook) => ({ ...hook, run: this.#watched(rule.id, hook) })),
    }));
    this.#box = { game, content, rules };
    this.#inSetup = game.rulesInSetup?.(tableOn(this.#box, game.start(content))) ?? [];
  }

  /** A new game, counted from nothing. Copies of the position are not counted. */
  start(options: PositionOptions = {}): Position {
    const tally = this;
    class CountedPosition extends Position {
      override begin(): void {
        tally.#inStep.clear();
        tally.#play(() => super.begin());
      }
      override pick(prompt: Prompt, option: unknown): void {
        tally.#noteTaken(this.tableFor(prompt.seat), prompt, option);
        tally.#play(() => super.pick(prompt, option));
      }
      override roll(faces: number[]): void {
        tally.#noteResolving(this.table);
        tally.#play(() => super.roll(faces));
      }
    }
    const onEvent = (event: GameEvent): void => {
      this.#note(event.rule);
      this.#noteResolving(position.table);
      options.onEvent?.(event);
    };
    const { game, content } = this.#box;
    const position = new CountedPosition(this.#box, game.start(content), { ...options, onEvent });
    this.uses.clear();
    for (const rule of this.#inSetup) this.uses.set(rule, 1);
    return position;
  }

  #play(advance: () => void): void {
    this.#isPlaying = true;
    try {
      advance();
    } finally {
      this.#isPlaying = false;
    }
  }

  #note(rule: string): void {
    if (this.#inStep.has(rule)) return;
    this.#inStep.add(rule);
    this.uses.set(rule, (this.uses.get(rule) ?? 0) + 1);
  }

  #noteResolving({ chain }: Table): void {
    for (const rule of chain) this.#note(rule);
  }

  #noteTaken(table: Table, { question, options, about }: Prompt, option: unknown): void {
    const { interruption } = question;
    if (!interruption || option !== interruption.unasked(options)) this.#noteResolving(table);
    // Showing an option can be slow, and most follow no offer.
    const rule = this.#hasOffered ? question.show(table, option, about).rule : undefined;
    this.#hasOffered = false;
    if (rule !== undefined) this.#note(rule);
  }

  #watched(rule: string, { point, stage, run }: Hook): Run {
    if (point.kind === "moment") return run as Run;
    return (table, context, self, current) => {
      const result = (run as Run)(table, context, self, current);
      if (result === undefined || !this.#isPlaying) return result;
      if (point.offers) this.#hasOffered = true;
      else if (!stage || applied(stage, current, result as number) !== current) this.#note(rule);
      return result;
    };
  }
}
