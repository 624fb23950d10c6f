import type { RuleChoices } from "../../../../engine/rule-choices.ts";
import type { Finding } from "../../../../games/brikwars/warbands/legality.ts";
import type { UnitEntry } from "../../../../games/brikwars/warbands/warband-file.ts";

export interface EditorProps {
  entry: UnitEntry;
  rules: RuleChoices;
  /** The names of what it could ride. */
  mounts: readonly string[];
  /** Those about its gear are shown beside that gear. */
  findings: readonly Finding[];
  onChange(entry: UnitEntry): void;
}

export type PartProps = EditorProps & { set(changes: Partial<UnitEntry>): void };
