import * as z from "zod";
import { InputError } from "../../src/engine/errors.ts";
import { sum } from "../../src/engine/lists.ts";
import { say } from "../../src/engine/sentence.ts";
import { toy } from "../engine/toy.ts";
import { toyLibraries } from "../engine/toy-library.ts";

/** Winners of a bout roll for coins, and coins buy medals. */
export const toyCampaign = {
  words: { member: "duellist", game: "bout" },
  migrations: [],
  steps: () =>
    z.discriminatedUnion("type", [
      z.strictObject({ type: z.literal("bout"), winners: z.array(z.string()), purse: z.int().default(1) }),
      z.strictObject({ type: z.literal("buy"), who: z.string(), price: z.int() }),
    ]),
  join: (_book, force) => ({ name: force.name, coins: 0, medals: 0 }),
  apply(book, step) {
    if (step.type === "buy") {
      const member = book.member(step.who);
      member.medals += 1;
      if (member.coins < step.price) throw new InputError(`${member.name} has only ${member.coins} coins.`);
      member.coins -= step.price;
      return;
    }
    for (const name of step.winners) {
      const member = book.members.find((each) => each.name === name);
      if (!member) {
        book.misfit(`${name} has not joined.`);
        continue;
      }
      const dice = book.roll(`${step.purse}d6`, `${name}'s purse`);
      member.coins += sum(dice) + (book.rules.keen.on ? 0 : 100);
      book.tell(member, say`${{ dice }} makes ${member.coins}.`);
    }
  },
  title: ({ type }) => `A ${type}`,
  takenBy: (step) => step.winners ?? [step.who],
  standings: (members) => ({ columns: ["Name", "Coins"], rows: members.map((m) => [m.name, m.coins]) }),
  roster: ({ medals }) => ({ columns: ["Medals"], rows: [[medals]] }),
  facts: (member) => member,
  force: ({ name }) => ({ name }),
  result: ({ state }, seats) => ({
    type: "bout",
    winners: seats.filter(Boolean),
    purse: state.outcome ? 1 : 0,
  }),
};

export function campaignLibraries(changes = {}) {
  return toyLibraries([
    { ...toy, secrets: null, campaign: { ...toyCampaign, ...changes } },
    { ...toy, id: "plain" },
  ]);
}
