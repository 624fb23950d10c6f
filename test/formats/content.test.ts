import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { detailsOf } from "../../src/formats/catalogue.ts";
import { SHIPPED } from "../../src/formats/libraries.ts";
import { PACKAGE_ROOT } from "../../src/formats/reading/files.ts";
import { readData } from "../../src/formats/reading/read.ts";

for (const game of SHIPPED.ids) {
  const library = await SHIPPED.open(game);
  const { shelf, stock } = library;

  describe(`the content of ${game}`, () => {
    test("every file is of a known kind, and can be read", () => {
      const kinds = readdirSync(join(PACKAGE_ROOT, "content", game)).filter((kind) => kind !== "rule-sets");
      expect(Object.keys(stock)).toEqual(expect.arrayContaining(kinds));
      for (const kind of kinds) for (const id of shelf.ids(kind)) shelf.read(kind, id, stock[kind]);
      expect(detailsOf(library).ruleSets[0].id).toBe(library.game.defaultRuleSet);
    });

    test.each(shelf.ids("scenarios"))("%s, with its content in place, is still a scenario", (id) => {
      const setup = JSON.parse(JSON.stringify(library.scenario(id)));
      expect(readData(setup, stock.scenarios)).toEqual(setup);
    });
  });
}
