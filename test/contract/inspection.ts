/** Plays one game, and holds it to the contract as it goes. */

import assert from "node:assert/strict";
import type { Bot } from "../../src/bots/bots.ts";
import type { Game, Setup } from "../../src/engine/contract/game.ts";
import type { Position } from "../../src/engine/play/position.ts";
import type { PromptView } from "../../src/engine/play/prompt-view.ts";
import { previewPrompt } from "../../src/engine/play/prompt-view.ts";
import { ratingsOf } from "../../src/engine/play/ratings.ts";
import type { Prompt } from "../../src/engine/procedure.ts";
import { keysOf } from "../../src/engine/question.ts";
import type { Random } from "../../src/engine/random.ts";
import { pickOne, seededDice, stream } from "../../src/engine/random.ts";
import { stateAfter } from "../../src/engine/record/history.ts";
import { Match } from "../../src/engine/record/match.ts";
import type { Entry } from "../../src/engine/record/record.ts";
import { isInput } from "../../src/engine/record/record.ts";
import type { RuleChoices } from "../../src/engine/rule-choices.ts";
import type { Seat, Table, Viewer } from "../../src/engine/table.ts";
import { assertPlain, assertSame, readable } from "./plain-data.ts";

export interface Inspection {
  game: Game;
  setup: Setup;
  rules: RuleChoices;
  seed: number;
  bot: Bot;
  /** Checking a prompt is slow, so it is done at the first prompts of each kind, and then at every nth. */
  stride?: number;
  /** The game's own invariants. */
  problemsIn?(table: Table): string[];
}

const MOST_PROMPTS = 200_000;
const FIRST_OF_EACH_KIND = 10;
const PROMPTS_BETWEEN_ENDINGS = 97;

/** With the random bot, it is the same game that `playOut` gives for the seed. Gives the number of prompts. */
export function inspect({ game, setup, rules, seed, bot, stride = 1, problemsIn }: Inspection): number {
  const setupBefore = JSON.parse(JSON.stringify(setup));
  // Content is made from a copy, which every game that is set up alike then shares.
  const setups = [setup];
  const prepare = (copy: Setup) => {
    setups.push(copy);
    return game.prepare(copy);
  };
  const match = Match.start({ ...withCheckpointChecks(game, problemsIn), prepare }, setup, rules);
  const { position, record } = match;
  const dice = seededDice(seed);
  const whims = setup.seats.map((_, seat) => stream(seed, `bot/${seat}`));
  const redraws = stream(seed, "redraws");
  const viewers = [null, ...setup.seats.keys()];
  assertPlain(record.start, "The starting state");

  const timesAsked = new Map<string, number>();
  let loaded: Match | undefined;
  let prompts = 0;
  for (let read = 0; ; prompts++) {
    match.advance(dice);
    const fresh = record.entries.slice(read);
    read = record.entries.length;
    for (const entry of fresh) checkEvents(match, entry, viewers);
    if (loaded) checkCarriesOn(loaded.position, fresh, position);
    if (position.isOver) break;
    assert(prompts < MOST_PROMPTS, "The game does not end");

    const [prompt] = position.prompts;
    const { seat, options, question } = prompt;
    const times = timesAsked.get(question.id) ?? 0;
    timesAsked.set(question.id, times + 1);
    const isThorough = times < FIRST_OF_EACH_KIND || times % stride === 0;
    if (isThorough) checkMoment(position, prompt, pickOne(redraws, viewers), redraws);
    if (prompts % PROMPTS_BETWEEN_ENDINGS === 0) checkEndsNow(savedAndLoaded(game, match), seed);
    loaded = isThorough ? savedAndLoaded(game, match) : undefined;
    const isDecision = options.length > 1 || question.accept;
    match.answer(seat, [question.key(isDecision ? bot.choose(position, prompt, whims[seat]) : options[0])]);
  }

  const { state } = position.table;
  assert(
    state.outcome.winners.every((seat) => seat in setup.seats),
    "A winner is not a seat",
  );
  readable(state.outcome, "The outcome");
  const fromTheStart = { ...record, checkpoint: { entries: 0, state: record.start, rules } };
  assertSame(stateAfter(fromTheStart), state, "The recorded changes do not lead to the final state");
  for (const each of setups) assertSame(each, setupBefore, "Playing changed the set-up");
  return prompts;
}

function withCheckpointChecks(game: Game, problemsIn: Inspection["problemsIn"]): Game {
  return {
    ...game,
    *step(table) {
      yield* game.step(table);
      assertPlain(table.state, "state");
      const problems = problemsIn?.(table) ?? [];
      assert(problems.length === 0, `In round ${table.state.round}: ${problems.join("; ")}`);
    },
  };
}

function assertIsRule({ rules }: Game, id: string, what: string): void {
  if (!rules.some((rule) => rule.id === id))
    assert.fail(`${what} names the rule "${id}", which does not exist`);
}

