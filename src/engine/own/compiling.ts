/** Turns a declarative rule into hooks, by looking each of its words up in the game's form. */

import { must } from "../errors.ts";
import { sum } from "../lists.ts";
import { slug } from "../names.ts";
import type { Procedure } from "../procedure.ts";
import type { Hook } from "../rule.ts";
import { say } from "../sentence.ts";
import type { Table } from "../table.ts";
import { isAround, momentHook, note, perform, rollFor, type Scene, seatOf } from "./acting.ts";
import { CHANGES, hookResult } from "./arithmetic.ts";
import type { Condition, Deed, Definition, Group, Test, Throw } from "./definition.ts";
import type { Cast, Fact, FactValue, Form, Occasion, WrittenPower } from "./form.ts";
import { chooseOwn } from "./notes.ts";
import { kindOf, occasionOf } from "./words.ts";

type Check<Thing> = (table: Table, thing: Thing) => boolean;

interface Compiling {
  id: string;
  /** For the player who is asked whether to use it. */
  summary: string;
  /** For a power: every place where a figure of this game has it written. */
  written?: ReadonlySet<WrittenPower>;
}

export function hooksOf(form: Form, definition: Definition, { id, summary, written }: Compiling): Hook[] {
  const occasion = occasionOf(form, definition.when);
  const { name, deeds, may } = definition;
  const checks: Array<Check<Cast>> = [
    (_, cast) => cast[definition.for] !== undefined,
    ...(written ? [bearing(form, definition, written)] : []),
    ...definition.conditions.map((condition) => conditionCheck(form, occasion, condition)),
  ];
  const holds: Check<Cast> = (table, cast) => checks.every((check) => check(table, cast));

  if (occasion.kind === "value") {
    return deeds.map(({ effect, amount }) => {
      const { stage, result } = must(CHANGES[effect], "change");
      return occasion.hook((table, context, _self, value) => {
        if (!occasion.casts(table, { ...context, value }).some((cast) => holds(table, cast)))
          return undefined;
        return hookResult(stage, value, result(value, Number(amount)), occasion.range);
      }, stage);
    });
  }
  if (occasion.kind === "knack") {
    const answer = occasion.grant?.({ rule: id, name, amount: Number(deeds[0]?.amount ?? 0) });
    return [
      occasion.hook((table, context) =>
        occasion.casts(table, context).some((cast) => holds(table, cast)) ? answer : undefined,
      ),
    ];
  }
  const rule = { id, name };
  const steps = (list: readonly Deed[]): Step[] => list.map((deed) => stepOf(form, occasion, deed));
  const plan = { roll: definition.roll, success: steps(deeds), failure: steps(definition.otherwise) };
  return [
    momentHook(occasion, rule, (table, cast) => {
      if (!holds(table, cast)) return undefined;
      const scene: Scene = { form, rule, table, cast, subject: cast[definition.for] };
      return {
        isOptional: may,
        worth: () => worthOf(scene, plan),
        *act(isAgreed) {
          if (may && !isAgreed && !(yield* agrees(scene, summary, worthOf(scene, plan)))) return;
          yield* carryOut(scene, plan);
        },
      };
    }),
  ];
}

function bearing(form: Form, definition: Definition, written: ReadonlySet<WrittenPower>): Check<Cast> {
  const { pieces } = form;
  const { reaches } = definition;
  const bears: Check<unknown> = (table, piece) =>
    pieces.powersOf(table, piece)?.some((power) => written.has(power)) ?? false;
  if (!reaches) return (table, cast) => bears(table, cast[definition.for]);
  const fits = testsCheck(form, reaches);
  return (table, { [definition.for]: piece }) =>
    fits(table, piece) &&
    pieces.all(table).some((bearer) => bears(table, bearer) && isAround(form, table, bearer, piece, reaches));
}

function conditionCheck(form: Form, occasion: Occasion, condition: Condition): Check<Cast> {
  const { role, fact, group } = condition;
  if (role === null) return factCheck(occasion.facts[fact], condition);
  const around = group && groupFinder(form, group);
  const check = factCheck(
    around
      ? { of: (table, piece) => around(table, piece).length }
      : kindOf(form, occasion.roles[role]).facts[fact],
    condition,
  );
  return (table, cast) => cast[role] !== undefined && check(table, cast[role]);
}

function factCheck<Thing>(fact: Pick<Fact<Table, Thing>, "of"> | undefined, test: Test): Check<Thing> {
  const { of } = must(fact, "fact");
  const passes = comparer(test);
  return (table, thing) => passes(of(table, thing));
}

