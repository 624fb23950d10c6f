import { blocksIn, kindOf } from "../model/blocks.ts";
import { cannotRaise } from "../model/points.ts";
import { houseRule } from "./section.ts";

export const oneFortPerHex = houseRule({
  id: "one-fort-per-hex",
  name: "One fort to a hex",
  summary:
    "No castle or haven may be placed or built in a hex that has either already. The one that is there may still add steps.",
  hooks: () => [
    cannotRaise.give("always", (war, { kind, hex }) =>
      kind.isFort && blocksIn(war, hex).some((block) => kindOf(war, block).isFort)
        ? "A hex may hold only one castle or haven."
        : undefined,
    ),
  ],
});
