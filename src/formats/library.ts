import * as z from "zod";
import { oneOf, parseWithin } from "../engine/content/schemas.ts";
import type { CasePosition, Game, Setup } from "../engine/contract/game.ts";
import type { WrittenScenario } from "../engine/contract/map-swap.ts";
import { InputError, must } from "../engine/errors.ts";
import { requireName } from "../engine/names.ts";
import type { Rule } from "../engine/rule.ts";
import { chooseRules, type RuleChange, type RuleChoices } from "../engine/rule-choices.ts";
import type { OwnContent } from "./content/own.ts";
import type { ContentShelf } from "./content/shelf.ts";
import { Listing, RULE_SETS, SCENARIOS, scenarioOutline } from "./listing.ts";
import { checkingPowers, definitionSchema, RULES, shelvedRules, withRules } from "./own-rules.ts";
import { FileError } from "./reading/files.ts";
import { readSource, type Source } from "./reading/read.ts";
import { type RuleSet, ruleSetSchema } from "./rule-sets.ts";

export interface ChosenRules {
  choices: RuleChoices;
  /** For the user: what else was turned off as a result. */
  notices: string[];
}

/** Ways to play a scenario other than as it is written. */
export interface Variation {
  /** Raises the most that a force may cost to this. */
  budget?: number;
  /** The id of another map. */
  map?: string | undefined;
}

type SeatedForce = { name: string } | string | null;

/** A game together with its content. Ids may be typed loosely; an unknown one is an InputError. */
export class Library extends Listing<Game> {
  /** With the players' declarative rules among its own. */
  override readonly game: Game;
  readonly #plain: Game;
  readonly #added: readonly Rule[];
  #stock: ReturnType<Game["stock"]> | undefined;
  #casePosition: z.ZodType<CasePosition> | undefined;

  constructor(game: Game, from?: string | ContentShelf, added: readonly Rule[] = []) {
    super(game, from);
    this.#plain = game;
    this.#added = added;
    // Only users' rule sets have rules written in them, so ours need not be read.
    const ids = this.shelf.ids(RULE_SETS).filter((id) => this.shelf.document(RULE_SETS, id));
    this.game = withRules(withRules(game, shelvedRules(game, this.shelf, { kind: RULE_SETS, ids })), added);
  }

  /** The same, with declarative rules from some file as well. */
  adding(rules: readonly Rule[]): Library {
    return rules.length === 0 ? this : new Library(this.#plain, this.shelf, [...this.#added, ...rules]);
  }

  /** The schema of each kind of content file. */
  get stock(): ReturnType<Game["stock"]> {
    this.#stock ??= Object.fromEntries(
      Object.entries(this.game.stock(this.shelf)).map(([kind, schema]) => [
        kind,
        checkingPowers(this.game, schema),
      ]),
    ) as ReturnType<Game["stock"]>;
    return this.#stock;
  }

  /** Every kind of content that the game has. */
  get kinds(): string[] {
    return [...Object.keys(this.stock), RULE_SETS, ...(this.game.form ? [RULES] : [])];
  }

  schemaOf(kind: string): z.ZodType {
    if (kind === RULE_SETS) return ruleSetSchema(this.game);
    if (kind === RULES) return definitionSchema(this.game);
    if (kind === SCENARIOS) {
      return this.stock.scenarios.superRefine(
        ({ rules }, context) => void parseWithin(context, this.#ruleSetNamed, { rules }),
      );
    }
    return must(this.stock[requireName("kind of content", kind, this.kinds)], "schema");
  }

  override over(own: OwnContent): Library {
    return new Library(this.#plain, this.shelf.over(own), this.#added);
  }

  get casePosition(): z.ZodType<CasePosition> {
    this.#casePosition ??= checkingPowers(this.game, this.game.cases.position(this.shelf));
    return this.#casePosition;
  }

  /** The first scenario, if none is named. `forces` has, for each seat, another force, its id, or null. */
  scenario(
    typed?: string,
    forces: readonly SeatedForce[] = [],
    players?: number,
    { map, budget }: Variation = {},
  ): Setup {
    const seated = this.#seated(typed, forces, false);
    // A game whose scenarios limit a force's cost calls that limit `points`.
    if (budget !== undefined && budget > (this.game.budgetIn?.(this.scenario(typed)) ?? budget))
      seated.data = { ...seated.data, points: budget };
    if (map !== undefined) return forPlayers(this.#onMap(seated, map), players);
    return forPlayers(forces.some(Boolean) ? this.#readAltered(seated) : this.readScenario(seated), players);
  }

  /** With exactly as many seats as `forces`, if the game allows that many. Its own forces repeat to fill them. */
  scenarioFor(typed: string, forces: readonly SeatedForce[]): Setup {
    return this.#readAltered(this.#seated(typed, forces, true));
  }

  /** Every map that a scenario can be moved to. */
  maps(): Array<{ id: string; name: string }> {
    const kind = this.game.mapSwap?.kind;
    return kind === undefined ? [] : this.shelf.list(kind).map(({ id, name }) => ({ id, name }));
  }

  #onMap(source: Source & { data: WrittenScenario }, typed: string): Setup {
    const { mapSwap: swap, name: game } = this.game;
    if (!swap) throw new InputError(`${game} has no maps.`);
    const id = requireName("map", typed, this.shelf.ids(swap.kind));
    const map = this.shelf.read(swap.kind, id, this.schemaOf(swap.kind));
    // Its words were about the map that it had.
    const words = { name: this.shelf.listing(swap.kind, id).name, summary: "", tips: [] };
    return this.#readAltered({
      ...source,
      data: { ...source.data, ...words, ...swap.changes(source.data, map) },
    });
  }

  /** What was put into the scenario is at fault for any problem, and not its file. */
  #readAltered(source: Source): Setup {
    try {
      return this.readScenario(source);
    } catch (error) {
      throw error instanceof FileError ? new InputError(error.problem) : error;
    }
  }

