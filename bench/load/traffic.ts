import { setTimeout as sleep } from "node:timers/promises";
import { stream } from "../../src/engine/random.ts";

export interface Player {
  /** Gives the milliseconds from sending an answer to its acknowledgement. */
  answer(): Promise<number>;
  leave(): Promise<void>;
}

/** Each player has their own moment of the second. An answer that is not begun before the end is not made. */
export async function atOneASecond(players: readonly Player[], seconds: number): Promise<number[]> {
  const random = stream(1, "moments");
  const start = performance.now();
  const end = start + seconds * 1000;
  const waits: number[] = [];
  async function play(player: Player, moment: number): Promise<void> {
    for (let due = start + moment; due < end && performance.now() < end; due += 1000) {
      // Time lost to a slow answer counts against the next, or a stalled server would hide its stall.
      const lateBy = Math.max(0, performance.now() - due);
      if (lateBy === 0) await sleep(due - performance.now());
      waits.push(lateBy + (await player.answer()));
    }
  }
  await Promise.all(players.map((player) => play(player, random(1000))));
  return waits;
}

export function percentile(values: readonly number[], nth: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * nth) / 100) - 1] ?? Number.NaN;
}
