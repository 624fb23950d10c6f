/** Every command, with its options. Its code loads only when it is run. */
import type { Command } from "commander";
import type { CAMPAIGN_COMMANDS } from "./commands/campaign.ts";
import type { Context } from "./context.ts";
import {
  databaseAddress,
  notBlank,
  repeated,
  seed,
  siteAddress,
  wholeNumber,
  withBotOptions,
  withData,
  withJson,
  withRuleOptions,
} from "./options.ts";

const DEFAULT_PORT = 4747;
const MOST_THREADS = 256;

type Perform = (command: (context: Context) => Promise<number>) => Promise<void>;

export function addCommands(program: Command, perform: Perform): void {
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
