import type { BotId } from "../../bots/bots.ts";
import type { RuleChange } from "../../engine/rule-choices.ts";
import type { Seat } from "../../engine/table.ts";
import type { Report } from "../../lab/report.ts";
import type { NewTable } from "../protocol.ts";

/** Rule sets and forces are named by id. */
export type WantedVariation = { change: RuleChange } | { ruleSet: string } | { force: string; seat: Seat };

export interface NewStudy extends Pick<NewTable, "game" | "scenario" | "forces" | "ruleSet" | "changes"> {
  /** For a scenario that can be played with fewer than all its seats. */
  seats?: number;
  variations: WantedVariation[];
  eachOff?: boolean;
  rotate?: boolean;
  games: number;
  bots: BotId[];
  iterations?: number;
  seed?: number;
}

export interface StudyView {
  id: string;
  /** While it is under way: how many games have been played, over all arms. Afterwards, null. */
  progress: number | null;
  /** Why it stopped early, unless it was told to. */
  trouble: string | null;
  report: Report;
}

export interface StudySummary {
  id: string;
  game: string;
  name: string;
  summary: string;
  updatedAt: string;
  isUnderWay: boolean;
}
