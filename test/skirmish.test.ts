import { expect, test } from "vitest";
import { playBare } from "../bench/skirmish/bare.ts";
import { onOurEngine } from "../bench/skirmish/ours.ts";

// The benchmark holds boardgame.io to the same, since only it installs that.
test("the benchmark's skirmish is the same game on our engine as in bare mutation", () => {
  const seeds = Array.from({ length: 20 }, (_, seed) => seed);
  const endings = seeds.map(playBare);
  expect(seeds.map(onOurEngine())).toEqual(endings);
  expect(endings.map(({ moves }) => moves)).toContain(180);
  expect(endings.flatMap(({ units }) => units.map(({ hp }) => hp))).toContain(0);
  expect(seeds.map(onOurEngine(60))).not.toEqual(endings);
});
