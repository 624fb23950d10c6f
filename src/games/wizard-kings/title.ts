import type { GameTitle } from "../../engine/game.ts";

export const title: GameTitle = { id: "wizard-kings", name: "Wizard Kings", defaultRuleSet: "chinchar" };
