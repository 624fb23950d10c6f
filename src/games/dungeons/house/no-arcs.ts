import { houseRule } from "./section.ts";

export const noArcs = houseRule({
  id: "no-arcs",
  name: "No arcs",
  summary:
    "Figures have no facing, so they attack and are attacked alike on every side, and a chest can be reached from any side. There is no free spin, and nobody strikes back when attacked.",
});
