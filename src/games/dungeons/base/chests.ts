import { dungeonRule } from "./sections.ts";

export const chests = dungeonRule({
  id: "chests",
  name: "Chests",
  summary:
    "A chest has two tumblers of six positions. The trap tumbler starts on its one sure blank, and each roll turns it on from where it is. The treasure tumbler is spun blind. Only Heroes handle chests. A natural 2 never disarms a trap, and a natural 12 always does. A trap that has been exposed, disarmed or sprung stays so for everyone. A team may hold two chests for each Hero that it has inside, and at that limit cannot expose or disarm.",
  rulings: [
    "The blind spin is made as the chest is opened, so nobody can know it sooner, unless the scenario has fixed it.",
    "A team at its limit cannot open a chest either.",
  ],
  unconfirmed:
    "That a trap stays as it was left is our reading. We found no printed chest's numbers, so all of ours are stand-ins, which the workshop can correct.",
});
