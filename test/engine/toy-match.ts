import { Chronicle } from "../../src/engine/record/chronicle.ts";
import { Match } from "../../src/engine/record/match.ts";
import { chooseRules, parseChange } from "../../src/engine/rule-choices.ts";
import { plainText } from "../../src/engine/sentence.ts";
import { toy, toySetup } from "./toy.ts";

export const toyRules = (...changes: string[]) => chooseRules(toy.rules, changes.map(parseChange)).choices;

/** Plays moves such as "0 strike seat-1" (a seat and its answers) or 4 (a die's face). */
export function play(match: Match, ...moves: Array<string | number>): Match {
  match.advance(null);
  for (const move of moves) {
    const [seat, ...keys] = String(move).split(" ");
    if (typeof move === "number") match.roll([move]);
    else match.answer(Number(seat), keys);
    match.advance(null);
  }
  return match;
}

export const planning = (seats = 2, rounds = 6) =>
  play(Match.start(toy, toySetup(seats, rounds), toyRules()));

/** Two seats, with charms of 1 and 2, at the first turn. */
export const duel = (rounds = 6) => play(planning(2, rounds), "0 1 bold", "1 2 wary");

export const reloaded = (match: Match, game = toy) =>
  play(new Match(game, JSON.parse(JSON.stringify(match.record))));

export const asked = (match: Match) =>
  match.position.prompts.map(({ seat, question }) => `${seat} ${question.id}`);

export const duellists = (match: Match) => match.position.table.state.duellists;

export const chronicleOf = ({ game, content, record }: Match, viewer = 0) =>
  new Chronicle(game, content, viewer).catchUp(record);

export const logOf = (match: Match, viewer = 0) =>
  chronicleOf(match, viewer)
    .slice()
    .map(({ sentence }) => plainText(sentence));
