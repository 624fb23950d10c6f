import { sum } from "../../../engine/lists.ts";
import type { Seat } from "../../../engine/table.ts";
import { victimName } from "./map.ts";
import { playerAt, type Scene } from "./state.ts";

const POINTS_A_VICTIM_PER_100 = 5;

export function victimValue({ content }: Scene): number {
  return (POINTS_A_VICTIM_PER_100 * content.scenario.points) / 100;
}

export function scoreOf(scene: Scene, seat: Seat): number {
  const { killPoints, trophies, subplot } = playerAt(scene, seat);
  const held = [
    ...trophies,
    ...scene.state.monsters.flatMap(({ owner, victims }) => (owner === seat ? victims : [])),
  ];
  const bounty = (subplot && scene.content.twists.get(subplot.card)?.bounty) ?? 0;
  return (
    killPoints +
    sum(
      held.map(
        (kind) => victimValue(scene) + (victimName(scene, { kind }) === subplot?.archetype ? bounty : 0),
      ),
    )
  );
}