function checkEvents({ game, content }: Match, { events = [] }: Entry, viewers: Viewer[]): void {
  for (const whole of events) {
    const what = `The event "${whole.type}"`;
    assertIsRule(game, whole.rule, what);
    readable(whole, what);
    const forms = game.secrets
      ? viewers.flatMap((viewer) => game.secrets.event(whole, viewer) ?? [])
      : [whole];
    for (const event of forms) {
      const sentence = game.describe(content, event) ?? [];
      readable(sentence, `The sentence for "${whole.type}"`);
      for (const phrase of sentence) if (phrase.rule !== undefined) assertIsRule(game, phrase.rule, what);
    }
  }
}

function checkMoment(position: Position, prompt: Prompt, onlooker: Viewer, redraws: Random): void {
  const shown = checkPrompt(position, prompt);
  readable(position.viewFor(onlooker), "The view");
  if (!position.box.game.secrets) return;
  checkRedraw(position, prompt.seat, shown, redraws);
  if (onlooker !== null && onlooker !== prompt.seat)
    checkRedraw(position, onlooker, previewPrompt(position, onlooker), redraws);
}

function checkPrompt(position: Position, prompt: Prompt): PromptView {
  const { game } = position.box;
  const { question, seat, options } = prompt;
  const what = `The prompt "${question.id}"`;
  const before = JSON.stringify(position.tableFor(seat).state);
  assertPlain(position.table.state, `At the prompt "${question.id}", state`);

  const shown = previewPrompt(position, seat);
  readable(shown, what);
  for (const view of [shown, ...shown.options.flatMap(({ next }) => next ?? [])]) checkOptions(game, view);
  const interruption = question.interruption;
  if (interruption) {
    assert(
      game.interruptions.some(({ id }) => id === interruption.id),
      `${what} is an unlisted interruption`,
    );
    assert(options.includes(interruption.unasked(options)), `${what} has no answer for those not asked`);
    interruption.couldHelp(position.tableFor(seat), prompt.about, seat);
  }

  const ratings = ratingsOf(position, prompt);
  const isRated = (rating) => typeof rating === "number" && !Number.isNaN(rating);
  assert(ratings.length === options.length && ratings.every(isRated), `${what} has an option with no rating`);
  assertSame(
    position.tableFor(seat).state,
    JSON.parse(before),
    `${what} changes the state when shown or judged`,
  );
  return shown;
}

function checkOptions(game: Game, { id, options }: PromptView): void {
  const keys = new Set<string>();
  for (const { key, rule } of options) {
    if (keys.has(key)) assert.fail(`The prompt "${id}" has two options with the key "${key}"`);
    keys.add(key);
    if (rule !== undefined) assertIsRule(game, rule, `The option "${key}" of "${id}"`);
  }
}

function checkRedraw(position: Position, seat: Seat, shown: PromptView | undefined, random: Random): void {
  const redrawn = position.redrawn(seat, random);
  const when = `At the prompt "${position.prompts[0].question.id}", redrawing changes seat ${seat}'s`;
  assertSame(redrawn.viewFor(seat), position.viewFor(seat), `${when} view`);
  assertSame(previewPrompt(redrawn, seat), shown, `${when} prompt`);
}

/** Entries before the checkpoint are left out, since resuming never reads them and a game has thousands. */
function savedAndLoaded(game: Game, { record, position }: Match): Match {
  const { checkpoint } = record;
  const entries = record.entries.slice(checkpoint.entries);
  const saved = JSON.stringify({ ...record, entries, checkpoint: { ...checkpoint, entries: 0 } });
  const loaded = new Match(game, JSON.parse(saved));
  const when = `At the prompt "${position.prompts[0].question.id}", saving and loading`;
  assert(loaded.record.entries.length === entries.length, `${when} restarts the action`);
  assertSame(situationOf(loaded.position), situationOf(position), `${when} changes the game`);
  return loaded;
}

function situationOf(position: Position): unknown {
  const prompts = position.prompts.map((prompt) => [prompt.seat, prompt.question.id, keysOf(prompt)]);
  return { state: position.table.state, prompts };
}

/** Catches whatever a game remembers outside its state. */
function checkCarriesOn(loaded: Position, entries: Entry[], original: Position): void {
  for (const { cause } of entries) {
    if (isInput(cause)) assert(loaded.feed(cause), `Once loaded, the game refuses ${JSON.stringify(cause)}`);
    else loaded.begin();
  }
  assertSame(situationOf(loaded), situationOf(original), "Once loaded, the game goes on differently");
}

function checkEndsNow(match: Match, seed: number): void {
  match.intervene({ kind: "end" });
  match.advance(seededDice(seed));
  assert(match.position.isOver, "Ending now does not end the game");
  readable(match.position.table.state.outcome, "The outcome of ending now");
}