  #seated(
    typed: string | undefined,
    forces: readonly SeatedForce[],
    isExact: boolean,
  ): Source & { data: WrittenScenario } {
    const id = requireName("scenario", typed ?? this.scenarios()[0]?.id ?? "", this.shelf.ids(SCENARIOS));
    const source = this.shelf.source(SCENARIOS, id);
    const outline = readSource(source, scenarioOutline);
    if (!isExact && forces.length > outline.seats.length) {
      throw new InputError(`${outline.name} has ${outline.seats.length} seats, not ${forces.length}.`);
    }
    const seats = (isExact ? forces : outline.seats).map((_, at) => {
      const [seat, force] = [outline.seats[at], forces[at] ?? null];
      if (force === null) return seat ?? { force: outline.seats[at % outline.seats.length]?.force };
      const isId = typeof force === "string";
      return { ...seat, force: isId ? requireName("force", force, this.shelf.ids("forces")) : force };
    });
    return { ...source, data: { ...outline, seats } };
  }

  /** A game's own schema knows nothing of rule sets. */
  get #ruleSetNamed(): z.ZodType<{ rules?: string }> {
    return z.object({ rules: oneOf("rule set", this.ruleSetIds()).optional() });
  }

  readScenario(source: Source): Setup {
    const { rules } = readSource(source, this.#ruleSetNamed);
    return { ...readSource(source, this.stock.scenarios), ...(rules && { rules }) };
  }

  forces(): Array<{ id: string; name: string; summary: string; saved?: true }> {
    return this.shelf.list("forces").map(({ id, name, summary, origin }) => ({
      id,
      name,
      summary,
      ...(origin === "own" && { saved: true }),
    }));
  }

  /** A user's force may be saved as a draft, but is seated only under rules that allow it. */
  refuseIllegal(forces: readonly SeatedForce[], setup: Setup, rules: RuleChoices): void {
    const { game, shelf } = this;
    for (const [seat, { force }] of setup.seats.entries()) {
      const chosen = forces[seat] ?? null;
      const id = typeof chosen === "string" && requireName("force", chosen, shelf.ids("forces"));
      if (chosen === null || (id && !shelf.document("forces", id))) continue;
      const problems = game.appraise?.(force, rules, game.budgetIn?.(setup)).problems ?? [];
      if (problems.length > 0) {
        throw new InputError(`${force.name} is not legal under these rules. ${problems.join(" ")}`);
      }
    }
  }

  ruleSet(typed = this.game.defaultRuleSet): RuleSet {
    const id = requireName("rule set", typed, this.ruleSetIds());
    return this.shelf.read(RULE_SETS, id, ruleSetSchema(this.game));
  }

  /** A rule set (the game's default, if none is given) with further changes. */
  rules(base?: string | RuleSet, changes: readonly RuleChange[] = []): ChosenRules {
    const set = typeof base === "object" ? base : this.ruleSet(base);
    return chooseRules(withRules(this.game, set.own).rules, [...set.changes, ...changes]);
  }
}

/** With only the first so many of its seats, if it can be played so. */
export function forPlayers(setup: Setup, players: number | undefined): Setup {
  const most = setup.seats.length;
  const fewest = setup["fewest-seats"] ?? most;
  if (players === undefined || players === most) return setup;
  if (players >= fewest && players < most) return { ...setup, seats: setup.seats.slice(0, players) };
  throw new InputError(
    `${setup.name} needs ${fewest < most ? `${fewest} to ` : ""}${most} players, not ${players}.`,
  );
}
