import { rulesIn } from "../../../engine/rule.ts";

export const startingPosition = rulesIn(
  "Damage abilities",
  "fixed",
  "house",
)({
  id: "starting-position",
  name: "Starting Position",
  summary:
    "This marks the click that a figure starts on, and is as far as it can be healed. It may share its slot with an ability. A Hero starts on the click of its level instead.",
});
