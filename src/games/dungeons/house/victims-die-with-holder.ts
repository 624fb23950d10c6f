import { setting } from "../../../engine/settings.ts";
import { USUAL_VICTIM_VALUE } from "../model/gold.ts";
import { eliminated, keepsVictims } from "../model/points.ts";
import { houseSwitch } from "./section.ts";

export const victimsDieWithHolder = houseSwitch({
  id: "victims-die-with-holder",
  name: "Victims are lost with their holder",
  summary:
    "Victims that a figure has slain or saved stay with it. If it is killed they leave play, and count toward no victory. Off, they still score for its team.",
  rulings: ["Each victim scores as an amount of gold, whether this is on or off."],
  settings: { value: setting.number("Gold for each victim", USUAL_VICTIM_VALUE, { min: 0, max: 1000 }) },
  hooks: () => [
    keepsVictims.give("always", () => false),
    eliminated.on("always", (_table, { figure }) => {
      figure.victims = 0;
    }),
  ],
});
