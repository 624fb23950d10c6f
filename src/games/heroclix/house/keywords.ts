import { slug } from "../../../engine/names.ts";
import { listed, say } from "../../../engine/sentence.ts";
import { eventKind } from "../model/events.ts";
import { pointsOf } from "../model/figures.ts";
import type { Figure, Scene, Table } from "../model/state.ts";
import { houseRule } from "./section.ts";

/** `keyword` is a slug. One that no card mentions was given by the referee. */
export function keywordInfo({ content }: Scene, keyword: string): { name: string; generic: boolean } {
  return content.keywords.get(keyword) ?? { name: keyword, generic: false };
}

export function isCheaper(scene: Scene, friend: Figure, than: Figure): boolean {
  return pointsOf(scene, friend) < pointsOf(scene, than);
}

/** Whom Leadership and Mastermind work on. */
export function isCheaperOrKin(scene: Scene, friend: Figure, figure: Figure): boolean {
  return (
    isCheaper(scene, friend, figure) || friend.keywords.some((keyword) => figure.keywords.includes(keyword))
  );
}

const keywordChanged = eventKind<{ figures: string[]; keyword: string; gained: boolean; cause: string }>(
  "keyword",
  ({ figures, keyword, gained, cause }, tell) => {
    const verb = (gained ? "gain" : "lose") + (figures.length === 1 ? "s" : "");
    return say`${cause}: ${listed(figures.map(tell.name))} ${verb} the ${tell.rule("keywords", "keyword")} ${keyword}.`;
  },
);

export function changeKeyword(
  table: Table,
  by: Figure,
  cause: string,
  name: string,
  gained: boolean,
  figures: readonly Figure[],
): void {
  const keyword = slug(name);
  const changed = figures.filter((figure) => figure.keywords.includes(keyword) !== gained);
  for (const figure of changed) {
    figure.keywords = gained
      ? [...figure.keywords, keyword]
      : figure.keywords.filter((other) => other !== keyword);
  }
  if (changed.length === 0) return;
  keywordChanged.emit(table, "keywords", by.owner, {
    figures: changed.map(({ id }) => id),
    keyword: name,
    gained,
    cause,
  });
}

export const keywords = houseRule({
  id: "keywords",
  name: "Keywords",
  summary:
    "A keyword is either generic, shown in italics, or named. A figure that gains or loses one does so for the rest of the game, whatever becomes of the cause.",
  rulings: ["A keyword is generic if any card on the table says that it is."],
});
