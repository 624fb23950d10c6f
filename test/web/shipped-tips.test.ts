import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { SHIPPED } from "../../src/formats/libraries.ts";
import { bundle } from "../support/bundle.ts";

test.each(SHIPPED.ids)("%s teaches in its first scenario, and every tip has its moment", async (id) => {
  const { loadGame, momentsMissed } = createRequire(import.meta.url)(
    bundle(`export * from "./test/contract/tips.ts"; export * from "./src/games/index.ts";`),
  );
  const [game, library] = await Promise.all([loadGame(id), SHIPPED.open(id)]);
  const setups = library.scenarios().map((scenario) => library.scenario(scenario.id));
  expect(setups[0].tips.length).toBeGreaterThan(0);
  for (const setup of setups) {
    const { choices } = library.rules(setup.rules);
    expect(
      setup.tips.filter(({ rule }) => rule && !choices[rule]?.on),
      setup.name,
    ).toEqual([]);
    expect(momentsMissed(game, setup, choices), setup.name).toEqual([]);
  }
});
