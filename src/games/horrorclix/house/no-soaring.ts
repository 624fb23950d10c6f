import { cannotSoar } from "../model/points.ts";
import { dragulaRule } from "./section.ts";

export const noSoaring = dragulaRule({
  id: "no-soaring",
  name: "No soaring",
  summary: "Fliers may hover, but may not soar.",
  needs: ["race"],
  hooks: () => [cannotSoar.give("always", () => true)],
});
