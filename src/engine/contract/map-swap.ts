/** A scenario as its file has it, with its seats' forces already chosen. */
export type WrittenScenario = Record<string, unknown> & { seats: Array<Record<string, unknown>> };

/** How a game plays any of its scenarios on another map. */
export interface MapSwap<Map = unknown> {
  /** The kind of content that its maps are. */
  kind: string;
  /** The fields to change. Whatever was placed on the old map is set to undefined, and left to the players. */
  changes(scenario: WrittenScenario, map: Map): Record<string, unknown>;
}
