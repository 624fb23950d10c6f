import { InputError } from "../errors.ts";
import type { Random } from "../random.ts";
import type { KeptRoll } from "./record.ts";

export interface WantedRoll {
  for: string;
  count: number;
  sides: number;
}

/** Where dice that have not been rolled yet come from: `typed` in order, and then `random`. */
export interface NewDice {
  typed?: readonly number[];
  /** Null if people roll all their own. */
  random: Random | null;
}

/** People must roll real dice before the step can be taken. */
export class DiceWanted extends Error {
  readonly roll: WantedRoll;

  constructor(roll: WantedRoll) {
    super(`${roll.for} needs ${roll.count}d${roll.sides}.`);
    this.roll = roll;
  }
}

/** The dice of one entry. Whatever was rolled for a purpose before is used for it again, die by die. */
export class DiceTray {
  readonly used: KeptRoll[] = [];
  readonly #kept: KeptRoll[];
  readonly #typed: number[];
  readonly #random: Random | null;

  constructor(kept: readonly KeptRoll[], { typed = [], random }: NewDice) {
    this.#kept = kept.map((roll) => ({ ...roll, faces: [...roll.faces] }));
    this.#typed = [...typed];
    this.#random = random;
  }

  get spare(): KeptRoll[] {
    return this.#kept.filter(({ faces }) => faces.length > 0);
  }

  get typedLeft(): number {
    return this.#typed.length;
  }

  roll(wanted: WantedRoll): number[] {
    const { count, sides } = wanted;
    const faces: number[] = [];
    for (const kept of this.#kept) {
      if (kept.for === wanted.for && kept.sides === sides)
        faces.push(...kept.faces.splice(0, count - faces.length));
    }
    while (faces.length < count) faces.push(this.#newFace({ ...wanted, count: count - faces.length }));
    const wrong = faces.find((face) => face < 1 || face > sides);
    if (wrong !== undefined) throw new InputError(`${wanted.for}: a d${sides} has no face ${wrong}.`);
    if (count > 0) this.used.push({ for: wanted.for, sides, faces });
    return [...faces];
  }

  #newFace(wanted: WantedRoll): number {
    const typed = this.#typed.shift();
    if (typed !== undefined) return typed;
    if (!this.#random) throw new DiceWanted(wanted);
    return this.#random(wanted.sides) + 1;
  }
}
