/** What players' own rules can say. They see only blocks that are face up in a battle, and so tell no secret. */

import type { Kind } from "../../engine/own/form.ts";
import { factsAbout, ruleForm, yes } from "../../engine/own/form-makers.ts";
import { strike } from "./base/hits.ts";
import { ROLES, TIMINGS, TYPES } from "./content/army.ts";
import { HEX_TERRAINS } from "./content/terrain.ts";
import { artifactOf, kindOf, labelOf } from "./model/blocks.ts";
import { openEvent } from "./model/events.ts";
import { frontLine, isFighter } from "./model/fighters.ts";
import { terrainAt } from "./model/land.ts";
import * as points from "./model/points.ts";
import type { Block, Fighter, War } from "./model/state.ts";

const { number, flag, name } = factsAbout<War, Block>();

/** In the order of `TIMINGS`. Names are matched without their punctuation, so "A+" must not be taken for one of these. */
const LETTERS = ["a-plus", "plain-a", "b-plus", "plain-b", "plain-c"];
const LETTER_NAMES = Object.fromEntries(TIMINGS.map((name, at) => [LETTERS[at], { name }]));

const block: Kind<War, Fighter> = {
  facts: {
    name: name("name", (war, block) => kindOf(war, block).name),
    role: name("role", (war, block) => kindOf(war, block).role, ROLES),
    type: name("type", (war, block) => kindOf(war, block).type, TYPES),
    letter: name("letter", (war, block) => LETTERS[kindOf(war, block).timing] ?? "", LETTER_NAMES),
    steps: number("number of steps", (_, { steps }) => steps),
    cost: number("cost per step", (war, block) => kindOf(war, block).cost),
    terrain: name("terrain", (war, { hex }) => terrainAt(war, hex), HEX_TERRAINS),
    "in-city": flag("in a city", (war, { hex }) => war.content.board.cityAt[hex] !== undefined),
    attacking: flag("attacking", (_, { fight }) => fight?.side === "attack"),
    artifact: name("artifact", (war, block) => artifactOf(war, block)?.name ?? ""),
  },
  effects: {
    hurt: {
      text: "{it} takes {n} hit{s}",
      amount: [1, 4],
      worth: -1,
      isQuiet: true,
      run: (war, block, { rule, amount }) => strike(war, block, amount, { rule, lethal: true }),
    },
    strengthen: {
      text: "{it} is strengthened",
      worth: 1,
      isQuiet: true,
      run(_war, { fight }) {
        fight.strengthened = true;
      },
    },
    retreat: {
      text: "{it} must retreat, if it can",
      worth: -1,
      isQuiet: true,
      run(war, block, { rule }) {
        if (!kindOf(war, block).isFort) block.fight.ordered ??= { rule, orElse: "stays" };
      },
    },
  },
};

const inBattle = {
  "combat-round": factsAbout<War, object>().number("combat round", ({ state }) => state.battle?.round ?? 0),
};

export const FORM = ruleForm<War, Block>(
  {
    piece: "block",
    distance: null,
    eventKind: openEvent,
    kinds: { block },
    pieces: {
      all: (war) =>
        war.state.blocks.filter(
          (block) => isFighter(block) && block.fight.tag !== null && !kindOf(war, block).isTreasure,
        ),
      nameOf: labelOf,
      seatOf: (_, { owner }) => owner,
      areFriends: (_, a, b) => a.fight?.side === b.fight?.side,
      areWithin: (_, a, b) => isFighter(a) && isFighter(b),
      powersOf: (war, block) => kindOf(war, block)["own-powers"],
      powersIn: ({ players }) => players.flatMap(({ army }) => army.kinds.map((kind) => kind["own-powers"])),
    },
  },
  ({ value, knack, moment }) => [
    value(points.firepower, "a block's firepower", [1, 6], {
      applies: (war, { block }) => kindOf(war, block).firepower > 0,
      facts: inBattle,
    }),
    value(points.strength, "the dice that a block rolls when it fires", [1, 12], { facts: inBattle }),
    value(points.move, "a block's move", [1, 6], {
      applies: (war, { block }) => kindOf(war, block).move > 0,
    }),
    knack(points.sparedReserve, "a block that would be a reserve fights at once", yes),
    moment(points.afterRound, "when a block has fought a combat round", {
      each: (war, { side }) => frontLine(war, side),
      facts: inBattle,
    }),
  ],
);
