/** A force's price, and how it stands with the rules of force building. */
export interface Appraisal {
  cost: number;
  /** What the cost is counted in: "points". */
  unit: string;
  budget: number | null;
  problems: string[];
  warnings: string[];
  /** What the cost is made of. A `profile` is plain JSON with readable names. */
  items: Array<{ name: string; cost: number; profile?: Record<string, unknown> }>;
  /** For a game that rewards a force for what its figures have in common: each theme that it could pick. */
  themes?: Array<{ name: string; kind: string; gives: string[] }>;
}
