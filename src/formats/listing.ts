import { join } from "node:path";
import * as z from "zod";
import { scenarioFields } from "../engine/content/schemas.ts";
import type { GameTitle } from "../engine/contract/game.ts";
import { matchName } from "../engine/names.ts";
import { FileShelf } from "./content/file-shelf.ts";
import { NO_CONTENT, type OwnContent } from "./content/own.ts";
import { ContentShelf } from "./content/shelf.ts";
import { PACKAGE_ROOT } from "./reading/files.ts";

export interface ScenarioSummary {
  id: string;
  name: string;
  summary: string;
  seats: number;
  /** It can be played with as few as this. */
  fewestSeats: number;
  ruleSet: string;
  /** Each seat's force id, or null for one written in place. */
  forces: Array<string | null>;
}

export const SCENARIOS = "scenarios";
export const RULE_SETS = "rule-sets";

/** Enough of a scenario to list it or change its forces, without reading a figure or a map. */
export const scenarioOutline = z.looseObject({
  ...scenarioFields,
  seats: z.array(z.looseObject({ force: z.unknown() })),
});

/** What a game has on its shelf, as far as can be told without its rules. */
export class Listing<Title extends GameTitle = GameTitle> {
  readonly game: Title;
  readonly shelf: ContentShelf;

  /** `from` is a folder of shipped content, or a shelf. */
  constructor(game: Title, from: string | ContentShelf = join(PACKAGE_ROOT, "content", game.id)) {
    this.game = game;
    this.shelf = typeof from === "string" ? new ContentShelf(game.id, new FileShelf(from), NO_CONTENT) : from;
  }

  /** The same game, with users' content laid over what is shipped. */
  over(own: OwnContent): Listing<Title> {
    return new Listing(this.game, this.shelf.over(own));
  }

  /** In their order: the first is what Play starts. */
  scenarios(): ScenarioSummary[] {
    const forceIds = this.shelf.ids("forces");
    return this.shelf
      .ids(SCENARIOS)
      .map((id) => ({ id, outline: this.shelf.read(SCENARIOS, id, scenarioOutline) }))
      .sort((a, b) => a.outline.order - b.outline.order)
      .map(({ id, outline: { name, summary, rules, seats, "fewest-seats": fewest } }) => ({
        id,
        name,
        summary,
        seats: seats.length,
        fewestSeats: fewest ?? seats.length,
        ruleSet: matchName(rules ?? "", this.ruleSetIds()) ?? this.game.defaultRuleSet,
        forces: seats.map(({ force }) => (typeof force === "string" && matchName(force, forceIds)) || null),
      }));
  }

  /** The game's default comes first. */
  ruleSetIds(): string[] {
    const { defaultRuleSet } = this.game;
    return [defaultRuleSet, ...this.shelf.ids(RULE_SETS).filter((id) => id !== defaultRuleSet)];
  }
}
