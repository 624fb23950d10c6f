import { matchName } from "../../../engine/names.ts";
import { battleResult } from "../base/result.ts";
import type { Scene } from "../model/state.ts";
import type { Fall, Side, StepOf } from "./steps.ts";

/** A finished battle, written as if someone had typed it in. Each chest of gold carried is worth 1 XcP. */
export function resultOf(scene: Scene, members: ReadonlyArray<string | null>): StepOf<"battle"> {
  const { scenario } = scene.content;
  const { winners, seats, models } = battleResult(scene);
  const forces = scenario.seats.map(({ force }) => force.name);
  const names = forces.map((name, seat) => {
    const isShared = forces.some((other, at) => at !== seat && matchName(name, [other]) !== undefined);
    return members[seat] ?? (isShared ? `${name.slice(0, 70)} (seat ${seat + 1})` : name);
  });

  function fallOf(unit: string, by: string | null): Fall {
    const killer = models.find(({ id }) => id === by);
    return killer ? { unit, by: killer.name, of: names[killer.seat] } : { unit };
  }

  const sides = names.map((warband, seat): Side => {
    const own = models.filter((model) => model.seat === seat);
    return {
      warband,
      guest: !members[seat],
      won: winners.includes(seat) && winners.length < names.length,
      routed: seats[seat]?.routed ?? false,
      fielded: own.map(({ name }) => name),
      fallen: own.filter(({ out }) => out).map(({ name, by }) => fallOf(name, by)),
      awards: own.flatMap(({ name, objectives }) =>
        objectives ? { unit: name, xcp: objectives, for: "seizing gold" } : [],
      ),
    };
  });
  return { type: "battle", name: scenario.name, sides };
}
