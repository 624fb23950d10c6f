import * as z from "zod";
import { parseWithin, shortText } from "../../engine/content/schemas.ts";
import { InputError } from "../../engine/errors.ts";
import { engage } from "./base/contests.ts";
import { cityTotal } from "./base/victory.ts";
import { hexNamed, linkNamed } from "./content/map.ts";
import type { Scenario } from "./content/scenario.ts";
import { mapFile } from "./files/map-file.ts";
import { artifactOf, blocksIn, kindOf, labelOf } from "./model/blocks.ts";
import { goldAt, hexName } from "./model/land.ts";
import type { Block, War } from "./model/state.ts";

const anything = z.unknown().optional();

/** A scenario, or the same with one map's fields in place of `maps`; and how far the game has come. */
const positionFields = z.strictObject({
  hexes: anything,
  cities: anything,
  roads: anything,
  sides: anything,
  maps: anything,
  terrain: anything,
  turns: anything,
  goal: anything,
  seats: z.unknown(),
  turn: z.int().min(1).default(1),
  phase: z.enum(["set-up", "initiative", "move", "combat", "income", "build", "reckoning"]).optional(),
  order: z.array(z.int().min(0)).optional(),
  markers: z.record(shortText, z.int().min(0)).default({}),
  /** "A1-B1": every block in A1 that can move has entered B1, in this order. */
  entered: z.array(shortText).default([]),
});

export function casePosition(
  scenario: z.ZodType<Scenario>,
): z.ZodType<{ setup: Scenario; arrange(war: War): void }> {
  return positionFields.transform((position, context) => {
    const { hexes, cities, roads, sides, terrain, turns, goal, seats } = position;
    const maps = position.maps ?? [[{ map: parseWithin(context, mapFile, { hexes, cities, roads, sides }) }]];
    if (context.issues.length > 0) return z.NEVER;
    const setup = parseWithin(context, scenario, { name: "Case", maps, terrain, turns, goal, seats });
    return { setup, arrange: (war: War) => arrange(war, position) };
  });
}

function arrange(war: War, { turn, phase, order, markers, entered }: z.infer<typeof positionFields>): void {
  const { state, content } = war;
  const { grid } = content.board;
  if (order && String([...order].sort()) !== String(content.seats))
    throw new InputError("order must name each seat once.");
  state.round = turn;
  state.phase = phase ?? (entered.length > 0 ? "combat" : "move");
  state.order = order ?? state.order;
  if (state.phase !== "set-up") for (const realm of state.realms) realm.purse = 0;
  for (const [name, gold] of Object.entries(markers)) state.gold[hexNamed(grid, name, [])] = gold;
  for (const written of entered) {
    const link = linkNamed(grid, written.split("-"), []);
    for (const block of blocksIn(war, link.from).filter((each) => !kindOf(war, each).isFort)) {
      const rival = blocksIn(war, link.to).find(({ owner }) => owner !== block.owner);
      if (!rival) throw new InputError(`${written} enters no enemy.`);
      engage(war, block, link, rival.owner);
      block.hex = link.to;
    }
  }
  if (state.joining) throw new InputError("A third army must enter by a move, so as to choose its side.");
}

export function facts(war: War): Record<string, unknown> {
  const { state, content } = war;
  const byHex = (fact: (hex: number) => unknown): Record<string, unknown> =>
    Object.fromEntries(content.board.grid.hexes.map((hex) => [hexName(war, hex), fact(hex)]));
  return {
    phase: state.phase,
    order: state.order,
    blocks: byHex((hex) => listing(war, blocksIn(war, hex))),
    markers: byHex((hex) => goldAt(war, hex)),
    cities: content.seats.map((seat) => cityTotal(war, seat)),
    out: content.seats.filter((seat) => state.realms[seat]?.out),
    marks: state.realms.map(({ marks }) =>
      Object.fromEntries(Object.entries(marks).map(([rule, hex]) => [rule, hexName(war, hex)])),
    ),
    battle: state.battle && hexName(war, state.battle.hex),
    "combat-round": state.battle?.round ?? null,
    reserves: listing(
      war,
      state.blocks.filter(({ fight }) => fight?.reserve),
    ),
  };
}

/** By seat and then alphabetically: "Goblin(2), Orc(2), Glader(1)". Null for none. */
function listing(war: War, blocks: readonly Block[]): string | null {
  const names = war.content.seats.flatMap((seat) =>
    blocks
      .filter(({ owner }) => owner === seat)
      .map((block) => [labelOf(war, block), artifactOf(war, block)?.name ?? []].flat().join(" with "))
      .sort(),
  );
  return names.join(", ") || null;
}
