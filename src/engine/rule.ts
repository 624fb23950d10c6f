import type { Settings, SettingValue, ValuesOf } from "./settings.ts";

/** What a rule is to people: everything that the rulebook page and the switches show. Plain JSON. */
export interface RuleInfo {
  id: string;
  name: string;
  /** A switch can be turned off, an ability can be banned, and a fixed rule always applies. */
  kind: "switch" | "ability" | "fixed";
  /** Its heading in the rulebook. */
  section: string;
  /** It belongs to the house rules, not the base game. */
  house: boolean;
  summary: string;
  /** How we settled what the text leaves open. */
  rulings: readonly string[];
  /** The part of it that no source confirms: our reading, or a stand-in. */
  unconfirmed?: string;
  settings: Settings;
  needs: readonly string[];
  conflicts: readonly string[];
  /** It is the players' own, and not part of the game as shipped. */
  own?: OwnRule;
}

/** All that a saved game keeps of a rule that the players added. */
export interface OwnRule {
  name: string;
  summary: string;
  /** A declarative rule, as its file has it. */
  definition?: Record<string, unknown>;
  /** The name of the plugin's file, for a rule that is code. */
  plugin?: string;
}

export interface Rule extends RuleInfo {
  hooks(settings: Record<string, SettingValue>): readonly Hook[];
}

/** A place where the game consults its rules, described as data. */
export interface PointInfo {
  id: string;
  kind: "value" | "query" | "moment";
  summary: string;
  /** Who and what is involved: each role's name, and the kind of thing that fills it. */
  roles: Record<string, { kind: string }>;
  /** Its answers are only put on offer, and do nothing until a player takes one. */
  offers?: true;
}

export const STAGES = ["replace", "add", "multiply", "reduce", "clamp"] as const;
export type Stage = (typeof STAGES)[number];

export interface HookOptions {
  /** Counts once, however many pieces bear the rule. */
  unique?: true;
  /** Not held to the point's limit on additions. */
  unlimited?: true;
}

/** Made by a point's own methods, which is where its function is typed. */
export interface Hook extends HookOptions {
  point: PointInfo;
  /** The role whose piece must bear the rule; or "anyone" on the table; or "always", with no bearer. */
  holder: string;
  stage?: Stage;
  run: unknown;
}

export type RuleSpec<S extends Settings> = Pick<RuleInfo, "id" | "name" | "summary"> &
  Partial<Pick<RuleInfo, "rulings" | "unconfirmed" | "needs" | "conflicts">> & {
    settings?: S;
    /** Runs once, when the rules for a game are resolved. */
    hooks?(settings: ValuesOf<S>): readonly Hook[];
  };

export type RuleMaker = <S extends Settings = Record<never, never>>(spec: RuleSpec<S>) => Rule;

/** A maker of the rules under one heading: `const speedPower = rulesIn("Speed powers", "ability")`. */
export function rulesIn(
  section: string,
  kind: RuleInfo["kind"],
  origin: "base" | "house" = "base",
): RuleMaker {
  return <S extends Settings>(spec: RuleSpec<S>): Rule => ({
    rulings: [],
    needs: [],
    conflicts: [],
    ...spec,
    kind,
    section,
    house: origin === "house",
    settings: spec.settings ?? {},
    hooks: (settings) => spec.hooks?.(settings as ValuesOf<S>) ?? [],
  });
}

export function infoOf({ hooks: _, ...info }: Rule): RuleInfo {
  return info;
}

export function ownRuleInfo(id: string, own: OwnRule): RuleInfo {
  const { name, summary } = own;
  return { ...infoOf(rulesIn("Your own rules", "switch", "house")({ id, name, summary })), own };
}
