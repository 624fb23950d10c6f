import type { GameTitle } from "../../engine/contract/game.ts";

export const title: GameTitle = { id: "dungeons", name: "Mage Knight Dungeons", defaultRuleSet: "mkc" };
