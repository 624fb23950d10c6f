import { randomInt } from "node:crypto";
import type { Roll } from "../engine/procedure.ts";
import { hashText, type Random, rollWith, seededDice, stream } from "../engine/random.ts";
import type { GameRecord } from "../engine/record/record.ts";
import type { Seat } from "../engine/table.ts";

/** Where a server's dice and its bots' whims come from. */
export interface Chance {
  dice(record: GameRecord, roll: Roll): number[];
  botSeed(record: GameRecord, seat: Seat): number;
  /** For dice outside any game. Seeded, the same name gives the same dice. */
  random(name: string): Random;
}

const SECURE_CHANCE: Chance = {
  dice: (_record, roll) => rollWith((bound) => randomInt(bound), roll),
  botSeed: () => randomInt(2 ** 32),
  random: () => (bound) => randomInt(bound),
};

export function chanceFrom(seed: number | undefined): Chance {
  return seed === undefined ? SECURE_CHANCE : seededChance(seed);
}

/** It depends on the seed and the record alone, and so carries on the same after a restart. */
function seededChance(seed: number): Chance {
  return {
    random: (name) => stream(seed, name),
    dice({ entries }, roll) {
      const dice = seededDice(seed);
      for (const { cause } of entries) {
        if (cause.kind !== "roll" || cause.seat !== roll.seat || cause.purpose !== roll.purpose) continue;
        dice({ ...roll, count: cause.faces.length, sides: cause.sides });
      }
      return dice(roll);
    },
    botSeed({ entries }, seat) {
      // Its own answers only: how many another seat gave may be a secret.
      const answers = entries.filter(({ cause }) => cause.kind === "answer" && cause.seat === seat);
      return hashText(`${seed}/${seat}/${answers.length}`);
    },
  };
}