function comparer({ comparison, value }: Test): (found: FactValue) => boolean {
  if (comparison === "at-least") return (found) => Number(found) >= Number(value);
  if (comparison === "at-most") return (found) => Number(found) <= Number(value);
  const wanted = comparison === "is";
  if (!Array.isArray(value)) return (found) => (found === value) === wanted;
  const names = value.map(slug);
  // Slugs are slow to make, and the same few names come up again and again.
  const verdicts = new Map<string, boolean>();
  const isNamed = (name: string): boolean =>
    verdicts.get(name) ?? must(verdicts.set(name, names.includes(slug(name))).get(name), "verdict");
  return (found) => (typeof found === "object" ? found.some(isNamed) : isNamed(String(found))) === wanted;
}

function testsCheck(form: Form, { tests }: Group): Check<unknown> {
  const checks = tests.map((test) => factCheck(kindOf(form, form.piece).facts[test.fact], test));
  return (table, piece) => checks.every((check) => check(table, piece));
}

function groupFinder(form: Form, group: Group): (table: Table, centre: unknown) => unknown[] {
  const fits = testsCheck(form, group);
  return (table, centre) =>
    form.pieces
      .all(table)
      .filter((piece) => fits(table, piece) && isAround(form, table, centre, piece, group));
}

interface Step {
  worth(scene: Scene, rolled: number): number;
  take(scene: Scene, rolled: number): Procedure;
}

interface Plan {
  roll: Throw | null;
  success: Step[];
  failure: Step[];
}

function stepOf(form: Form, occasion: Occasion, { effect: id, amount, to }: Deed): Step {
  const kind = typeof to === "string" ? must(occasion.roles[to], "role") : form.piece;
  const effect = must(kindOf(form, kind).effects[id], "effect");
  const around = typeof to === "object" && to !== null && groupFinder(form, to);
  const things = ({ table, subject, cast }: Scene): unknown[] =>
    around ? around(table, subject) : [cast[String(to)]].filter((thing) => thing !== undefined);
  const amountFor = (rolled: number): number => (amount === "roll" ? rolled : (amount ?? 1));
  return {
    worth(scene, rolled) {
      const isFriend = (thing: unknown): boolean =>
        kind !== form.piece ||
        thing === scene.subject ||
        form.pieces.areFriends(scene.table, scene.subject, thing);
      return effect.worth * amountFor(rolled) * sum(things(scene).map((thing) => (isFriend(thing) ? 1 : -1)));
    },
    *take(scene, rolled) {
      for (const thing of things(scene)) yield* perform(scene, kind, effect, thing, amountFor(rolled));
    },
  };
}

/** Roughly: it takes every total to be as likely as any other. */
function worthOf(scene: Scene, { roll, success, failure }: Plan): number {
  const { count = 1, sides = 1, least, most } = roll ?? {};
  const chance = ((most ?? count * sides) - (least ?? count) + 1) / (count * sides - count + 1);
  const worth = (steps: Step[]): number =>
    sum(steps.map((step) => step.worth(scene, (count * (sides + 1)) / 2)));
  return chance * worth(success) + (1 - chance) * worth(failure);
}

function* agrees(scene: Scene, detail: string, worth: number): Procedure<boolean> {
  const { form, table, subject, rule } = scene;
  const options = [
    { key: rule.id, label: `Use ${rule.name}`, worth },
    { key: rule.id === "skip" ? "decline" : "skip", label: "Skip", worth: 0.01 },
  ];
  const text = `Choose whether ${form.pieces.nameOf(table, subject)} uses ${rule.name}`;
  return (yield* chooseOwn.ask(seatOf(scene), options, { rule: rule.id, text, detail })) === options[0];
}

function* carryOut(scene: Scene, { roll, success, failure }: Plan): Procedure {
  let [steps, rolled] = [success, 0];
  if (roll) {
    const { count, sides, least, most } = roll;
    const { dice, total } = yield* rollFor(scene, count, sides, least ?? undefined);
    const works = total >= (least ?? total) && total <= (most ?? total);
    const modified = total === sum(dice) ? "" : `, making ${total}`;
    const verdict = (least ?? most) === null ? "" : works ? ", and succeeds" : ", and fails";
    note(
      scene,
      say`${scene.form.pieces.nameOf(scene.table, scene.subject)} rolls ${{ dice }}${modified}${verdict}.`,
    );
    [steps, rolled] = [works ? success : failure, total];
  }
  for (const step of steps) yield* step.take(scene, rolled);
}
