import type { Procedure } from "./procedure.ts";
import { type Hook, type HookOptions, type PointInfo, STAGES, type Stage } from "./rule.ts";
import type { Call, Handler, PointHandlers, Rulebook } from "./rulebook.ts";
import type { Table } from "./table.ts";
import { type Explained, evaluate, type Part, type ValueLimits } from "./values.ts";

/** Somebody or something involved at a hook point. The type of a hook's context derives from its roles. */
export interface Role<Filler> {
  kind: string;
  /** Never set: it only carries the type. */
  filler?: [Filler];
  offered?: true;
}

export function role<Filler>(kind: string): Role<Filler> {
  return { kind };
}

/** A query's answer that a player is free to ignore. The option made from it names its rule when shown. */
export function offered<Filler>(kind: string): Role<Filler> {
  return { kind, offered: true };
}

export type Roles = Record<string, Role<unknown>>;
type Filler<R> = R extends Role<infer F> ? F : never;
type OptionalRoles<R extends Roles> = { [K in keyof R]: undefined extends Filler<R[K]> ? K : never }[keyof R];

export type Context<R extends Roles> = { [K in Exclude<keyof R, OptionalRoles<R>>]: Filler<R[K]> } & {
  [K in OptionalRoles<R>]?: Filler<R[K]>;
};

type Holder<R extends Roles, Piece> =
  | "always"
  | "anyone"
  | { [K in keyof R & string]: NonNullable<Filler<R[K]>> extends Piece ? K : never }[keyof R & string];

type MakeHook<T, Piece, R extends Roles, Result, Extra extends unknown[] = []> = <H extends Holder<R, Piece>>(
  holder: H,
  run: (
    table: T,
    context: Context<R>,
    self: H extends "always" ? undefined : Piece,
    ...extra: Extra
  ) => Result,
  options?: HookOptions,
) => Hook;

/**
 * A number that rules modify. `replace` and `clamp` hooks give the new value, the others an amount or a
 * factor; undefined leaves it alone.
 */
export type ValuePoint<T, Piece, R extends Roles> = PointInfo &
  Record<Stage, MakeHook<T, Piece, R, number | undefined, [current: number]>> & {
    of(table: T, base: number, context: Context<R>): number;
    explain(table: T, base: number, context: Context<R>): Explained;
  };

/** Something that rules may have an answer to: an action to offer, a reason to forbid. */
export interface QueryPoint<T, Piece, R extends Roles, Answer> extends PointInfo {
  give: MakeHook<T, Piece, R, Answer | undefined>;
  all(table: T, context: Context<R>): Answer[];
  first(table: T, context: Context<R>): Answer | undefined;
}

/** Something that happens, on which rules may act, ask and roll. */
export interface MomentPoint<T, Piece, R extends Roles> extends PointInfo {
  // biome-ignore lint/suspicious/noConfusingVoidType: a hook that neither asks nor rolls is a plain function.
  on: MakeHook<T, Piece, R, Procedure | void>;
  run(table: T, context: Context<R>): Procedure;
}

export interface PointMakers<T, Piece> {
  /** Every point made so far, for the game's own description. */
  points: PointInfo[];
  value<R extends Roles>(
    id: string,
    summary: string,
    roles: R,
    limits?: ValueLimits,
  ): ValuePoint<T, Piece, R>;
  query<R extends Roles, Answer>(
    id: string,
    summary: string,
    roles: R,
    answer: Role<Answer>,
  ): QueryPoint<T, Piece, R, Answer>;
  moment<R extends Roles>(id: string, summary: string, roles: R): MomentPoint<T, Piece, R>;
}

export type Repertoires = ReadonlyArray<readonly string[]>;

export interface Bearers<T, Piece> {
  /** Whom "anyone" hooks are looked up from. */
  pieces(table: T): readonly Piece[];
  /** The ids of the rules that a piece bears just now. */
  abilitiesOf(table: T, piece: Piece): readonly string[];
  /**
   * For a game whose pieces keep their places: all that each could ever bear, as the same list every time.
   * "Anyone" hooks then pass over the pieces that cannot bear them.
   */
  repertoires?(table: T): Repertoires;
}

type Run<Result> = (table: unknown, context: unknown, self: unknown) => Result | undefined;

/** A point, with its handlers under the rules that it was last consulted for. */
interface Site {
  point: PointInfo;
  rules: Rulebook | undefined;
  handlers: PointHandlers;
  /** The places of the pieces that could bear its "anyone" hooks. */
  candidates: { among: Repertoires; places: number[] } | undefined;
}

const NO_HANDLERS: PointHandlers = { always: [], held: [] };

