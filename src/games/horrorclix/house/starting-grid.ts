import { battlefieldOf } from "../model/map.ts";
import { deploymentBegins, isSheltered } from "../model/points.ts";
import { dragulaRule } from "./section.ts";

export const startingGrid = dragulaRule({
  id: "starting-grid",
  name: "The starting grid",
  summary:
    "The first round is nothing but placing the racers in the start, in initiative order. A monster in the starting area cannot be attacked or affected by any power. Off, the racers still share the start, but have no protection there.",
  rulings: [
    "The protection holds whenever a monster is there, and not only at first.",
    "Its own move powers still work, and it can attack a monster outside, with a power or without. Its other powers do nothing for it there, and nor does Clear.",
    "Plot twists are not powers.",
  ],
  needs: ["race"],
  hooks: () => [
    deploymentBegins.on("always", ({ state }) => {
      state.round = 1;
    }),
    isSheltered.give("always", (table, { figure }) =>
      battlefieldOf(table).corners[0]?.includes(figure.at) ? "It is safe in the starting area." : undefined,
    ),
  ],
});
