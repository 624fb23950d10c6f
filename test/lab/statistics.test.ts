import { expect, test } from "vitest";
import { stream } from "../../src/engine/random.ts";
import { rulesIn } from "../../src/engine/rule.ts";
import { setting } from "../../src/engine/settings.ts";
import { Sample } from "../../src/lab/statistics.ts";
import { aim, toy } from "../engine/toy.ts";
import { finding, off, toyStudy } from "./support.ts";

function sampleOf(...runs: Array<[value: number, times: number]>) {
  const sample = new Sample();
  for (const [value, times] of runs) for (let left = times; left > 0; left--) sample.add(value);
  return sample;
}

const near = (value, low, high) => ({
  value: expect.closeTo(value, 3),
  low: expect.closeTo(low, 3),
  high: expect.closeTo(high, 3),
});

test("intervals match those worked out from the formulas and a table of t", () => {
  // (0.8 + 0.192 ± 1.96 √(0.016 + 0.0096)) / 1.384, and 3.84 / 23.84.
  expect(sampleOf([1, 8], [0, 2]).rate()).toEqual(near(0.8, 0.4902, 0.9433));
  expect(sampleOf([0, 20]).rate()).toEqual(near(0, 0, 0.1611));
  // 5 ± 2.365 √(32 / 7 / 8).
  expect(sampleOf([2, 1], [4, 3], [5, 2], [7, 1], [9, 1]).average()).toEqual(near(5, 3.2125, 6.7875));
  // 0.1 ± 1.984 √((21 − 1) / 100) / 10.
  expect(sampleOf([1, 15], [-1, 5], [0, 78]).differenceOfRates()).toEqual(near(10 / 98, 0.0113, 0.1887));
});

test("a difference of rates lies in its interval about 19 times in 20, even when few pairs differ", () => {
  const random = stream(1, "pairs");
  for (const [up, down, pairs] of [
    [30, 20, 200],
    [4, 1, 50],
    [25, 25, 30],
  ]) {
    const misses = Array.from({ length: 1000 }, () => {
      const rolls = Array.from({ length: pairs }, () => random(100));
      const { low, high } = sampleOf(
        ...rolls.map((roll) => [roll < up ? 1 : roll < up + down ? -1 : 0, 1]),
      ).differenceOfRates();
      return low > (up - down) / 100 || high < (up - down) / 100;
    });
    expect(misses.filter(Boolean).length).toBeLessThan(65);
  }
});

test("identical arms on independent seeds are called different in at most 1 study in 20", async () => {
  const twin = { kind: "change", change: { rule: "tailwind", value: true } } as const;
  const { study, crew, play } = await toyStudy({ games: 30, variations: [twin, twin, twin] });
  const STUDIES = 200;
  let [alarms, gaps] = [0, 0];
  for (let nth = 0; nth < STUDIES; nth++) {
    const { arms } = await play({
      play: (batch) => crew.play({ ...batch, seed: 4 * nth + study.arms.indexOf(batch.arm) }),
    });
    if (arms.some(({ verdict }) => verdict === "different")) alarms++;
    if (arms.slice(1).some((arm) => Math.abs(finding(arm, "force-0").difference.value) >= 0.2)) gaps++;
  }
  expect(alarms).toBeLessThanOrEqual(STUDIES / 20);
  // Chance alone often opened gaps that would have fooled the eye.
  expect(gaps).toBeGreaterThan(STUDIES / 5);
});

test("a rigged advantage is found, and sharing seeds is what finds it with so few games", async () => {
  const rigged = { kind: "force", seat: 1, force: { name: "Keen", abilities: ["keen"] } } as const;
  const { study, crew, play } = await toyStudy({ bots: ["greedy"], games: 200, variations: [rigged] });
  const [, paired] = (await play()).arms;
  const [, apart] = (
    await play({ play: (batch) => crew.play({ ...batch, seed: study.arms.indexOf(batch.arm) }) })
  ).arms;
  expect(paired).toMatchObject({
    label: "Keen for Blue",
    verdict: "different",
    summary: expect.stringMatching(/Wins for Keen \(2nd seat\): \+\d/),
  });
  expect(["force-0", "force-1", "rounds"].map((id) => finding(paired, id).difference.verdict)).toEqual([
    "lower",
    "higher",
    "same",
  ]);
  const width = (arm) => finding(arm, "force-1").difference.high - finding(arm, "force-1").difference.low;
  expect(width(paired)).toBeLessThan(0.75 * width(apart));
});

test("a change that does nothing is too few to tell at first, then no real difference, unless nothing tested it", async () => {
  const spare = setting.flag("Never read", true);
  const hollow = rulesIn(
    "House rules",
    "switch",
  )({
    id: "hollow",
    name: "Hollow",
    summary: "",
    settings: { spare },
    hooks: () => [aim.add("always", () => 0.01)],
  });
  const unread = { kind: "change", change: { rule: "hollow", setting: "spare", value: false } } as const;
  const verdicts = async (games) => {
    const variations = [off("hollow"), off("keen"), unread];
    const { arms } = await (
      await toyStudy({ games, variations }, { ...toy, rules: [...toy.rules, hollow] })
    ).play();
    return arms.slice(1).map(({ verdict }) => verdict);
  };
  expect(await verdicts(20)).toEqual(["too-few", "untested", "untested"]);
  expect(await verdicts(100)).toEqual(["same", "untested", "untested"]);
});
