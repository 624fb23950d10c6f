/** How a game opens its hook points to players' own rules: its words, and the code behind each. */
import type { EventKind } from "../events.ts";
import type { Context, MomentPoint, QueryPoint, Roles, ValuePoint } from "../points.ts";
import type { Procedure } from "../procedure.ts";
import type { Hook, PointInfo, Stage } from "../rule.ts";
import type { Sentence } from "../sentence.ts";
import type { GameEvent, Seat, Table } from "../table.ts";
import { CHANGES } from "./arithmetic.ts";
import { type Note, type RuleLinker, tellNote } from "./notes.ts";
import type { EffectWords, FactWords, OccasionWords, Range, Words } from "./words.ts";

export type FactValue = number | boolean | string | readonly string[];

/** It reads the state alone and never a modified value, so no rule can come to depend on itself. */
export interface Fact<T, Thing> extends FactWords {
  of(table: T, thing: Thing): FactValue;
}

interface Granting {
  rule: string;
  name: string;
  amount: number;
}

export interface Doing extends Granting {
  seat: Seat;
  cast: Cast;
}

export interface Effect<T, Thing> extends EffectWords {
  /** To the piece that it is done to, or else to the one that the rule is for. Bots go by it. */
  worth: number;
  /** It emits no event of its own, so the log is given its text. */
  isQuiet?: true;
  // biome-ignore lint/suspicious/noConfusingVoidType: one that neither asks nor rolls is a plain function.
  run(table: T, thing: Thing, doing: Doing): Procedure | void;
}

export interface Kind<T, Thing> {
  /** What the form calls a role of this kind, if not what the hook point does. */
  noun?: string;
  facts: Record<string, Fact<T, Thing>>;
  effects: Record<string, Effect<T, Thing>>;
}

/** Who and what fills each role, this time. */
export type Cast = Readonly<Record<string, unknown>>;

export interface Offering extends Omit<Granting, "amount"> {
  isOptional: boolean;
  worth: number;
  resolve(): Procedure;
}

export interface Occasion extends OccasionWords {
  facts: Record<string, Fact<Table, Cast>>;
  /** What the game can bear of a value. */
  range: Range;
  /** None if the occasion does not apply, and one for each piece if it is about several. */
  casts(table: Table, context: Cast): Cast[];
  hook(run: (table: Table, context: Cast, self: unknown, value: number) => unknown, stage?: Stage): Hook;
  grant?(granting: Granting): unknown;
  /** For a moment that the game has as a query: what it does is put on offer. */
  offer?(offering: Offering, cast: Cast): unknown;
}

/** A figure's own power, as its file has it. */
export interface WrittenPower {
  name: string;
}

export interface Pieces<T extends Table, Piece> {
  /** Those that are in play and that everybody can see. */
  all(table: T): readonly Piece[];
  nameOf(table: T, piece: Piece): string;
  /** Who rolls and chooses for it. */
  seatOf(table: T, piece: Piece): Seat;
  areFriends(table: T, a: Piece, b: Piece): boolean;
  areWithin(table: T, a: Piece, b: Piece, distance: number): boolean;
  /** The same objects as are among `powersIn`. */
  powersOf(table: T, piece: Piece): readonly WrittenPower[] | undefined;
  powersIn(content: T["content"]): Array<readonly WrittenPower[] | undefined>;
  /** For a game in which rules have a say in every d6 that a piece rolls. */
  rollD6?(table: T, piece: Piece, rule: string, count: number, needs?: number): Procedure<Rolled>;
}

export interface Rolled {
  dice: number[];
  total: number;
}

export interface Form extends Words {
  kinds: Record<string, Kind<Table, unknown>>;
  occasions: readonly Occasion[];
  pieces: Pieces<Table, unknown>;
  noted: EventKind<Note>;
  /** Fields of its content that hold another game's figures, whose powers stay behind. */
  foreign: readonly string[];
}

export interface FormSpec<T extends Table, Piece> extends Pick<Words, "piece" | "distance"> {
  /** By the kind that the hook points give their roles. A role of any other kind is left out of the form. */
  kinds: Record<string, Kind<T, never>>;
  pieces: Pieces<T, Piece>;
  eventKind(type: string, tell: (event: GameEvent & Note, tell: RuleLinker) => Sentence): EventKind<Note>;
  /** What the form calls some roles of pieces, if not what the hook points do. */
  renamed?: Record<string, string>;
  foreign?: readonly string[];
}

interface Opening<T, Piece, R extends Roles> {
  /** If not the point's own. */
  id?: string;
  /** The role that a rule is for unless it says, if not the first. */
  about?: keyof R & string;
  applies?(table: T, context: Context<R>): boolean;
  /** For a point that is about a player: the pieces that it is then about, in the role named after their kind. */
  each?(table: T, context: Context<R>): readonly Piece[];
  /** Further roles, found from the point's own. */
  more?: Record<string, { kind: string; of(context: Context<R>): unknown }>;
  facts?: Record<string, Fact<T, Context<R>>>;
  without?: readonly string[];
}

