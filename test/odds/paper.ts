/** Every figure here is worked out from the rules' text. */
import { describe, expect, test } from "vitest";
import { byLabel, oddsOfPlay } from "./support.ts";

/** Exact but for the remainder, by which any one figure may fall short. */
function expectExactly(odds, chances, expected) {
  expect(odds.estimate).toBeNull();
  expect(odds.remainder).toBeLessThanOrEqual(0.001);
  const found = byLabel(chances);
  expect(Object.keys(found)).toEqual(Object.keys(expected));
  for (const [label, probability] of Object.entries(expected)) {
    expect(found[label], label).toBeLessThan(probability + 1e-12);
    expect(found[label], label).toBeGreaterThan(probability - odds.remainder - 1e-12);
  }
  expect(odds.outcomes.reduce((sum, each) => sum + each.probability, odds.remainder)).toBeCloseTo(1, 12);
}

const expectOutcomes = (odds, expected) => expectExactly(odds, odds.outcomes, expected);

/** Of two dice: 7 or more, and less. */
const [HIT, MISS] = [21 / 36, 15 / 36];

describe("HeroClix", () => {
  const duel = (hero = {}, foe = {}, more = {}) => ({
    figures: {
      hero: { at: "C4", attack: 10, damage: 2, ...hero },
      foe: { seat: 1, at: "D4", defense: 17, ...foe },
      ...more,
    },
  });
  const attack = (position, more) => oddsOfPlay("heroclix", position, "hero close foe", more);

  test("an attack that needs 7, with both criticals", async () => {
    const odds = await attack(duel());
    expectOutcomes(odds, {
      "Miss: hero takes 1 damage": 1 / 36,
      Miss: 14 / 36,
      "Hit: foe takes 2 damage": 20 / 36,
      "Hit: foe takes 3 damage": 1 / 36,
    });
    expect(odds).toMatchObject({ remainder: 0, rerolls: null });
  });

  test("Super Senses evades a third of the hits, but not a critical one", async () => {
    const odds = await attack(duel({}, { powers: ["super-senses"] }));
    expectExactly(odds, odds.goals, { "to hit": (20 / 36) * (2 / 3) + 1 / 36 });
  });

  test("Shape Change foils a third of the attacks", async () => {
    const odds = await attack(duel({}, { powers: ["shape-change"] }));
    expectExactly(odds, odds.goals, { "to hit": (2 / 3) * HIT });
  });

  test("five rerolls of a miss are all counted, with no sampling", async () => {
    const seers = ["A1", "C1", "E1", "A7", "C7"].map((at) => [at, { at, powers: ["probability-control"] }]);
    const odds = await attack(duel({}, {}, Object.fromEntries(seers)), { effort: 1 });
    expectExactly(odds, odds.goals, { "to hit": 1 - MISS ** 6 });
    expect(byLabel(odds.outcomes)["Miss: hero takes 1 damage"]).toBeCloseTo(MISS ** 5 / 36, 12);
    expect(odds.rerolls.without.goals[0].probability).toBeCloseTo(HIT, 12);
  });

  test("the opponent keeps the roll, and the odds say so", async () => {
    const odds = await attack(duel({}, { powers: ["probability-control"] }));
    expectExactly(odds, odds.goals, { "to hit": HIT });
    expect(odds.assumptions).toContainEqual({
      seat: 1,
      question: "Reroll hero's attack?",
      answer: "Keep the roll",
    });
  });

  test("a themed team's reroll counts only while its house rule is on", async () => {
    const kin = { keywords: ["Watch"] };
    const position = { themes: ["Watch"], ...duel(kin, {}, { pal: { at: "C6", ...kin } }) };
    const [on, off] = [
      await attack(position),
      await attack(position, { rules: { "themed-rerolls": false } }),
    ];
    expectExactly(on, on.goals, { "to hit": 1 - MISS ** 2 });
    expectExactly(off, off.goals, { "to hit": HIT });
  });

  test("a friend who is pushed out by its reroll is a cost, and no knock-out", async () => {
    const kin = { keywords: ["Watch"] };
    const pal = { at: "C6", clicks: 1, tokens: 1, ...kin };
    const odds = await attack({ themes: ["Watch"], ...duel(kin, {}, { pal }) });
    expectExactly(odds, odds.goals, { "to hit": 1 - MISS ** 2 });
    expect(byLabel(odds.outcomes)["Hit: foe takes 2 damage; pal is knocked out"]).toBeCloseTo(
      MISS * (20 / 36),
      12,
    );
  });

  test("Flurry strikes the same target twice", async () => {
    const position = duel(
      { powers: ["flurry"], damage: 1 },
      {},
      { other: { seat: 1, at: "C5", defense: 10 } },
    );
    const odds = await oddsOfPlay("heroclix", position, "hero flurry foe");
    expect(odds.goals[0].probability).toBeCloseTo(1 - MISS ** 2, 12);
    expect(JSON.stringify(odds.outcomes)).not.toContain("other");
  });
});

