import { setting } from "../../../engine/settings.ts";
import { halved } from "../../clix/dial.ts";
import { modeChangeCost, rangeValue } from "../model/points.ts";
import { mapRule, unconfirmed } from "./sections.ts";

export const flight = mapRule({
  id: "flight",
  name: "Flight",
  summary:
    "A flier hovers or soars, and fills its space either way. Changing between the two costs 1 speed during a move. Hovering, it passes over monsters, victims, hindering terrain, water, changes of level, and outdoor walls and blocking terrain without stopping, but it must still break away, and fights as if on the ground. Soaring, it ignores terrain and objects, takes no victims and cannot be indoors. A soarer is adjacent to, blocks and attacks only other soarers; anyone else shoots at it at half range. If an attack damages it, it takes 1 more, unpreventable, and drops to hovering.",
  rulings: [
    "A flier changes mode once in a move, and takes off only from outdoors.",
    "Only indoor walls and blocking terrain, and other soarers, block a line of fire to a soarer.",
  ],
  unconfirmed: unconfirmed({
    recalled:
      "the cost of changing mode, all about hovering, and whom a soarer is adjacent to, blocks, attacks and is shot by",
  }),
  settings: { cost: setting.number("Speed that a change of mode costs", 1, { min: 0, max: 6 }) },
  hooks: ({ cost }) => [
    modeChangeCost.replace("always", () => cost),
    rangeValue.replace("always", (_table, { figure, target }, _self, range) =>
      target?.soaring && !figure.soaring ? halved(range) : undefined,
    ),
  ],
});