/** The makers of one game's hook points. */
export function hookPoints<T extends Table, Piece>(bearers: Bearers<T, Piece>): PointMakers<T, Piece> {
  const points: PointInfo[] = [];

  function describe(point: PointInfo): Site {
    points.push(point);
    return { point, rules: undefined, handlers: NO_HANDLERS, candidates: undefined };
  }

  function hookMaker(point: PointInfo, stage?: Stage) {
    return (holder: string, run: unknown, options?: HookOptions): Hook => ({
      point,
      holder,
      stage,
      run,
      ...options,
    });
  }

  const { pieces, abilitiesOf, repertoires } = bearers;

  /** The hottest code in every game, so it allocates nothing unless some piece bears a rule that applies. */
  function callsAt(table: T, site: Site, context: object): readonly Call[] {
    if (site.rules !== table.rules) {
      site.rules = table.rules;
      site.candidates = undefined;
      site.handlers = table.rules.handlersAt(site.point) ?? NO_HANDLERS;
    }
    const { always, held } = site.handlers;
    let calls = always;
    for (let at = 0; at < held.length; at++) {
      const { holder, byAbility } = held[at] as PointHandlers["held"][number];
      if (holder === "anyone" && repertoires) {
        for (const place of candidatesAt(site, byAbility, repertoires(table))) {
          const self = pieces(table)[place] as Piece;
          calls = withBorne(calls, always, byAbility, abilitiesOf(table, self), self);
        }
      } else if (holder === "anyone") {
        for (const self of pieces(table))
          calls = withBorne(calls, always, byAbility, abilitiesOf(table, self), self);
      } else {
        const self = (context as Record<string, Piece | undefined>)[holder];
        if (self !== undefined) calls = withBorne(calls, always, byAbility, abilitiesOf(table, self), self);
      }
    }
    return calls;
  }

  return {
    points,

    value<R extends Roles>(id: string, summary: string, roles: R, limits: ValueLimits = {}) {
      const site = describe({ id, kind: "value", summary, roles });
      const { point } = site;
      const { floor = Number.NEGATIVE_INFINITY } = limits;
      const stages = Object.fromEntries(STAGES.map((stage) => [stage, hookMaker(point, stage)]));
      return {
        ...point,
        ...(stages as Record<Stage, ReturnType<typeof hookMaker>>),
        of(table: T, base: number, context: Context<R>) {
          const calls = callsAt(table, site, context);
          return calls.length === 0 ? Math.max(floor, base) : evaluate(calls, table, context, base, limits);
        },
        explain(table: T, base: number, context: Context<R>) {
          const parts: Part[] = [];
          const value = evaluate(callsAt(table, site, context), table, context, base, limits, parts);
          return { base, parts, value };
        },
      };
    },

    query<R extends Roles, Answer>(id: string, summary: string, roles: R, answer: Role<Answer>) {
      const site = describe({ id, kind: "query", summary, roles, offers: answer.offered });
      const { point } = site;
      return {
        ...point,
        give: hookMaker(point),
        all(table: T, context: Context<R>) {
          const answers: Answer[] = [];
          for (const { handler, self } of callsAt(table, site, context)) {
            const answer = (handler.run as Run<Answer>)(table, context, self);
            if (answer !== undefined) answers.push(answer);
          }
          return answers;
        },
        first(table: T, context: Context<R>) {
          for (const { handler, self } of callsAt(table, site, context)) {
            const answer = (handler.run as Run<Answer>)(table, context, self);
            if (answer !== undefined) return answer;
          }
          return undefined;
        },
      };
    },

    moment<R extends Roles>(id: string, summary: string, roles: R) {
      const site = describe({ id, kind: "moment", summary, roles });
      const { point } = site;
      return {
        ...point,
        on: hookMaker(point),
        *run(table: T, context: Context<R>): Procedure {
          for (const { handler, self } of callsAt(table, site, context)) {
            // A rule cannot trigger again within its own chain, nor for a piece that has just lost it.
            if (table.chain.includes(handler.rule)) continue;
            if (self !== undefined && !abilitiesOf(table, self as Piece).includes(handler.rule)) continue;
            table.chain.push(handler.rule);
            const procedure = (handler.run as Run<Procedure>)(table, context, self);
            if (procedure) yield* procedure;
            table.chain.pop();
          }
        },
      };
    },
  };
}

function candidatesAt(site: Site, byAbility: ReadonlyMap<string, unknown>, among: Repertoires): number[] {
  if (site.candidates?.among !== among) {
    const places = [...among.keys()].filter((place) =>
      among[place]?.some((ability) => byAbility.has(ability)),
    );
    site.candidates = { among, places };
  }
  return site.candidates.places;
}

/** Adds the calls that one piece's abilities bring. The list `always` is shared, and is copied first. */
function withBorne(
  calls: Call[],
  always: readonly Call[],
  byAbility: ReadonlyMap<string, Handler[]>,
  abilities: readonly string[],
  self: unknown,
): Call[] {
  let all = calls;
  for (let at = 0; at < abilities.length; at++) {
    const handlers = byAbility.get(abilities[at] as string);
    if (handlers === undefined) continue;
    if (all === always) all = all.slice();
    for (const handler of handlers) insertInOrder(all, { handler, self });
  }
  return all;
}

function insertInOrder(calls: Call[], call: Call): void {
  let at = calls.length;
  for (; at > 0 && (calls[at - 1] as Call).handler.order > call.handler.order; at--) {
    calls[at] = calls[at - 1] as Call;
  }
  calls[at] = call;
}