describe("HorrorClix", () => {
  const attack = (crypts) =>
    oddsOfPlay(
      "horrorclix",
      { crypts, monsters: { Ghoul: { at: "D4", attack: 9 }, Hag: { seat: 1, at: "E4", defense: 16 } } },
      "ghoul close hag",
      { "rule-set": "base" },
    );

  test("the player's own Twist of Fate rerolls a miss", async () => {
    const odds = await attack([["twist-of-fate"], []]);
    expectExactly(odds, odds.goals, { "to hit": 1 - MISS ** 2 });
  });

  test("the card in the opponent's crypt is not played", async () => {
    const odds = await attack([[], ["twist-of-fate"]]);
    expectExactly(odds, odds.goals, { "to hit": HIT });
    expect(odds.assumptions).toContainEqual({ seat: 1, question: "Play a plot twist?", answer: "Pass" });
  });
});

describe("Mage Knight Dungeons", () => {
  test("a theft must reach defence + 2, and has no criticals", async () => {
    const figures = { hero: { seat: 0, at: "B2", attack: 8 }, rival: { seat: 1, at: "C2", defense: 15 } };
    const odds = await oddsOfPlay("dungeons", { figures, seats: [{}, {}] }, "hero steal rival");
    expectOutcomes(odds, { "The theft fails": 26 / 36, "The gold is stolen": 10 / 36 });
  });

  test("a slow disarm of 8 needs 6, and a failure is attacked at 9 against 15", async () => {
    const traps = [{ name: "Blade", disarm: 8, attack: { type: "H", value: 9, damage: 3 } }];
    const position = {
      figures: { hero: { seat: 0, at: "B2", defense: 15 } },
      chests: { box: { at: "C2", trap: "exposed", traps } },
    };
    expectOutcomes(await oddsOfPlay("dungeons", position, "hero disarm-slowly box"), {
      "It springs: hero takes 4 damage": (10 / 36) * (1 / 36),
      "It springs: hero takes 3 damage": (10 / 36) * (25 / 36),
      "It springs": (10 / 36) * (10 / 36),
      Disarmed: 26 / 36,
    });
  });
});

describe("Wizard Kings", () => {
  const battle = (defenders, attackers = "Orc(4)") => ({
    hexes: ". . . .",
    entered: ["A1-B1"],
    seats: [
      { force: "orcs", blocks: { A1: attackers } },
      { force: "elves", blocks: { B1: defenders } },
    ],
  });

  test("four dice at F2 are binomial, and three hits finish a block of three", async () => {
    expectOutcomes(await oddsOfPlay("wizard-kings", battle("Treek(3)"), "fire"), {
      "No hits": 16 / 81,
      "1 hit": 32 / 81,
      "2 hits": 24 / 81,
      "3 hits: 1 block is eliminated": 8 / 81,
      "4 hits: 1 block is eliminated": 1 / 81,
    });
  });

  test("two blocks of morale 2 each stand a third of the time", async () => {
    const play = ["fire", [1, 1, 6, 6], "treek pass pass"];
    expectOutcomes(await oddsOfPlay("wizard-kings", battle("Treek(2), Treek(2)"), play), {
      "All stand": 1 / 9,
      "1 of 2 must retreat": 4 / 9,
      "2 of 2 must retreat": 4 / 9,
    });
  });
});

