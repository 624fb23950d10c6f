import type { Game } from "../engine/contract/game.ts";
import { must } from "../engine/errors.ts";
import type { Finished } from "./batch.ts";
import type { Finding } from "./report.ts";
import type { Arm, Fixture, Study } from "./study.ts";

/** Something that is measured in each game, and compared between arms. */
export interface Quantity extends Pick<Finding, "id" | "name" | "kind" | "isResult"> {
  of(game: Finished, fixture: Fixture): number | null;
}

/** Every arm of a study has the same ones, in the same order. */
export function quantitiesOf(
  { measures = [], roundName = "Round" }: Game,
  study: Study,
  arm: Arm,
): Quantity[] {
  const forces = forceNames(arm);
  const isRotated = arm.setups.length > 1;
  const bots = [...new Set(study.bots)];
  return [
    ...forces.map((name, force) =>
      wins(
        `force-${force}`,
        isRotated || forces.length === 1 ? name : `${name} (${seatName(force)})`,
        (seat) => seat.force === force,
      ),
    ),
    ...(isRotated ? forces : []).map((_, at) =>
      wins(`seat-${at}`, `the ${seatName(at)}`, (_, seat) => seat === at),
    ),
    ...(bots.length > 1 ? bots : []).map((id) => wins(`bot-${id}`, `the ${id} bot`, ({ bot }) => bot === id)),
    // With one seat, these are only its losses.
    ...(forces.length > 1 ? [DRAWS] : []),
    { id: "rounds", name: `${roundName}s a game`, kind: "mean", isResult: false, of: ({ rounds }) => rounds },
    ...measures.map(
      ({ id, name, kind }, at): Quantity => ({
        id,
        name,
        kind,
        isResult: false,
        of: (game) => game.measures[at] ?? null,
      }),
    ),
  ];
}

/** Forces of one name are told apart by number. */
export function forceNames({ setups }: Arm): string[] {
  const names = must(setups[0], "set-up").seats.map(({ force }) => force.name);
  return names.map((name, at) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} ${at + 1}`,
  );
}

/** By its place, since commands count seats from 0 and the app from 1. */
function seatName(seat: number): string {
  return `${seat + 1}${["st", "nd", "rd"][seat] ?? "th"} seat`;
}

function wins(
  id: string,
  who: string,
  isTheirs: (sitter: Fixture["seats"][number], seat: number) => boolean,
): Quantity {
  return {
    id,
    name: `Wins for ${who}`,
    kind: "rate",
    isResult: true,
    of: ({ winners }, { seats }) => Number(winners.some((seat) => isTheirs(must(seats[seat], "seat"), seat))),
  };
}

const DRAWS: Quantity = {
  id: "draws",
  name: "Draws",
  kind: "rate",
  isResult: true,
  of: ({ winners }) => Number(winners.length === 0),
};
