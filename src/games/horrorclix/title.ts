import type { GameTitle } from "../../engine/contract/game.ts";

export const title: GameTitle = { id: "horrorclix", name: "HorrorClix", defaultRuleSet: "dragula" };
