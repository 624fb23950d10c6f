import type { EventKind } from "../events.ts";
import type { Context, MomentPoint, QueryPoint, Roles, ValuePoint } from "../points.ts";
import type { Hook, PointInfo } from "../rule.ts";
import type { Sentence } from "../sentence.ts";
import type { GameEvent, Table } from "../table.ts";
import { CHANGES } from "./arithmetic.ts";
import type { Cast, Fact, Form, Granting, Kind, Occasion, Offering, Pieces } from "./form.ts";
import { type Note, type RuleLinker, tellNote } from "./notes.ts";
import type { Range, Words } from "./words.ts";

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

/** The answer of a knack that is only ever had or not had. */
export const yes = (): true => true;
