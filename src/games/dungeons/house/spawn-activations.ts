import { total } from "../../../engine/dice.ts";
import { counted, say } from "../../../engine/sentence.ts";
import { setting } from "../../../engine/settings.ts";
import { eventKind } from "../model/events.ts";
import { spawnStir } from "../model/points.ts";
import { houseRule } from "./section.ts";

const stirred = eventKind<{ dice: number[]; activations: number }>(
  "spawn-activations",
  ({ rule, dice, activations }, tell) =>
    say`${tell.rule(rule, "The dungeon stirs")}: ${{ dice }} for ${counted(activations, "activation")}.`,
);

export const spawnActivations = houseRule({
  id: "spawn-activations",
  name: "Spawn activations",
  summary:
    "Whoever runs the Spawn rolls a die afresh each turn, and has that many activations to share among Spawn, monsters and tokens. A token moves at speed 4; victims and minions use their printed speed.",
  rulings: ["The die is not rolled while there is nothing in the dungeon for it to activate."],
  settings: { die: setting.choice("The die; a d3 suits small games", ["d6", "d3"]) },
  hooks: ({ die }) => [
    spawnStir.on("always", function* (table, { seat }) {
      const { dice, total: rolled } = yield* total("1d6", { by: seat, for: "spawn-activations" });
      const activations = die === "d3" ? Math.ceil(rolled / 2) : rolled;
      table.state.turn.left += activations;
      stirred.emit(table, "spawn-activations", seat, { dice, activations });
    }),
  ],
});
