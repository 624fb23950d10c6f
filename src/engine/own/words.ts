/**
 * What players can say in a rule of their own, for one game. It is plain data, from which come the reader of
 * their files, the menus in the browser, the rule's wording and the types that plugins are written against.
 */
import { must } from "../errors.ts";

export type Range = readonly [least: number, most: number];

/** Something that can be tested. `label` completes "its ...", or "it is ..." for a flag, or "it has ..." for a list. */
export interface FactWords {
  type: "number" | "flag" | "name" | "list";
  label: string;
  /** The names that it can be or have, each with its wording. Left out, any text will do. */
  choices?: Readonly<Record<string, string>>;
}

/** Something that can be done. In `text`, {it} is what it is done to, {n} the amount and {s} a plural's ending. */
export interface EffectWords {
  text: string;
  /** Left out, it takes no amount. */
  amount?: Range;
}

/** A kind of thing that fills a role: a figure, an attack. */
export interface KindWords {
  facts: Readonly<Record<string, FactWords>>;
  effects: Readonly<Record<string, EffectWords>>;
}

/** One of the game's hook points, as it is opened to players. */
export interface OccasionWords {
  id: string;
  /** A value is changed, a knack is granted, and at a moment things are done. */
  kind: "value" | "knack" | "moment";
  /** "a figure's attack", "a figure cannot be knocked back", "when a figure is about to be hit". */
  text: string;
  /** The kind of each. The first piece among them is the one that a rule is for, unless it names another. */
  roles: Readonly<Record<string, string>>;
  /** What can be tested that belongs to no role, such as the round. */
  facts: Readonly<Record<string, FactWords>>;
  /** The changes to a value, or the one amount that a knack takes. A moment's effects are its roles'. */
  effects: Readonly<Record<string, EffectWords>>;
  /** Effects that the game could not carry on from, here. */
  without: readonly string[];
  /** It is something that a player picks to do, so a rule need not say that they may. */
  isChosen?: true;
}

export interface Words {
  /** The kind of the game's pieces, which is also the word for one. */
  piece: string;
  /** The unit of distance between pieces, singular and plural. Null where pieces are simply together. */
  distance: readonly [one: string, many: string] | null;
  kinds: Readonly<Record<string, KindWords>>;
  occasions: readonly OccasionWords[];
}

/** A form's words alone, without the code and the figures that stand behind them. */
export function wordsOf({ piece, distance, kinds, occasions }: Words): Words {
  const each = <From, To>(all: Readonly<Record<string, From>>, make: (one: From) => To): Record<string, To> =>
    Object.fromEntries(Object.entries(all).map(([id, one]) => [id, make(one)]));
  const plain = ({ facts, effects }: KindWords): KindWords => ({
    facts: each(facts, ({ type, label, choices }) => ({ type, label, choices })),
    effects: each(effects, ({ text, amount }) => ({ text, amount })),
  });
  return {
    piece,
    distance,
    kinds: each(kinds, plain),
    occasions: occasions.map(({ id, kind, text, roles, without, isChosen, ...rest }) => ({
      id,
      kind,
      text,
      roles,
      ...plain(rest),
      without,
      isChosen,
    })),
  };
}

export function occasionOf<O extends OccasionWords>(
  { occasions }: { occasions: readonly O[] },
  id: string,
): O {
  return must(
    occasions.find((occasion) => occasion.id === id),
    `occasion "${id}"`,
  );
}

export function pieceRoles({ piece }: Words, { roles }: OccasionWords): string[] {
  return Object.keys(roles).filter((role) => roles[role] === piece);
}

export function kindOf<Kind>({ kinds }: { kinds: Readonly<Record<string, Kind>> }, kind?: string): Kind {
  return must(kinds[kind ?? ""], `kind "${kind}"`);
}

/** What can be tested of a role; or, for no role, of the occasion itself. */
export function factsOf(words: Words, occasion: OccasionWords, role: string | null): KindWords["facts"] {
  return role === null ? occasion.facts : kindOf(words, occasion.roles[role]).facts;
}

/** Everything that can be done on an occasion, each with the roles that it can be done to. */
export function effectsOn(
  words: Words,
  occasion: OccasionWords,
): Record<string, EffectWords & { roles: string[] }> {
  const found: ReturnType<typeof effectsOn> = {};
  for (const [id, effect] of Object.entries(occasion.effects)) found[id] = { ...effect, roles: [] };
  if (occasion.kind !== "moment") return found;
  for (const [role, kind] of Object.entries(occasion.roles)) {
    for (const [id, effect] of Object.entries(kindOf(words, kind).effects)) {
      if (!occasion.without.includes(id))
        found[id] = { ...effect, roles: [...(found[id]?.roles ?? []), role] };
    }
  }
  return found;
}
