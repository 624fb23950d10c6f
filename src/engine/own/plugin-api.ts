/**
 * All that the package exports. It imports nothing and holds no engine: a plugin describes its rules, and the
 * command that loads it hands them the table. So it does not matter which copy of the package a plugin finds.
 */

/**
 * For each game, the occasions on which a rule can have a say.
 * `houserules rules GAME --form` lists them.
 */
// biome-ignore lint/suspicious/noEmptyInterface: the build fills it in, from each game's hook points.
// biome-ignore lint/correctness/noUnusedVariables: likewise.
export interface Occasions<Settings> {}

/** Something that takes place at the table. Start it with `yield*`, in a generator function. */
export interface Happening<Result = void> {
  [Symbol.iterator](): Iterator<unknown, Result, unknown>;
}

export type Setting = { label: string } & (
  | { default: number; min: number; max: number }
  | { default: boolean }
  | { default: string; choices: readonly string[] }
);

type ValuesOf<Settings extends Record<string, Setting>> = {
  readonly [Name in keyof Settings]: Settings[Name]["default"] extends number
    ? number
    : Settings[Name]["default"] extends boolean
      ? boolean
      : string;
};

/** What a rule can see. */
export interface Table<Piece, Settings> {
  readonly settings: Settings;
  /** Those in play that everybody can see. */
  readonly pieces: readonly Piece[];
  /** Left out, `within` is any distance. */
  near(piece: Piece, side: "friend" | "friend-or-self" | "enemy" | "any", within?: number): Piece[];
  /** What this rule last remembered under this key, or 0. */
  recall(key: string): number;
}

/** What a rule can do at a moment, besides the game's own effects. */
export interface Acts {
  /** The total of dice such as "2d6", rolled by the player of the first piece involved. */
  roll(dice: `${number}d${number}`): Happening<number>;
  /** Has that player pick one of the answers. The greedy bot takes the first. */
  ask<Answer extends string>(question: string, answers: readonly Answer[]): Happening<Answer>;
  /** Writes a line in the log. */
  say(text: string): void;
  /** Keeps a number in the game itself, where saving, undo and the bots all see it. */
  remember(key: string, value: number): void;
}

export interface HouseRule<Game extends keyof Occasions<unknown>, Settings extends Record<string, Setting>> {
  game: Game;
  /** Its id is made from this: "Last Stand" is `last-stand`. */
  name: string;
  summary: string;
  settings?: Settings;
  when: Occasions<ValuesOf<Settings>>[Game];
}

/** Gives a rule its types. A plugin's default export is one of these, or a list of them. */
export function houseRule<
  Game extends keyof Occasions<unknown>,
  Settings extends Record<string, Setting> = Record<never, never>,
>(rule: HouseRule<Game, Settings>): HouseRule<Game, Settings> {
  return rule;
}
