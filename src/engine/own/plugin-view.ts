/** What a plugin's function is handed: facts and effects under the names that the form gives them, and no state. */
import { must } from "../errors.ts";
import { slug } from "../names.ts";
import type { Procedure } from "../procedure.ts";
import { say } from "../sentence.ts";
import type { SettingValue } from "../settings.ts";
import { memory, type Table } from "../table.ts";
import { isAround, note, perform, rollFor, type Scene, seatOf } from "./acting.ts";
import type { Form, Kind, Occasion } from "./form.ts";
import { chooseOwn } from "./notes.ts";
import type * as Api from "./plugin-api.ts";
import { effectsOn, kindOf } from "./words.ts";

export function camelCase(id: string): string {
  return id.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
}

const SOURCE = Symbol("source");

interface Face {
  [SOURCE]: { table: Table; kind: string; thing: unknown };
}

const prototypes = new WeakMap<Kind<Table, unknown>, object>();

/** Facts are getters, so that a rule pays for those that it reads, and sees what its effects have changed. */
function prototypeOf(form: Form, kind: string): object {
  const known = prototypes.get(kindOf(form, kind));
  if (known) return known;
  const readers = Object.entries(kindOf(form, kind).facts).map(
    ([id, { of }]) => [camelCase(id), of] as const,
  );
  if (kind === form.piece) readers.push(["label", form.pieces.nameOf], ["seat", form.pieces.seatOf]);
  const prototype = {};
  for (const [name, read] of readers) {
    Object.defineProperty(prototype, name, {
      enumerable: true,
      get(this: Face) {
        const value = read(this[SOURCE].table, this[SOURCE].thing);
        return typeof value === "object" ? [...value] : value;
      },
    });
  }
  prototypes.set(kindOf(form, kind), prototype);
  return prototype;
}

export class PluginView {
  readonly #scene: Scene;
  readonly #occasion: Occasion;
  readonly #settings: Record<string, SettingValue>;
  readonly #faces = new Map<unknown, Face>();
  readonly #unstarted = new Set<{ name: string }>();

  constructor(scene: Scene, occasion: Occasion, settings: Record<string, SettingValue>) {
    this.#scene = scene;
    this.#occasion = occasion;
    this.#settings = settings;
  }

  /** Who is involved, and the facts of the occasion. */
  get now(): object {
    const { table, cast } = this.#scene;
    const now: Record<string, unknown> = {};
    for (const [id, { of }] of Object.entries(this.#occasion.facts)) now[camelCase(id)] = of(table, cast);
    for (const [role, kind] of Object.entries(this.#occasion.roles))
      now[role] = cast[role] === undefined ? undefined : this.#faceOf(kind, cast[role]);
    return now;
  }

  get seen(): Api.Table<Face, unknown> {
    const { form, table } = this.#scene;
    const facesOf = (pieces: readonly unknown[]): Face[] =>
      pieces.map((piece) => this.#faceOf(form.piece, piece));
    return {
      settings: this.#settings,
      get pieces() {
        return facesOf(form.pieces.all(table));
      },
      near: (face, side, within) => {
        const centre = this.#thingOf(face, [form.piece]).thing;
        const group = { side, within: within ?? null };
        return facesOf(form.pieces.all(table).filter((piece) => isAround(form, table, centre, piece, group)));
      },
      recall: (key) => this.#kept.get(key) ?? 0,
    };
  }

  get acting(): object {
    const scene = this.#scene;
    const acts: Api.Acts = {
      roll: (dice) => this.#watched("roll", () => this.#roll(dice)),
      ask: (text, answers) => this.#watched("ask", () => this.#ask(text, answers)),
      say: (text) => note(scene, say`${String(text)}`),
      remember: (key, value) => {
        if (!Number.isFinite(value)) throw new Error("Only a number can be remembered.");
        this.#memory.write(scene.table.state, [...this.#kept.set(String(key), value)]);
      },
    };
    const effects = Object.entries(effectsOn(scene.form, this.#occasion)).map(([id, { roles }]) => [
      camelCase(id),
      (face: Face, amount = 1) => {
        const { kind, thing } = this.#thingOf(
          face,
          roles.map((role) => this.#occasion.roles[role]),
        );
        if (!Number.isInteger(amount))
          throw new Error(`${camelCase(id)} needs a whole number, not ${amount}.`);
        const effect = must(kindOf(scene.form, kind).effects[id], "effect");
        return this.#watched(camelCase(id), () => perform(scene, kind, effect, thing, amount));
      },
    ]);
    return Object.assign(this.seen, acts, Object.fromEntries(effects));
  }

  /** Passes on the rolls and questions of a plugin's generator, and nothing else that it may yield. */
  *checked(happening: Api.Happening): Procedure {
    if (typeof happening[Symbol.iterator] !== "function") return;
    const procedure = happening[Symbol.iterator]() as Procedure;
    for (let step = procedure.next(); !step.done; step = procedure.next(yield step.value)) {
      if (!["roll", "prompt", "offer"].includes(step.value?.kind))
        throw new Error("Start each thing with yield*, and not yield.");
    }
  }

  /** A forgotten `yield*` passes the type check, and would otherwise do nothing in silence. */
  checkAllWasStarted(): void {
    for (const { name } of this.#unstarted)
      throw new Error(`${name}() does nothing without yield* before it.`);
  }

  get #memory(): ReturnType<typeof memory<Array<[string, number]>>> {
    return memory(`plugin/${this.#scene.rule.id}`);
  }

  get #kept(): Map<string, number> {
    return new Map(this.#memory.read(this.#scene.table.state));
  }

  #faceOf(kind: string, thing: unknown): Face {
    const { form, table } = this.#scene;
    const face: Face = this.#faces.get(thing) ?? Object.create(prototypeOf(form, kind));
    face[SOURCE] = { table, kind, thing };
    this.#faces.set(thing, face);
    return face;
  }

  #thingOf(face: Face | undefined, kinds: ReadonlyArray<string | undefined>): Face[typeof SOURCE] {
    const source = face?.[SOURCE];
    if (source?.table === this.#scene.table && kinds.includes(source.kind)) return source;
    throw new Error(`It must be given a ${kinds[0]} from this table.`);
  }

  #watched<Result>(name: string, start: () => Procedure<Result>): Api.Happening<Result> {
    const call = { name };
    this.#unstarted.add(call);
    return {
      [Symbol.iterator]: () => {
        this.#unstarted.delete(call);
        return start();
      },
    };
  }

  *#roll(dice: string): Procedure<number> {
    const [, count, sides] = /^([1-9]\d?)d([1-9]\d?|100)$/.exec(dice) ?? [];
    if (!sides) throw new Error(`"${dice}" is not dice such as 1d6.`);
    const { form, table, subject } = this.#scene;
    const { dice: faces, total } = yield* rollFor(this.#scene, Number(count), Number(sides));
    note(this.#scene, say`${form.pieces.nameOf(table, subject)} rolls ${{ dice: faces }}.`);
    return total;
  }

  *#ask<Answer extends string>(text: string, answers: readonly Answer[]): Procedure<Answer> {
    const options = answers.map((label, at) => ({ key: slug(label), label, worth: -at }));
    const keys = new Set(options.map(({ key }) => key));
    if (options.length === 0 || keys.has("") || keys.size < options.length)
      throw new Error("A question needs answers, each with a name of its own.");
    const { id, name } = this.#scene.rule;
    return (yield* chooseOwn.ask(seatOf(this.#scene), options, { rule: id, text, detail: name }))
      .label as Answer;
  }
}
