import type { GameTitle } from "../../engine/game.ts";

export const title: GameTitle = { id: "horrorclix", name: "HorrorClix", defaultRuleSet: "dragula" };
