/** What players' own rules put in the log, and what they ask. */
import { judge } from "../judgement.ts";
import { question } from "../question.ts";
import { type Phrase, type Sentence, say } from "../sentence.ts";
import type { GameEvent, Table } from "../table.ts";

/** It holds its words, so that a game can be read where the rule is unknown. */
export interface Note {
  name: string;
  words: Sentence;
}

export interface RuleLinker {
  rule(id: string, text?: string): Phrase;
}

export function tellNote({ rule, name, words }: GameEvent & Note, tell: RuleLinker): Sentence {
  return say`${tell.rule(rule, name)}: ${words}`;
}

interface OwnOption {
  key: string;
  label: string;
  /** Bots take the highest. */
  worth: number;
}

export const chooseOwn = question<Table, OwnOption, { rule: string; text: string; detail: string }>({
  id: "own-rule",
  inSight: true,
  key: ({ key }) => key,
  text: (_table, { text }) => text,
  detail: (_table, { detail }) => detail,
  show: (_table, { label }, { rule }) => ({ label, rule }),
});

export const ownRuleJudge = judge(
  chooseOwn,
  () =>
    ({ worth }) =>
      worth,
);
