/** What is timed. Each runs in a process of its own, since games that share one slow each other's code down. */
import { BOTS, type Bot, needsTrail } from "../../src/bots/bots.ts";
import { playOn, playOut } from "../../src/bots/play-out.ts";
import { must } from "../../src/engine/errors.ts";
import { copyData } from "../../src/engine/plain-data.ts";
import { Position, tableOn } from "../../src/engine/play/position.ts";
import { SHIPPED } from "../../src/formats/libraries.ts";
import type { Library } from "../../src/formats/library.ts";
import { readData } from "../../src/formats/reading/read.ts";
import { playBare } from "../skirmish/bare.ts";
import type { Ending } from "../skirmish/field.ts";
import { onOurEngine } from "../skirmish/ours.ts";
import { onPeer } from "../skirmish/peer.ts";
import { boxOf } from "../support/boxes.ts";
import { type Pace, steadyPaceOf } from "../support/measure.ts";
import { CROWD_RULES, CROWDS } from "./crowds.ts";

export const TOYS = {
  bare: () => playBare,
  ours: () => onOurEngine(),
  abilities: () => onOurEngine(60),
  peer: onPeer,
} satisfies Record<string, () => (seed: number) => Ending>;

export const CROWD_SIZES = [12, 120];

/** So that both crowds are timed over the same stretch of the game, whatever it takes to finish. */
const STEPS_A_FIGURE = 4;

function scenarioPace(library: Library, bot: Bot): Pace {
  const setup = library.scenario();
  const box = boxOf(library, setup);
  const [bots, trail] = [setup.seats.map(() => bot), needsTrail(box.game, [bot])];
  return steadyPaceOf(
    (seed) => playOut(new Position(box, box.game.start(box.content), { trail }), bots, seed).decisions,
  );
}

function crowdPace(library: Library, figures: number): Pace {
  const { game } = library;
  const { setup, arrange } = readData(must(CROWDS[game.id], "crowd")(figures), library.casePosition);
  const box = boxOf(library, { ...setup, rules: CROWD_RULES[game.id] });
  const table = tableOn(box, game.start(box.content));
  arrange(table);
  return steadyPaceOf((seed) => {
    let steps = 0;
    return playOn(
      new Position(box, copyData(table.state)),
      () => BOTS.random,
      seed,
      () => ++steps > STEPS_A_FIGURE * figures,
    );
  });
}

export const PACES = {
  async toy(name: string): Promise<Pace[]> {
    const play = TOYS[name as keyof typeof TOYS]();
    return [steadyPaceOf((seed) => play(seed).moves)];
  },
  /** Random play, and then greedy. */
  async scenario(id: string): Promise<Pace[]> {
    const library = await SHIPPED.open(id);
    return [BOTS.random, BOTS.greedy].map((bot) => scenarioPace(library, bot));
  },
  async crowds(id: string): Promise<Pace[]> {
    const library = await SHIPPED.open(id);
    // The larger first, so that any warming up that is left counts against it.
    return CROWD_SIZES.toReversed()
      .map((figures) => crowdPace(library, figures))
      .reverse();
  },
};
