/** The odds of a case's last action. */

import type { Game } from "../../engine/contract/game.ts";
import type { Story, Upshot } from "../../engine/contract/odds-guide.ts";
import { closeOddsOf, type Odds } from "../../engine/odds/odds.ts";
import { isFields } from "../../engine/plain-data.ts";
import { Position, type Trail } from "../../engine/play/position.ts";
import type { RuleChoices } from "../../engine/rule-choices.ts";
import { Rulebook } from "../../engine/rulebook.ts";
import type { Seat } from "../../engine/table.ts";
import type { Path } from "../reading/data.ts";
import { FileError } from "../reading/files.ts";
import type { Case } from "./case-file.ts";
import { Disagreement, type Rehearsal } from "./rehearsal.ts";
import { perform, rulesOfCase, setUp } from "./run-case.ts";

export interface CaseOdds extends Odds {
  /** Whose action it is. */
  seat: Seat;
  /** The answers that it was made with, up to its first roll. */
  action: string[];
}

export function isPlayed({ paper, refused }: Case): boolean {
  return paper === undefined && refused === undefined;
}

/** The dice that the case gives for that action, and all that it expects, are left aside. */
export function oddsOfCase(test: Case, rules: RuleChoices, effort?: number): CaseOdds {
  const { game } = test.library;
  const rehearsal = rehearse(test, rules);
  const { checkpoint, inputs } = lastAction(test, rehearsal);
  const given = inputs ?? [];
  const firstRoll = given.findIndex(({ kind }) => kind === "roll");
  const isUnderWay = checkpoint === rehearsal.position.trail.checkpoint;
  // An action that went by without dice is taken up again at its last answer.
  const lead = firstRoll < 0 && isUnderWay ? given : given.slice(0, firstRoll);
  const box = { ...rehearsal.position.box, rules: new Rulebook(game.rules, rules) };
  const position = Position.follow(box, { checkpoint, inputs: lead });
  const request = position?.request?.kind === "roll" ? position.request : position?.prompts[0];
  if (!position || !request) throw faultIn(test, [], "Under these rules, its last action does not come up.");

  const { seat } = firstRoll < 0 && !isUnderWay ? request : (lead[0] ?? request);
  const keysIn = (some: typeof given): string[] =>
    some.flatMap((input) => (input.kind === "answer" && input.seat === seat ? input.key : []));
  const keys = keysIn(given.slice(lead.length));
  const fallback = (story: Story): Upshot => changedFacts(game, story);
  return {
    seat,
    action: keysIn(firstRoll < 0 ? given : lead),
    ...closeOddsOf(position, seat, { keys }, { effort, fallback }),
  };
}

/** A case whose dice or rerolls do not fit other rules is played under its own, up to the action in question. */
function rehearse(test: Case, rules: RuleChoices): Rehearsal {
  const attempts = [rules, rulesOfCase(test).choices];
  const faults: FileError[] = [];
  for (const attempt of attempts) {
    const rehearsal = setUp(test, attempt);
    let at: Path = [];
    try {
      for (const step of test.steps) {
        at = step.path;
        if (step.kind === "answer" || step.kind === "dice" || step.kind === "edit")
          perform(test, rehearsal, step);
      }
      rehearsal.settle();
      return rehearsal;
    } catch (error) {
      if (!(error instanceof Disagreement)) throw error;
      faults.push(faultIn(test, [...at, ...error.path], error.message));
    }
  }
  throw faults[0];
}

/** One that is left unfinished, or else the last in which dice are rolled or wanted. */
function lastAction(test: Case, { actions, position }: Rehearsal): Trail {
  const hasDice = (action: Trail | undefined): boolean =>
    !!action?.inputs?.some(({ kind }) => kind === "roll");
  const latest = actions.findLast(({ inputs }) => inputs?.length);
  const pending = position.request && actions.at(-1);
  if (pending && (pending === latest || (position.request?.kind === "roll" && !hasDice(latest))))
    return pending;
  const action = actions.findLast(hasDice) ?? latest;
  if (!action) throw faultIn(test, [], "It plays no action to find the odds of.");
  return action;
}

function faultIn({ source, name }: Case, at: Path, problem: string): FileError {
  return new FileError(source.file, source.lineOf(at), `${name}: ${problem}`);
}

/** For an action that its game has no words for: what a case could expect of it. */
function changedFacts({ cases }: Game, { before, after }: Story): Upshot {
  const changes = changesIn(cases.facts(before), cases.facts(after), []);
  return { label: changes.join("; ") || "Nothing changes", goals: {}, rank: 0 };
}

function changesIn(was: unknown, now: unknown, path: readonly string[]): string[] {
  if (isFields(was) && isFields(now)) {
    const names = new Set([...Object.keys(was), ...Object.keys(now)]);
    return [...names].flatMap((name) => changesIn(was[name], now[name], [...path, name]));
  }
  const text = JSON.stringify(now ?? null);
  return JSON.stringify(was ?? null) === text ? [] : [`${path.join(".")} ${text.replaceAll('"', "")}`];
}
