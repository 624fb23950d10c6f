/** Choosing an attack's targets, and sharing its damage among those hit. */
import { numbersFrom } from "../../engine/numbers.ts";
import type { Procedure } from "../../engine/procedure.ts";
import { type Question, question } from "../../engine/question.ts";
import { counted, listed } from "../../engine/sentence.ts";
import type { Seat, Table } from "../../engine/table.ts";
import type { Explained } from "../../engine/values.ts";
import { always, type Named, type NameOf } from "./picking.ts";

/** The `data` of a target's option: what a player sees on pointing at it. */
export interface StrikePreview extends Record<"attack" | "defense" | "damage", Explained> {
  rule: string;
  kind: "close" | "range";
  /** The lowest total of 2d6 that hits. */
  needs: number;
  hindered: boolean;
  /** Damage in place of the damage value: 0 for an attack that deals none. */
  fixedDamage: number | null;
  penetrating: boolean;
  notes: Array<{ rule: string; text: string }>;
}

/** Why each of the figures that `judge` refuses is no target, by id. */
export function refusals<Figure extends Named>(
  figures: readonly Figure[],
  judge: (figure: Figure) => object | string,
): Record<string, string> {
  return Object.fromEntries(
    figures.flatMap((figure) => {
      const verdict = judge(figure);
      return typeof verdict === "string" ? [[figure.id, verdict]] : [];
    }),
  );
}

export interface Aiming<Figure, Strike, Aim> {
  figure: Figure;
  strike: Strike;
  chosen: readonly Aim[];
}

interface Sights<T, Figure, Aim, About> {
  nameOf: NameOf<T, Figure>;
  limit(table: T, aiming: About): number;
  preview(table: T, aiming: About, aim: Aim): StrikePreview;
  whyNot(table: T, aiming: About): Record<string, string>;
}

export function targetQuestion<
  T extends Table,
  Figure extends Named,
  Strike extends { kind: string },
  Aim extends { figure: Figure },
>(
  sights: Sights<T, Figure, Aim, Aiming<Figure, Strike, Aim>>,
): Question<T, Aim | "done", Aiming<Figure, Strike, Aim>> {
  const { nameOf, limit, preview, whyNot } = sights;
  return question({
    id: "target",
    key: (option) => (option === "done" ? option : option.figure.id),
    text: (table, { figure, chosen }) =>
      chosen.length === 0 ? `Choose a target for ${nameOf(table, figure)}` : "Add another target, or attack",
    detail(table, aiming) {
      const { strike, chosen } = aiming;
      if (chosen.length > 0) return `Aiming at ${listed(chosen.map((aim) => nameOf(table, aim.figure)))}`;
      const most = limit(table, aiming);
      return `A ${strike.kind} attack on ${most === 1 ? "one target" : `up to ${counted(most, "target")}`}`;
    },
    show: (table, option, aiming) =>
      option === "done"
        ? aiming.chosen.length > 0
          ? { label: "Attack", kind: "confirm" }
          : { label: "Attack nobody", kind: "decline" }
        : {
            label: nameOf(table, option.figure),
            kind: "target",
            piece: option.figure.id,
            data: preview(table, aiming, option),
          },
    subject: ({ figure }) => figure.id,
    whyNot,
    narrows: always,
    // A second attack is made on the same target, and no other target is added.
    assumed: (options, keys) =>
      options.find((option) => option !== "done" && keys.includes(option.figure.id)) ??
      options.find((option) => option === "done"),
  });
}

export interface Sharing<Attack, Target> {
  attack: Attack;
  target: Target;
  /** Those whose shares are still to be decided. */
  rest: readonly Target[];
  left: number;
}

export interface ShareQuestion<T, Attack, Target> extends Question<T, number, Sharing<Attack, Target>> {
  /** Gives each target's share, in their order. */
  shareOut(seat: Seat, attack: Attack, struck: readonly Target[], damage: number): Procedure<number[]>;
}

export function shareQuestion<T extends Table, Attack, Target extends { figure: Named }>(
  nameOf: NameOf<T, Target["figure"]>,
): ShareQuestion<T, Attack, Target> {
  const chooseShare = question<T, number, Sharing<Attack, Target>>({
    id: "share",
    key: String,
    text: (table, { target, left }) =>
      `How much of the ${left} damage goes to ${nameOf(table, target.figure)}?`,
    detail(table, { rest }) {
      const names = rest.map(({ figure }) => nameOf(table, figure));
      return `The rest goes to ${listed(names, "or")}`;
    },
    show: (_table, share) => ({ label: String(share) }),
    subject: ({ target }) => target.figure.id,
  });
  return {
    ...chooseShare,
    *shareOut(seat, attack, struck, damage) {
      const shares: number[] = [];
      let left = damage;
      for (const [at, target] of struck.slice(0, -1).entries()) {
        const amounts = numbersFrom(0, left);
        const share = yield* chooseShare.ask(seat, amounts, {
          attack,
          target,
          rest: struck.slice(at + 1),
          left,
        });
        shares.push(share);
        left -= share;
      }
      return [...shares, left];
    },
  };
}
