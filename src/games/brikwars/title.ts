import type { GameTitle } from "../../engine/game.ts";

export const title: GameTitle = { id: "brikwars", name: "BrikWars", defaultRuleSet: "mordheim" };
