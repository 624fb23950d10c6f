import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { InputError } from "../engine/errors.ts";
import type { Libraries } from "../formats/libraries.ts";
import { addCommands } from "./command-list.ts";
import { EXIT, showTrace } from "./context.ts";
import { addSharedOptions } from "./options.ts";
import { styled, type Terminal } from "./terminal.ts";

/** Runs a command line and gives its exit code. */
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

/** Commander's own default command would take a misspelt command for one of its arguments. */
function withDefaultCommand(args: readonly string[]): readonly string[] {
  const [first] = args;
  const namesNone =
    first === undefined || (first.startsWith("-") && !/^(-h|--help|-V|--version)$/.test(first));
  return namesNone ? ["serve", ...args] : args;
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
