import type { GameTitle } from "../../engine/contract/game.ts";

export const title: GameTitle = { id: "brikwars", name: "BrikWars", defaultRuleSet: "mordheim" };
