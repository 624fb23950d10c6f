import { BOT_IDS, type BotId, botOf } from "../../bots/bots.ts";
import { playOut } from "../../bots/play-out.ts";
import { InputError, must } from "../../engine/errors.ts";
import { requireName } from "../../engine/names.ts";
import { Match } from "../../engine/record/match.ts";
import { logOf, writeSavedGame } from "../../formats/saves/saved-file.ts";
import { inOption, type RuleOptions, readRules, readTable } from "../arguments.ts";
import { type Context, EXIT, type OutputOptions } from "../context.ts";
import { printGame, resultOf } from "../game-log.ts";
import { styled } from "../terminal.ts";

interface PlayOptions extends OutputOptions, RuleOptions {
  players?: number;
  bots: string;
  iterations?: number;
  seed?: number;
  save?: string;
}

/** Small enough to read out to a friend. */
const SEEDS = 1_000_000;

export async function play(context: Context, table: string, options: PlayOptions): Promise<number> {
  const { terminal } = context;
  const { library, setup } = await readTable(context, table, options.players);
  const bots = inOption("--bots", () => seatBots(options.bots, setup.seats.length));
  const rules = await readRules(context, library, options, setup.rules);
  const { seed = Math.floor(Math.random() * SEEDS), iterations } = options;

  const { position, record } = Match.start(library.game, setup, rules);
  playOut(
    position,
    bots.map((id) => botOf(id, iterations === undefined ? undefined : { iterations })),
    seed,
  );

  if (options.save !== undefined) writeSavedGame(options.save, record);
  if (options.json) {
    terminal.json({ ...resultOf(record), seed });
  } else {
    printGame(terminal, library.game, record, logOf(library.game, record), bots);
    terminal.line(styled("dim", `--seed ${seed} plays this game again.`));
  }
  return EXIT.success;
}

function seatBots(typed: string, seats: number): BotId[] {
  const bots = typed.split(",").map((name) => requireName("bot", name.trim(), BOT_IDS));
  if (bots.length > seats) throw new InputError(`There are ${bots.length} bots for ${seats} seats.`);
  return Array.from({ length: seats }, (_, seat) => must(bots[seat % bots.length], "bot"));
}