export interface FormMakers<T, Piece> {
  value<R extends Roles>(
    point: ValuePoint<T, Piece, R>,
    text: string,
    range: Range,
    opening?: Opening<T, Piece, R>,
  ): Occasion;
  /** `amount` names the number that it takes, which is {n} in its text. */
  knack<R extends Roles, Answer>(
    point: QueryPoint<T, Piece, R, Answer>,
    text: string,
    grant: (granting: Granting) => NoInfer<Answer>,
    opening?: Opening<T, Piece, R> & { amount?: { name: string; range: Range } },
  ): Occasion;
  moment<R extends Roles>(
    point: MomentPoint<T, Piece, R>,
    text: string,
    opening?: Opening<T, Piece, R>,
  ): Occasion;
  offer<R extends Roles, Answer>(
    point: QueryPoint<T, Piece, R, Answer>,
    text: string,
    offer: (offering: Offering, context: Context<R>) => NoInfer<Answer>,
    opening?: Opening<T, Piece, R> & Pick<Occasion, "isChosen">,
  ): Occasion;
}

type AnyOpening = Opening<Table, unknown, Roles>;
type AnyPoint = PointInfo & Record<string, (holder: string, run: unknown) => Hook>;

const ROUND: Fact<Table, Cast> = { type: "number", label: "round", of: ({ state }) => state.round };
const SO_FAR: Fact<Table, Cast> = {
  type: "number",
  label: "value so far",
  of: (_, { value }) => value as number,
};

export function ruleForm<T extends Table, Piece>(
  { eventKind, foreign = [], renamed = {}, ...spec }: FormSpec<T, Piece>,
  occasions: (makers: FormMakers<T, Piece>) => Occasion[],
): Form {
  const { piece, kinds } = spec;

  function open(kind: Occasion["kind"], point: PointInfo, text: string, given: object = {}): Occasion {
    const { id = point.id, about, applies, each, more = {}, facts, without = [] } = given as AnyOpening;
    const derived = Object.entries(more);
    const first = each ? piece : about;
    const roles = Object.entries({ ...(first && { [first]: { kind: piece } }), ...point.roles, ...more })
      .filter(([, role]) => role.kind in kinds)
      .map(([own, { kind }]) => ({ own, kind, name: kinds[kind]?.noun ?? renamed[own] ?? own }));
    const aliases = roles.filter(({ own, name }) => own !== name);
    return {
      id,
      kind,
      text,
      roles: Object.fromEntries(roles.map(({ name, kind }) => [name, kind])),
      facts: { round: ROUND, ...(kind === "value" && { value: SO_FAR }), ...facts },
      effects: kind === "value" ? CHANGES : {},
      without,
      range: [0, 0],
      casts(table, context) {
        if (applies?.(table, context) === false) return [];
        const cast: Record<string, unknown> = { ...context };
        for (const [name, role] of derived) cast[name] = role.of(context);
        for (const { own, name } of aliases) cast[name] = cast[own];
        return each ? each(table, context).map((one) => ({ ...cast, [piece]: one })) : [cast];
      },
      hook: (run, stage) =>
        (point as AnyPoint)[stage ?? (point.kind === "query" ? "give" : "on")]?.("always", run) as Hook,
    };
  }

  const makers: FormMakers<T, Piece> = {
    value: (point, text, range, opening) => ({ ...open("value", point, text, opening), range }),
    knack(point, text, grant, opening) {
      const { amount } = opening ?? {};
      const effects = amount ? { [amount.name]: { text, amount: amount.range } } : {};
      return { ...open("knack", point, text, opening), effects, grant };
    },
    moment: (point, text, opening) => open("moment", point, text, opening),
    offer: (point, text, offer, opening) => ({
      ...open("moment", point, text, opening),
      offer: offer as Occasion["offer"],
      isChosen: opening?.isChosen,
    }),
  };
  return {
    ...(spec as unknown as Form),
    foreign,
    occasions: occasions(makers),
    noted: eventKind("own-rule", tellNote),
  };
}

/** The makers of facts about one kind of thing. */
export function factsAbout<T, Thing>(): {
  number(label: string, of: (table: T, thing: Thing) => number): Fact<T, Thing>;
  flag(label: string, of: (table: T, thing: Thing) => boolean): Fact<T, Thing>;
  name(label: string, of: (table: T, thing: Thing) => string, choices?: Choices): Fact<T, Thing>;
  list(label: string, of: (table: T, thing: Thing) => readonly string[], choices?: Choices): Fact<T, Thing>;
} {
  return {
    number: (label, of) => ({ type: "number", label, of }),
    flag: (label, of) => ({ type: "flag", label, of }),
    name: (label, of, choices) => ({ type: "name", label, of, choices: choices && worded(choices) }),
    list: (label, of, choices) => ({ type: "list", label, of, choices: choices && worded(choices) }),
  };
}

/** Plain words, or a table of things that have names. */
type Choices = readonly string[] | Readonly<Record<string, { name: string }>>;

function worded(choices: Choices): Record<string, string> {
  return Object.fromEntries(
    Object.entries(choices).map(([id, each]) => (typeof each === "string" ? [each, each] : [id, each.name])),
  );
}
