import type { Seat } from "../../../engine/table.ts";
import { type Figure, type Scene, SPAWN } from "./state.ts";

/** Who rolls and places against a player: the monster seat, or the player on their right; alone, nobody. */
export function opponentOf({ state, content }: Scene, seat: Seat): Seat | null {
  if (content.monsterSeat !== null && content.monsterSeat !== seat) return content.monsterSeat;
  const { order } = state;
  return order.length < 2 ? null : (order.at(order.indexOf(seat) - 1) ?? null);
}

/** Who decides for the Spawn just now. Null when they run by themselves. */
export function spawnKeeper(scene: Scene): Seat | null {
  const { phase, active, order } = scene.state;
  const isTheirTurn = phase === "spawn" || phase === "spawn-start";
  return isTheirTurn && order.length > 1 ? active : opponentOf(scene, active);
}

export function keeperOf(scene: Scene, figure: Figure): Seat | null {
  const { activation } = scene.state;
  if (activation?.figure === figure.id) return activation.seat;
  return figure.side > SPAWN ? figure.side : spawnKeeper(scene);
}

/** Somebody has to roll the dice even for Spawn that run by themselves. */
export function rollerFor(scene: Scene, figure: Figure): Seat {
  return keeperOf(scene, figure) ?? scene.state.active;
}

/** The seat that the log credits with what a figure does. */
export function actorSeat(scene: Scene, figure: Figure): Seat | null {
  return figure.side > SPAWN ? figure.side : scene.content.monsterSeat;
}
