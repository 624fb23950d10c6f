import { slug } from "../../engine/names.ts";
import type { Entry } from "../../server/collection/protocol.ts";

type Searched = Pick<Entry, "id" | "name" | "set" | "tags" | "words">;

/**
 * Each word typed must begin a word of the figure's name, set, tags or powers, and may leave out a name's hyphens.
 * Those that match by name come first, and then those that match by tag, each in the order given.
 */
export function searcherOf<T extends Searched>(entries: readonly T[]): (typed: string) => T[] {
  const wordsOf = (text: string): string =>
    `-${slug(text.replace(/(?<=\b\w)\./g, ""))}-`.replaceAll("armour", "armor");
  const index = entries.map((entry) => {
    const name = `${wordsOf(entry.name)}${slug(entry.name).replaceAll("-", "")}-`;
    const tagged = name + wordsOf(entry.tags.join(" "));
    return { entry, texts: [name, tagged, tagged + wordsOf(`${entry.set} ${entry.words}`)] };
  });
  return (typed) => {
    const terms = wordsOf(typed)
      .split("-")
      .filter(Boolean)
      .map((term) => `-${term}`);
    const ranks: T[][] = [[], [], []];
    for (const { entry, texts } of index) {
      ranks[texts.findIndex((text) => terms.every((term) => text.includes(term)))]?.push(entry);
    }
    return ranks.flat();
  };
}
