import type { GameTitle } from "../../engine/contract/game.ts";

export const title: GameTitle = {
  id: "wizard-kings",
  name: "Wizard Kings",
  defaultRuleSet: "chinchar",
  roundName: "Turn",
};
