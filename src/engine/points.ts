import type { Procedure } from "./procedure.ts";
import { type Hook, type HookOptions, type PointInfo, STAGES, type Stage } from "./rule.ts";
import type { Call } from "./rulebook.ts";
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

export interface Bearers<T, Piece> {
  /** Whom "anyone" hooks are looked up from. */
  pieces(table: T): readonly Piece[];
  /** The ids of the rules that a piece bears just now. */
  abilitiesOf(table: T, piece: Piece): readonly string[];
}

type Run<Result> = (table: unknown, context: unknown, self: unknown) => Result | undefined;

const NO_CALLS: readonly Call[] = [];

/** The makers of one game's hook points. */
export function hookPoints<T extends Table, Piece>(bearers: Bearers<T, Piece>): PointMakers<T, Piece> {
  const points: PointInfo[] = [];

  function describe(info: PointInfo): PointInfo {
    points.push(info);
    return info;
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

  function callsAt(table: T, point: PointInfo, context: object): readonly Call[] {
    const handlers = table.rules.handlersAt(point);
    if (!handlers) return NO_CALLS;
    let calls: Call[] | undefined;
    for (const { holder, byAbility } of handlers.held) {
      const pieces =
        holder === "anyone" ? bearers.pieces(table) : [(context as Record<string, Piece>)[holder]];
      for (const self of pieces) {
        if (self === undefined) continue;
        for (const ability of bearers.abilitiesOf(table, self)) {
          const held = byAbility.get(ability);
          if (!held) continue;
          calls ??= handlers.always.slice();
          for (const handler of held) insertInOrder(calls, { handler, self });
        }
      }
    }
    return calls ?? handlers.always;
  }

  return {
    points,

    value<R extends Roles>(id: string, summary: string, roles: R, limits: ValueLimits = {}) {
      const point = describe({ id, kind: "value", summary, roles });
      const stages = Object.fromEntries(STAGES.map((stage) => [stage, hookMaker(point, stage)]));
      return {
        ...point,
        ...(stages as Record<Stage, ReturnType<typeof hookMaker>>),
        of: (table: T, base: number, context: Context<R>) =>
          evaluate(callsAt(table, point, context), table, context, base, limits),
        explain(table: T, base: number, context: Context<R>) {
          const parts: Part[] = [];
          const value = evaluate(callsAt(table, point, context), table, context, base, limits, parts);
          return { base, parts, value };
        },
      };
    },

    query<R extends Roles, Answer>(id: string, summary: string, roles: R, answer: Role<Answer>) {
      const point = describe({ id, kind: "query", summary, roles, offers: answer.offered });
      return {
        ...point,
        give: hookMaker(point),
        all(table: T, context: Context<R>) {
          const answers: Answer[] = [];
          for (const { handler, self } of callsAt(table, point, context)) {
            const answer = (handler.run as Run<Answer>)(table, context, self);
            if (answer !== undefined) answers.push(answer);
          }
          return answers;
        },
        first(table: T, context: Context<R>) {
          for (const { handler, self } of callsAt(table, point, context)) {
            const answer = (handler.run as Run<Answer>)(table, context, self);
            if (answer !== undefined) return answer;
          }
          return undefined;
        },
      };
    },

    moment<R extends Roles>(id: string, summary: string, roles: R) {
      const point = describe({ id, kind: "moment", summary, roles });
      return {
        ...point,
        on: hookMaker(point),
        *run(table: T, context: Context<R>): Procedure {
          for (const { handler, self } of callsAt(table, point, context)) {
            // A rule cannot trigger again within its own chain, nor for a piece that has just lost it.
            if (table.chain.includes(handler.rule)) continue;
            if (self !== undefined && !bearers.abilitiesOf(table, self as Piece).includes(handler.rule))
              continue;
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

function insertInOrder(calls: Call[], call: Call): void {
  let at = calls.length;
  for (; at > 0 && (calls[at - 1] as Call).handler.order > call.handler.order; at--) {
    calls[at] = calls[at - 1] as Call;
  }
  calls[at] = call;
}
