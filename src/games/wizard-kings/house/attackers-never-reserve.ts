import { sparedReserve } from "../model/points.ts";
import { combatReserves } from "./combat-reserves.ts";
import { houseRule } from "./section.ts";

export const attackersNeverReserve = houseRule({
  id: "attackers-never-reserve",
  name: "Attackers are never reserves",
  summary:
    "Every block that moved in to attack fights from round 1, whichever hexside it came by. Defenders who arrive late are still reserves, and so are either side's summoned blocks, except those that Herald calls.",
  rulings: [
    "Only defenders who arrive after the attack are reserves, or a battle would have no first round.",
  ],
  needs: [combatReserves.id],
  hooks: () => [
    sparedReserve.give("always", (_, { block: { fight } }) =>
      fight.origin === "called" || (fight.origin === "start" && fight.side === "attack") ? true : undefined,
    ),
  ],
});
