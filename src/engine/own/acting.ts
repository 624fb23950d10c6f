/** What declarative rules and plugins both do at the table. */

import { total } from "../dice.ts";
import { must } from "../errors.ts";
import type { Procedure } from "../procedure.ts";
import type { Hook } from "../rule.ts";
import { capitalised, type Sentence, say } from "../sentence.ts";
import type { Seat, Table } from "../table.ts";
import type { Group } from "./definition.ts";
import type { Cast, Effect, Form, Occasion, Rolled } from "./form.ts";
import { effectText } from "./wording.ts";

/** One rule, about to act. */
export interface Scene {
  form: Form;
  rule: { id: string; name: string };
  table: Table;
  cast: Cast;
  /** The piece that the rule is for. */
  subject: unknown;
}

export function seatOf({ form, table, subject }: Scene): Seat {
  return form.pieces.seatOf(table, subject);
}

export function note(scene: Scene, words: Sentence): void {
  const { form, table, rule } = scene;
  form.noted.emit(table, rule.id, seatOf(scene), { name: rule.name, words });
}

export function isAround(
  { pieces }: Form,
  table: Table,
  centre: unknown,
  piece: unknown,
  { side, within }: Omit<Group, "tests">,
): boolean {
  if (piece === centre) return side === "friend-or-self";
  if (side !== "any" && pieces.areFriends(table, centre, piece) === (side === "enemy")) return false;
  return pieces.areWithin(table, centre, piece, within ?? Number.POSITIVE_INFINITY);
}

export function* rollFor(scene: Scene, count: number, sides: number, needs?: number): Procedure<Rolled> {
  const { form, table, subject, rule } = scene;
  if (sides === 6 && form.pieces.rollD6)
    return yield* form.pieces.rollD6(table, subject, rule.id, count, needs);
  return yield* total(`${count}d${sides}`, { by: seatOf(scene), for: rule.id });
}

export function* perform(
  scene: Scene,
  kind: string,
  effect: Effect<Table, unknown>,
  thing: unknown,
  wanted: number,
): Procedure {
  const { form, table, rule, cast } = scene;
  const isPiece = kind === form.piece;
  if (thing === undefined || (isPiece && !form.pieces.all(table).includes(thing))) return;
  const [least, most] = effect.amount ?? [0, 0];
  if (effect.amount && wanted < least) return;
  const amount = Math.min(wanted, most);
  const it = isPiece ? form.pieces.nameOf(table, thing) : `the ${must(form.kinds[kind], "kind").noun}`;
  if (effect.isQuiet) note(scene, say`${capitalised(effectText(effect, it, amount))}.`);
  const procedure = effect.run(table, thing, {
    rule: rule.id,
    name: rule.name,
    amount,
    seat: seatOf(scene),
    cast,
  });
  if (procedure) yield* procedure;
}

/** What a rule would do at a moment, if it applies. */
export interface Response {
  isOptional: boolean;
  worth(): number;
  /** `isAgreed` says that its player has chosen it already. */
  act(isAgreed: boolean): Procedure;
}

export function momentHook(
  occasion: Occasion,
  { id, name }: Scene["rule"],
  respond: (table: Table, cast: Cast) => Response | undefined,
): Hook {
  const { offer } = occasion;
  if (offer) {
    return occasion.hook((table, context) => {
      const [cast] = occasion.casts(table, context);
      const response = cast && respond(table, cast);
      if (!response) return undefined;
      const { isOptional, worth, act } = response;
      return offer({ rule: id, name, isOptional, worth: worth(), resolve: () => act(true) }, cast);
    });
  }
  return occasion.hook(function* (table, context) {
    // Rules that set one another off could multiply without bound.
    if (table.chain.some((other) => other !== id && table.rules.isOwn(other))) return;
    for (const cast of occasion.casts(table, context)) {
      const response = respond(table, cast);
      if (response) yield* response.act(false);
    }
  });
}
