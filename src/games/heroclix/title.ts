import type { GameTitle } from "../../engine/game.ts";

export const title: GameTitle = { id: "heroclix", name: "HeroClix", defaultRuleSet: "keywords-2017" };
