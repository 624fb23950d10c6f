import { expect, test } from "vitest";
import { DiceWanted } from "../../src/engine/campaign/dice.ts";
import { Ledger } from "../../src/engine/campaign/ledger.ts";
import { campaignText, readCampaignText } from "../../src/formats/saves/campaign-file.ts";
import { campaignLibraries, toyCampaign } from "./toy-campaign.ts";

const AT = "2026-01-01T00:00:00.000Z";
const sixes = () => 5;
const library = await campaignLibraries().open("toy");
const coins = (ledger) => ledger.state().members.map((member) => member.coins);

/** Red and Blue join; Red wins 2 + 3, then spends 4; Blue wins 1. */
function season() {
  const ledger = Ledger.start(library.game, "Season", library.rules().choices);
  const add = (step, ...typed) => ledger.add({ step }, { typed, random: null }, AT);
  add({ type: "join", force: { name: "Red" } });
  add({ type: "join", force: { name: "Blue" } });
  add({ type: "bout", winners: ["Red"], purse: 2 }, 2, 3);
  add({ type: "buy", who: "red", price: 4 });
  add({ type: "bout", winners: ["Blue"], purse: 1 }, 1);
  return { ledger, add, correct: (number, correction) => ledger.correct(number, correction, sixes, AT) };
}

test("a refused step leaves no trace", () => {
  const { ledger, add } = season();
  const before = structuredClone(ledger.record);
  const bout = { type: "bout", winners: ["Red"], purse: 2 };
  expect(() => add({ type: "buy", who: "Red", price: 2 })).toThrow("Red has only 1 coins.");
  expect(() => add({ type: "buy", who: "Rod", price: 1 })).toThrow('There is no duellist "Rod"');
  expect(() => add({ type: "join", force: { name: "RED" } })).toThrow("already has a duellist");
  expect(() => add({ ...bout, winners: ["Green"] })).toThrow("Green has not joined.");
  expect(() => add(bout, 4)).toThrow(DiceWanted);
  expect(() => add(bout, 4, 7)).toThrow("a d6 has no face 7");
  expect(() => add(bout, 4, 4, 4)).toThrow("1 die was typed but not needed.");
  expect(ledger.record).toEqual(before);
});

test("a correction keeps the dice that still apply, and those that may apply again", () => {
  const { ledger, correct } = season();
  correct(3, { step: { type: "bout", winners: ["Red"], purse: 3 } });
  expect(ledger.entry(3).dice).toEqual([{ for: "Red's purse", sides: 6, faces: [2, 3, 6] }]);
  expect(coins(ledger)).toEqual([7, 1]);

  expect(correct(3, { step: { type: "bout", winners: ["Blue"], purse: 1 }, note: "Misheard" })).toEqual([
    4, 5,
  ]);
  expect(ledger.entry(4).problems).toEqual(["Red has only 0 coins. The whole entry is set aside."]);
  expect(ledger.state().members).toEqual([
    { name: "Red", coins: 0, medals: 0 },
    { name: "Blue", coins: 7, medals: 0 },
  ]);

  correct(3, { step: { type: "bout", winners: ["Red"], purse: 2 } });
  expect(ledger.entry(4).problems).toEqual([]);
  expect(coins(ledger)).toEqual([1, 1]);
  expect(ledger.entry(3).earlier.map(({ step }) => step.purse)).toEqual([2, 3, 1]);
});

test("real dice can replace rolled ones", () => {
  const { ledger, correct } = season();
  correct(3, { dice: [{ for: "Red's purse", sides: 6, faces: [4, 5] }] });
  expect(coins(ledger)).toEqual([5, 1]);
  correct(3, { typed: [3, 3] });
  expect(coins(ledger)).toEqual([2, 1]);
});

test("a struck entry counts for nothing until it is restored, and the rest of a later entry still counts", () => {
  const { ledger, add, correct } = season();
  add({ type: "bout", winners: ["Blue", "Red"], purse: 1 }, 2, 4);
  correct(2, { struck: true });
  expect(ledger.entry(6).problems).toEqual(["Blue has not joined."]);
  expect(coins(ledger)).toEqual([5]);
  correct(2, { struck: false });
  expect(coins(ledger)).toEqual([5, 3]);
});

test("a change of rules holds from its place in the ledger", () => {
  const { ledger, add, correct } = season();
  add({ type: "rules", set: ["keen=off"] });
  add({ type: "bout", winners: ["Blue"], purse: 1 }, 1);
  correct(1, { note: "Works everything out again" });
  expect(coins(ledger)).toEqual([1, 102]);
});

test("under corrected rules an export opens as it stood; an edited one is worked out again", async () => {
  const text = campaignText(season().ledger.record);
  const richer = campaignLibraries({
    join: (book, force) => ({ ...toyCampaign.join(book, force), coins: 10 }),
  });
  const whole = await readCampaignText(text, richer, sixes);
  expect([whole.wasEdited, coins(whole.ledger)]).toEqual([false, [1, 1]]);
  const edited = await readCampaignText(text.replace('"price":4', '"price":5'), richer, sixes);
  expect([edited.wasEdited, coins(edited.ledger)]).toEqual([true, [10, 11]]);
});

test("a migration reaches every past state and step, and a newer campaign is refused", async () => {
  const migration = {
    member(member) {
      member.coins *= 10;
    },
    step(step) {
      if (step.price) step.price *= 10;
    },
  };
  const later = campaignLibraries({ migrations: [migration] });
  const { ledger } = await readCampaignText(campaignText(season().ledger.record), later, sixes);
  expect([coins(ledger), ledger.state(3).members[0].coins, ledger.entry(4).step.price]).toEqual([
    [10, 10],
    50,
    40,
  ]);
  await expect(readCampaignText(campaignText(ledger.record), campaignLibraries(), sixes)).rejects.toThrow(
    "newer",
  );
});

test.each([
  ["", "empty"],
  ["[]", "not a campaign"],
  ['{"format":"houserules-campaign","ver', "cut short"],
  ['{"format":"houserules-campaign","game":"toy","version":1,"dataVersion":1}', "name"],
  ['{"format":"houserules-campaign","game":"plain","version":1,"dataVersion":1}', "has no campaigns"],
])("the file %j is refused", async (text, reason) => {
  await expect(readCampaignText(text, campaignLibraries(), sixes)).rejects.toThrow(reason);
});
