import type * as z from "zod";
import type { Shelf } from "../content/shelf.ts";
import type { Foresight, Judge } from "../judgement.ts";
import type { Form } from "../own/form.ts";
import type { Procedure } from "../procedure.ts";
import type { Random } from "../random.ts";
import type { PointInfo, Rule } from "../rule.ts";
import type { RuleChoices } from "../rule-choices.ts";
import type { Sentence } from "../sentence.ts";
import type { GameEvent, GameState, Seat, Table, Viewer } from "../table.ts";
import type { Appraisal } from "./appraisal.ts";
import type { CampaignRules } from "./campaign.ts";
import type { Collecting } from "./collecting.ts";
import type { MapSwap } from "./map-swap.ts";
import type { Measure } from "./measure.ts";
import type { OddsGuide } from "./odds-guide.ts";
import type { StandingOrders } from "./standing-orders.ts";

/** A scenario with all its content written in place. Plain JSON, and itself a valid scenario. */
export interface Setup {
  name: string;
  summary: string;
  order: number;
  rules?: string;
  "fewest-seats"?: number;
  tips: Array<{ when: string; text: string; rule?: string }>;
  /** In a scenario file, `force` may be the id of one of the game's forces. */
  seats: Array<{ force: { name: string } }>;
}

export interface GameTypes {
  setup: Setup;
  /** The set-up in the form that is quickest to play from. Never changes. */
  content: unknown;
  state: GameState;
  event: GameEvent;
  view: unknown;
  /** A referee's change. Plain JSON. */
  edit: unknown;
}

export type TableOf<T extends GameTypes> = Table<T["state"], T["content"], T["event"]>;

/** Enough to list a game without loading its rules. */
export interface GameTitle {
  id: string;
  name: string;
  defaultRuleSet: string;
  /** What the game calls a round, if not "Round". */
  roundName?: string;
}

/** All that the engine, and so everything else, knows of a game. */
export interface Game<T extends GameTypes = GameTypes> extends GameTitle {
  blurb: string;
  /** Who wrote the house rules, and who owns the name. */
  credits: readonly string[];
  /** A plain statement of what is a stand-in, and how an owner of the printed game corrects it. */
  standIns: readonly string[];
  rules: readonly Rule[];
  points: readonly PointInfo[];
  /** The points that are open to players' own rules and plugins, and what those can test and do there. */
  form?: Form;
  interruptions: ReadonlyArray<{ id: string; name: string }>;
  standingOrders?: StandingOrders<TableOf<T>>;
  /** The nth upgrades a record of data version n + 1, in place. Add one when state or events change shape. */
  migrations: ReadonlyArray<(record: Record<string, unknown>) => void>;

  /** The schema of each kind of content file. Every force has a `name`, and may have a `summary`. */
  stock(
    shelf: Shelf,
  ): { scenarios: z.ZodType<T["setup"]>; forces: z.ZodType<{ name: string; summary?: string }> } & Record<
    string,
    z.ZodType
  >;
  mapSwap?: MapSwap;
  prepare(setup: T["setup"]): T["content"];
  start(content: T["content"]): T["state"];
  /** Each way in which the rules in play refuse this set-up. */
  objections?(table: TableOf<T>): Objection[];
  /** Plays from one checkpoint to the next: one action, or one short phase. The last sets `state.outcome`. */
  step(table: TableOf<T>): Procedure;
  /** Arranges, at a checkpoint, for the game to end on the current standings. */
  endNow(table: TableOf<T>): void;

  /** Built from what the viewer may know. It consults no rules, so that old games can always be shown. */
  view(content: T["content"], state: T["state"], viewer: Viewer): T["view"];
  /** Undefined for an event that deserves no line in the log. */
  describe(content: T["content"], event: T["event"]): Sentence | undefined;
  /** Null for a game in which everyone may know everything. */
  secrets: Secrets<T> | null;

  referee: {
    edits: z.ZodType<T["edit"]>;
    /** Runs at a checkpoint and emits what it did. Throws an InputError for an edit that cannot be made. */
    apply(table: TableOf<T>, edit: T["edit"]): void;
  };
  judges: readonly Judge[];
  measures?: ReadonlyArray<Measure<TableOf<T>>>;
  /** The rules that have done their work before play begins, where no hook or event would show it. */
  rulesInSetup?(table: TableOf<T>): string[];
  /** Without it, a search plays each line to the end of the game. */
  foresight?: Foresight<TableOf<T>>;
  odds?: OddsGuide<TableOf<T>>;
  /** Prices a force, against `budget` if one is given and otherwise against the game's usual one. */
  appraise?(force: T["setup"]["seats"][number]["force"], rules: RuleChoices, budget?: number): Appraisal;
  /** For a game whose scenarios say what a force may cost. */
  budgetIn?(setup: T["setup"]): number;
  /** Loaded only when figures are listed or imported. */
  collecting?(): Promise<Collecting>;
  campaign?: CampaignRules;
  cases: {
    /** Reads a case's `position`. */
    position(shelf: Shelf): z.ZodType<CasePosition<T>>;
    /** What a case can `expect`: plain JSON with readable names. */
    facts(table: TableOf<T>): Record<string, unknown>;
  };
}

export interface Objection {
  rule: string;
  reason: string;
}

/** Whether one seat may know what another does not, so that players must not see each other's screens. */
export function hasPrivateKnowledge({ secrets }: Pick<Game, "secrets">): boolean {
  return secrets !== null && !secrets.areKeptFromAll;
}

export interface Secrets<T extends GameTypes> {
  /** Every seat knows the same: what is hidden is hidden from them all. */
  areKeptFromAll?: true;
  /** Nothing is hidden just now, so that a bot need not redraw. */
  areAllOut?(table: TableOf<T>): boolean;
  setup(setup: T["setup"], viewer: Viewer): T["setup"];
  /** The event as the viewer may know it; undefined if not at all. */
  event(event: T["event"], viewer: Viewer): T["event"] | undefined;
  /** The seat whose secrets a referee's edit would look at, and which alone may make it. */
  touchedBy?(edit: T["edit"]): Seat | undefined;
  /** At a checkpoint, makes up afresh all that `seat` does not know, keeping to what it has `seen` since. */
  redraw(table: TableOf<T>, seat: Seat, seen: readonly T["event"][], random: Random): void;
}

export interface CasePosition<T extends GameTypes = GameTypes> {
  setup: T["setup"];
  /** Turns the starting state into the case's. */
  arrange(table: TableOf<T>): void;
}
