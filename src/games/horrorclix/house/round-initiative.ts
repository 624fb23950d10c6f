import { rollForOrder } from "../../../engine/roll-off.ts";
import { initiativeUnder, setOrder } from "../base/initiative.ts";
import { isPlaying } from "../model/monsters.ts";
import { roundBegins } from "../model/points.ts";
import { dragulaRule } from "./section.ts";

export const roundInitiative = dragulaRule({
  id: "round-initiative",
  name: "Initiative every round",
  summary:
    "Every round starts with a roll by each player, which sets the order of that round's turns. Players who tie roll off among themselves only. Off, the first round's order stays.",
  rulings: [
    "The roll is 2d6, and the highest goes first.",
    "The roll made in setting up is the first round's.",
  ],
  needs: ["race"],
  hooks: () => [
    roundBegins.on("always", function* (table) {
      if (table.state.round === 1) return;
      const seats = table.content.seats.filter((seat) => isPlaying(table, seat));
      setOrder(
        table,
        yield* rollForOrder(seats, initiativeUnder(table, "round-initiative")),
        "round-initiative",
      );
    }),
  ],
});
