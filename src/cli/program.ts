import { Command, CommanderError, InvalidArgumentError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { InputError } from "../engine/errors.ts";
import type { Libraries } from "../formats/libraries.ts";
import type { CAMPAIGN_COMMANDS } from "./commands/campaign.ts";
import { type Context, EXIT, showTrace } from "./context.ts";
import { styled, type Terminal } from "./terminal.ts";

const DEFAULT_PORT = 4747;
const MOST_THREADS = 256;

/** Runs a command line and gives its exit code. Each command's code loads only when it is run. */
export async function run(
  args: readonly string[],
  terminal: Terminal,
  libraries?: Libraries,
): Promise<number> {
  let code: number = EXIT.success;
  const program = new Command("houserules")
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride()
    .configureOutput({
      writeOut: byLine((line) => terminal.line(line)),
      writeErr: byLine((line) => terminal.aside(line)),
    });
  let shared: { data?: string; plugin?: string[]; rules?: string } = {};
  program.hook("preAction", (_program, command) => {
    shared = command.opts();
  });
  addCommands(program, async (command) => {
    const { data, plugin, rules } = shared;
    if (plugin) await (await import("../formats/plugins.ts")).usePlugins(plugin);
    const shipped = libraries ?? (await import("../formats/libraries.ts")).SHIPPED;
    const { ContentReader, withContent } = await import("../store/content-reader.ts");
    const reader = new ContentReader(data);
    const stocked = withContent(shipped, reader);
    const known = rules ? (await import("./own-rules.ts")).withRulesOf(rules, stocked) : stocked;
    code = await command({ terminal, libraries: known }).finally(() => reader.close());
  });
  addSharedOptions(program);
  try {
    await program.parseAsync(withDefaultCommand(args), { from: "user" });
    return code;
  } catch (error) {
    return report(terminal, error);
  }
}

type Perform = (command: (context: Context) => Promise<number>) => Promise<void>;

function addCommands(program: Command, perform: Perform): void {
  const command = (usage: string, description: string): Command =>
    withJson(program.command(usage).description(description));

  withData(command("serve", "serve the app and print its address (the default)"))
    .option("--port <n>", "the port; 0 picks a free one", wholeNumber(65_535), DEFAULT_PORT)
    .option("--host <host>", "the address to listen on (default: this computer alone)", notBlank)
    .option("--url <url>", "the address that players use, behind a proxy or a router", siteAddress)
    .option("--seed <n>", "make dice and bots repeatable", seed)
    .action((options) =>
      perform(async (context) => (await import("./commands/serve.ts")).serve(context, options)),
    );

  command("backup <file>", "copy all that is kept to a file, even while a server runs").action(
    (file, options) =>
      perform(async (context) => (await import("./commands/backup.ts")).backup(context, file, options)),
  );

  command("restore <file>", "put a backup in place of all that is kept").action((file, options) =>
    perform(async (context) => (await import("./commands/backup.ts")).restore(context, file, options)),
  );

  command("games", "list the games, with their scenarios and rule sets").action((options) =>
    perform(async (context) => (await import("./commands/games.ts")).games(context, options)),
  );

  withRuleOptions(command("rules <game>", "list a game's rules and abilities, with their settings"))
    .option("--form", "list instead what a rule of your own can say")
    .action((game, options) =>
      perform(async (context) => (await import("./commands/rules.ts")).rules(context, game, options)),
    );

  withBotOptions(
    withRuleOptions(command("play <table>", "have bots play GAME, GAME/SCENARIO or a scenario file")),
  )
    .option("--seed <n>", "the same seed gives the same game", seed)
    .option("--save <file>", "save the game", notBlank)
    .action((table, options) =>
      perform(async (context) => (await import("./commands/play.ts")).play(context, table, options)),
    );

  command("replay <file>", "print a saved game").action((file, options) =>
    perform(async (context) => (await import("./commands/replay.ts")).replay(context, file, options)),
  );

  withRuleOptions(command("odds <case>", "print the odds of the last action in a case file"))
    .option("--case <name>", "which case: its number, or part of its name (default: the first)", notBlank)
    .option(
      "--effort <n>",
      "work this many times as hard before resorting to an estimate",
      wholeNumber(200, 1),
    )
    .action((file, options) =>
      perform(async (context) => (await import("./commands/odds.ts")).odds(context, file, options)),
    );

  withRuleOptions(command("check <path...>", "run case files, or folders of them")).action((paths, options) =>
    perform(async (context) => (await import("./commands/check.ts")).check(context, paths, options)),
  );

  command("import <file...>", "read figures or forces into your collection; the format is detected")
    .option("--game <game>", "for a file that does not say which game it is for", notBlank)
    .action((files, options) =>
      perform(async (context) =>
        (await import("./commands/collection.ts")).importFiles(context, files, options),
      ),
    );

  command("export <game> <file>", "write your figures to a spreadsheet, as CSV")
    .option("--all", "the shipped figures too")
    .action((game, file, options) =>
      perform(async (context) =>
        (await import("./commands/collection.ts")).exportFigures(context, game, file, options),
      ),
    );

  withRuleOptions(command("roster <file>", "price a force and check it"))
    .option("--budget <n>", "the most that it may cost (default: the game's usual)", wholeNumber(1_000_000))
    .action((file, options) =>
      perform(async (context) => (await import("./commands/roster.ts")).roster(context, file, options)),
    );

  addLabCommands(command, perform);
  addCampaignCommands(program.command("campaign").description("create, show and advance campaigns"), perform);
}

function addLabCommands(command: (usage: string, description: string) => Command, perform: Perform): void {
  const database = "a PostgreSQL database through which machines share the games";
  withBotOptions(
    withRuleOptions(command("lab <table>", "have bots play many games, and find what a change does")),
  )
    .option("--games <n>", "for the baseline, and for each variation", wholeNumber(100_000_000, 1), 200)
    .option(
      "--vary <change>",
      "RULE=off, RULE.SETTING=A,B, rules=SET or force.SEAT=FORCE; may be repeated",
      repeated,
    )
    .option("--each-off", "also turn off each house rule in turn")
    .option("--forces <a,b>", "the baseline's forces, by seat; a blank keeps the table's own")
    .option("--rotate", "move the forces through the seats, to tell the two apart")
    .option("--seed <n>", "the same seed gives the same results", seed)
    .option("--workers <n>", "threads on this machine (default: one a core)", wholeNumber(MOST_THREADS))
    .option("--database <url>", database, databaseAddress)
    .option("--report <file>", "write an HTML report with charts", notBlank)
    .option("--csv <file>", "write the results as CSV", notBlank)
    .option("--samples <dir>", "save sample games, and any that threw", notBlank)
    .action((table, options) =>
      perform(async (context) => (await import("./commands/lab.ts")).lab(context, table, options)),
    );

  command("worker", "play the games that `lab --database` queues")
    .requiredOption("--database <url>", database, databaseAddress)
    .option("--workers <n>", "threads (default: one a core)", wholeNumber(MOST_THREADS, 1))
    .action((options) =>
      perform(async (context) => (await import("./commands/worker.ts")).worker(context, options)),
    );
}

function addCampaignCommands(campaign: Command, perform: Perform): void {
  const command = (name: keyof typeof CAMPAIGN_COMMANDS, usage: string, description: string): Command => {
    const made = withJson(campaign.command(`${name} ${usage}`.trim()).description(description));
    return withData(made).action(() =>
      perform(async (context) => {
        const commands = (await import("./commands/campaign.ts")).CAMPAIGN_COMMANDS;
        return commands[name](context, made.args, made.opts() as never);
      }),
    );
  };
  const rolling = (made: Command): Command => made.option("--seed <n>", "make dice repeatable", seed);

  command("list", "", "list the campaigns");
  withRuleOptions(
    command("create", "<game> <name> [force...]", "start a campaign; a force is a file or a name"),
  );
  command(
    "show",
    "<campaign> [member]",
    "print the standings and the ledger, or one member's roster and history",
  );
  command("join", "<campaign> <force>", "add a force to a campaign");
  rolling(
    command("advance", "<campaign> <file>", "take the steps in a file: results, purchases, rule changes"),
  );
  rolling(
    command("correct", "<campaign> <entry> [file]", "rewrite an entry, and work out again what follows"),
  )
    .option("--strike", "let the entry count for nothing")
    .option("--restore", "let a struck entry count again")
    .option("--note <text>", "say why");
  command("export", "<campaign> <file>", "write a campaign to a file");
  command("import", "<file>", "read an exported campaign, as a new one");
}

function withJson(command: Command): Command {
  return command.option("--json", "print one JSON value, for scripts");
}

function withData(command: Command): Command {
  return command.option(
    "--data <dir>",
    "where your games and content are kept (default: your data folder)",
    notBlank,
  );
}

/** Any command may meet a user's own content, or a game that needs a plugin. */
function addSharedOptions(command: Command): void {
  for (const inner of command.commands) addSharedOptions(inner);
  if (command.commands.length > 0) return;
  if (!command.options.some(({ long }) => long === "--data")) withData(command);
  command.option(
    "--plugin <file>",
    "run a module that adds rules; may be repeated",
    (file, earlier: string[] = []) => [...earlier, notBlank(file)],
  );
}

function withBotOptions(command: Command): Command {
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

function withRuleOptions(command: Command): Command {
  return command
    .option("--rules <set>", "a rule set's id, or a rule-set file", notBlank)
    .option("--set <change>", "RULE=off or RULE.SETTING=VALUE; may be repeated", repeated);
}

/** Commander's own default command would take a misspelt command for one of its arguments. */
function withDefaultCommand(args: readonly string[]): readonly string[] {
  const [first] = args;
  const namesNone =
    first === undefined || (first.startsWith("-") && !/^(-h|--help|-V|--version)$/.test(first));
  return namesNone ? ["serve", ...args] : args;
}

function repeated(typed: string, earlier: string[] = []): string[] {
  return [...earlier, typed];
}

function wholeNumber(most: number, least = 0): (typed: string) => number {
  return (typed) => {
    if (/^\d+$/.test(typed.trim()) && Number(typed) >= least && Number(typed) <= most) return Number(typed);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

const seed = wholeNumber(Number.MAX_SAFE_INTEGER);

function notBlank(typed: string): string {
  if (typed.trim() === "") throw new InvalidArgumentError("It must not be empty.");
  return typed;
}

function siteAddress(typed: string): URL {
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url;
  throw new InvalidArgumentError("It must be like https://games.example.org, with no path.");
}

/** Commander's own refusal would print the address, password and all. */
function databaseAddress(typed: string): string {
  if (/^postgres(ql)?:\/\//.test(typed)) return typed;
  throw new InputError("--database: It must be like postgres://user@host/database.");
}

function byLine(write: (line: string) => void): (text: string) => void {
  return (text) => {
    for (const line of text.trimEnd().split("\n")) write(line);
  };
}

function report(terminal: Terminal, error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.success : EXIT.unusableInput;
  if (error instanceof InputError) {
    terminal.aside(styled("red", "error: "), error.message);
    return EXIT.unusableInput;
  }
  terminal.aside(styled("red", "error: "), `Houserules itself went wrong (${String(error)}).`);
  terminal.aside("Please report this. HOUSERULES_DEBUG=1 shows where it happened.");
  showTrace(terminal, error);
  return EXIT.ownFault;
}
