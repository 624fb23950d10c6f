import type { GameTitle } from "../../engine/game.ts";

export const title: GameTitle = { id: "dungeons", name: "Mage Knight Dungeons", defaultRuleSet: "mkc" };
