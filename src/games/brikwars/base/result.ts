import { must } from "../../../engine/errors.ts";
import type { Seat } from "../../../engine/table.ts";
import type { Scene } from "../model/state.ts";
import { goldHeld, unitAt } from "../model/units.ts";

export interface ModelResult {
  id: string;
  name: string;
  seat: Seat;
  /** Its entry's place in the warband, and its own among that entry's models. */
  entry: number;
  nth: number;
  out: boolean;
  /** Who took it out of action, if anyone did: possibly a friend. */
  by: string | null;
  /** The enemies that it took out of action. */
  kills: string[];
  objectives: number;
}

export interface BattleResult {
  /** Empty for a draw, or while the battle is going on. */
  winners: Seat[];
  seats: Array<{ routed: boolean; gold: number }>;
  models: ModelResult[];
}

/** All that a campaign needs to know of a battle. */
export function battleResult(scene: Scene): BattleResult {
  const { state, content } = scene;
  return {
    winners: state.outcome?.winners ?? [],
    seats: state.armies.map(({ routed }, seat) => ({ routed, gold: goldHeld(scene, seat) })),
    models: state.units.map(({ id, index, seat, status, by, gold }) => {
      const { name, entry, nth } = must(content.models[index], "model");
      const kills = state.units
        .filter((other) => other.by === index && other.seat !== seat)
        .map((other) => other.id);
      const out = status === "out";
      return {
        id,
        name,
        seat,
        entry,
        nth,
        out,
        by: by === null ? null : unitAt(scene, by).id,
        kills,
        objectives: gold,
      };
    }),
  };
}
