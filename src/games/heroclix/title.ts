import type { GameTitle } from "../../engine/contract/game.ts";

export const title: GameTitle = { id: "heroclix", name: "HeroClix", defaultRuleSet: "keywords-2017" };
