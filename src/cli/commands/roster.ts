import { resolve, sep } from "node:path";
import * as z from "zod";
import { InputError } from "../../engine/errors.ts";
import { oneOf } from "../../engine/shelf.ts";
import { FileError } from "../../formats/files.ts";
import { readForce } from "../../formats/force-file.ts";
import { readSource } from "../../formats/read.ts";
import { checkVersion } from "../../formats/versioned.ts";
import { readYaml } from "../../formats/yaml/parse.ts";
import { type RuleOptions, readRules } from "../arguments.ts";
import { type Context, EXIT, type OutputOptions } from "../context.ts";
import { styled } from "../terminal.ts";

interface RosterOptions extends OutputOptions, RuleOptions {
  budget?: number;
}

export async function roster(context: Context, file: string, options: RosterOptions): Promise<number> {
  const { terminal, libraries } = context;
  const source = readYaml(file);
  const named = readSource(checkVersion(source), z.object({ game: oneOf("game", libraries.ids).optional() }));
  // A game's own content files say which game they are for by their folder.
  const id = named.game ?? libraries.ids.find((each) => resolve(file).split(sep).at(-3) === each);
  if (id === undefined) {
    throw new FileError(
      file,
      1,
      `The file must have a line "game:", with one of ${libraries.ids.join(", ")}.`,
    );
  }
  const library = await libraries.open(id);
  const { game } = library;
  if (!game.appraise) throw new InputError(`${game.name} has no prices for its forces.`);
  const force = readForce(library, source);
  const appraisal = game.appraise(force, await readRules(context, library, options), options.budget);
  const { cost, unit, budget, problems, warnings, items } = appraisal;
  const legal = problems.length === 0;

  if (options.json) {
    terminal.json({ legal, cost, problems, warnings, budget, items });
  } else {
    terminal.line(styled("bold", force.name));
    terminal.table(items.map((item) => [item.name, `${item.cost} ${unit}`]));
    for (const warning of warnings) terminal.line(styled("yellow", "warning: "), warning);
    for (const problem of problems) terminal.line(styled("red", "problem: "), problem);
    const total = `${cost}${budget === null ? "" : ` of ${budget}`} ${unit}: `;
    terminal.line(total, legal ? styled("green", "legal") : styled("red", "not legal"));
  }
  return legal ? EXIT.success : EXIT.checkFailed;
}
