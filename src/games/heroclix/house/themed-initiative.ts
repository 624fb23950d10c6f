import { firstPlayerRoll } from "../model/points.ts";
import { houseSwitch } from "./section.ts";
import { themeOf } from "./theme.ts";

export const themedInitiative = houseSwitch({
  id: "themed-initiative",
  name: "Themed initiative",
  summary:
    "A themed team adds 1 to its roll to go first for each starting character with the picked keyword, without limit. This is all that a generic theme gives.",
  needs: ["themed-team"],
  hooks: () => [firstPlayerRoll.add("always", (table, { seat }) => themeOf(table, seat)?.members)],
});