// A minifig has Skill d6, Armor 4 and one Attack, to which its `stats` are added.
describe("BrikWars", () => {
  const strike = (ann, bob, play = "ann strike bob", effort = 1) =>
    oddsOfPlay(
      "brikwars",
      { blue: { ann: { at: [10, 10], ...ann } }, red: { bob: { at: [11.5, 10], ...bob } } },
      play,
      { effort },
    );
  const SWORD = { gear: ["hand-weapon"] };

  /** That a d6, whose sixes roll on, comes to at least this. */
  const atLeast = (total) => (total <= 1 ? 1 : total <= 6 ? (7 - total) / 6 : atLeast(total - 6) / 6);
  const exactly = (total) => atLeast(total) - atLeast(total + 1);
  const sumOver = (from, chance) =>
    Array.from({ length: 80 }, (_, at) => chance(from + at)).reduce((a, b) => a + b);

  test("beating Armor 14 takes two sixes and a 3, and the endless chain is cut off", async () => {
    const odds = await strike(SWORD, { stats: { armor: 10 } });
    expectOutcomes(odds, {
      Miss: 1 / 6,
      "Hit, for no harm": (5 / 6) * (1 - 4 / 216),
      "Hit: bob is out of action": (5 / 6) * (4 / 216),
    });
    expect(odds.remainder).toBeGreaterThan(0);
  });

  test("a roll-off whose ties are rolled again comes to an end, and is even", async () => {
    const position = { start: "set-up", blue: { ann: { at: [3, 9] } }, red: { bob: { at: [37, 9] } } };
    const { outcomes, remainder, estimate } = await oddsOfPlay("brikwars", position, [[2], [1]], {
      effort: 1,
    });
    expect(outcomes).toHaveLength(2);
    for (const { probability } of outcomes)
      expect(Math.abs(probability - 1 / 2)).toBeLessThanOrEqual(remainder + (estimate?.margin ?? 0));
  });

  test("three Attacks are each rolled until the target falls", async () => {
    const odds = await strike({ ...SWORD, stats: { attacks: 2 } }, {}, undefined, 4);
    expectExactly(odds, odds.goals, {
      "to hit": 1 - (1 / 6) ** 3,
      "to take one out": 1 - (1 - (5 / 6) * (2 / 6)) ** 3,
    });
  });

  test("Damage that grows with the Skill roll is followed for each margin", async () => {
    const odds = await oddsOfPlay(
      "brikwars",
      {
        blue: { ann: { at: [10, 10], ...SWORD, abilities: ["mighty-warrior"] } },
        red: { bob: { at: [11.5, 10], stats: { armor: 2 } } },
      },
      "ann strike bob",
    );
    // A Damage die of 1 comes to nothing, whatever is added.
    const kills = sumOver(2, (skill) => exactly(skill) * atLeast(Math.max(2, 7 - (skill - 2))));
    expectExactly(odds, odds.goals, { "to hit": 5 / 6, "to take one out": kills });
  });

  describe("a parry that works takes its own Damage roll off", () => {
    const parried = sumOver(2, (skill) => exactly(skill) * atLeast(skill));
    // Against Armor 4. The parry's die of 1 takes nothing off.
    const through = (1 / 6) * atLeast(5) + sumOver(2, (guard) => exactly(guard) * atLeast(5 + guard));
    const kills = (5 / 6 - parried) * atLeast(5) + parried * through;
    const fence = (effort) => strike(SWORD, SWORD, "ann strike bob", effort);

    test("exactly, given the work", async () => {
      const odds = await fence(12);
      expectExactly(odds, odds.goals, { "to hit": 5 / 6, "to take one out": kills });
      expect(odds.assumptions).toMatchObject([{ seat: 1, answer: "Parry" }]);
    });

    test("and as an estimate within its margin, given too little", async () => {
      const { estimate, remainder, goals, outcomes } = await fence(0.3);
      expect(remainder).toBe(0);
      expect(Math.abs(goals[1].probability - kills)).toBeLessThan(estimate.margin);
      expect(outcomes.reduce((sum, each) => sum + each.probability, 0)).toBeCloseTo(1, 12);
    });
  });
});
