/** The options that several commands share, and how their values are read. */
import { type Command, InvalidArgumentError } from "commander";
import { InputError } from "../engine/errors.ts";

export function withJson(command: Command): Command {
  return command.option("--json", "print one JSON value, for scripts");
}

export function withData(command: Command): Command {
  return command.option(
    "--data <dir>",
    "where your games and content are kept (default: your data folder)",
    notBlank,
  );
}

/** Any command may meet a user's own content, or a game that needs a plugin. */
export function addSharedOptions(command: Command): void {
  for (const inner of command.commands) addSharedOptions(inner);
  if (command.commands.length > 0) return;
  if (!command.options.some(({ long }) => long === "--data")) withData(command);
  command.option(
    "--plugin <file>",
    "run a module that adds rules; may be repeated",
    (file, earlier: string[] = []) => [...earlier, notBlank(file)],
  );
}

export function withBotOptions(command: Command): Command {
  return command
    .option(
      "--players <n>",
      "how many seats, where the scenario allows fewer (default: all)",
      wholeNumber(1000),
    )
    .option("--bots <a,b>", "who plays; the list repeats to fill the seats", "greedy")
    .option(
      "--iterations <n>",
      "how many lines of play a search bot tries for a decision",
      wholeNumber(1_000_000),
    );
}

export function withRuleOptions(command: Command): Command {
  return command
    .option("--rules <set>", "a rule set's id, or a rule-set file", notBlank)
    .option("--set <change>", "RULE=off or RULE.SETTING=VALUE; may be repeated", repeated);
}

export function repeated(typed: string, earlier: string[] = []): string[] {
  return [...earlier, typed];
}

export function wholeNumber(most: number, least = 0): (typed: string) => number {
  return (typed) => {
    if (/^\d+$/.test(typed.trim()) && Number(typed) >= least && Number(typed) <= most) return Number(typed);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export const seed = wholeNumber(Number.MAX_SAFE_INTEGER);

export function notBlank(typed: string): string {
  if (typed.trim() === "") throw new InvalidArgumentError("It must not be empty.");
  return typed;
}

export function siteAddress(typed: string): URL {
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url;
  throw new InvalidArgumentError("It must be like https://games.example.org, with no path.");
}

/** Commander's own refusal would print the address, password and all. */
export function databaseAddress(typed: string): string {
  if (/^postgres(ql)?:\/\//.test(typed)) return typed;
  throw new InputError("--database: It must be like postgres://user@host/database.");
}
