import { describe, expect, test } from "vitest";
import { BOTS } from "../../src/bots/bots.ts";
import { playOut } from "../../src/bots/play-out.ts";
import { Match } from "../../src/engine/match.ts";
import { dataOfFile, documentText } from "../../src/formats/content/documents.ts";
import { formOf } from "../../src/formats/content/form.ts";
import { iconOutline } from "../../src/formats/icons.ts";
import { SHIPPED } from "../../src/formats/libraries.ts";
import { parseYaml } from "../../src/formats/yaml/parse.ts";
import { REACHABLE, startServer } from "../server/harness.ts";

test("a form has its schema's limits, defaults, choices and references", async () => {
  const [horror, dungeons, kings] = await Promise.all(
    ["horrorclix", "dungeons", "wizard-kings"].map(SHIPPED.open),
  );
  expect(formOf(horror.schemaOf("twists")).fields).toMatchObject({
    name: { type: "text", longest: 80 },
    kind: { type: "choice", choices: ["twist", "clock", "subplot"], usual: "twist" },
    roll: { type: "number", min: 2, max: 6, step: 1, optional: true },
    does: { fields: { stop: { type: "switch" }, minion: { type: "item", kind: "minions" } } },
    modifiers: { type: "list", fewest: 0, most: 20 },
  });
  expect(formOf(horror.schemaOf("scenarios")).fields.points).toMatchObject({ step: 100, usual: 200 });
  expect(formOf(dungeons.schemaOf("chests")).fields.traps).toMatchObject({
    ...{ fewest: 5, most: 5 },
    item: { type: "word-or", word: "blank", other: { type: "group" } },
  });
  expect(formOf(kings.schemaOf("forces")).fields.spells.item).toMatchObject({
    ...{ type: "variant", by: "effect" },
    groups: { strengthen: { who: { choices: ["one", "all"] } } },
  });
});

describe.each(SHIPPED.ids)("%s", (id) => {
  test("the first of each kind downloads as a file that means the same, and every icon named exists", async () => {
    const library = await SHIPPED.open(id);
    for (const kind of library.kinds) {
      const all = library.shelf.ids(kind).map((each) => library.shelf.source(kind, each).data);
      const icons = JSON.stringify(all).match(/(?<="icon":")[^"]+/g) ?? [];
      expect(icons.filter((icon) => !iconOutline(icon))).toEqual([]);
      for (const data of all.slice(0, 1)) {
        const again = dataOfFile(library, kind, parseYaml(documentText(library, kind, data), kind));
        expect(library.schemaOf(kind).parse(again)).toEqual(library.schemaOf(kind).parse(data));
      }
    }
  });

  test("every scenario can be set up on another map, and the first is played there", async () => {
    const library = await SHIPPED.open(id);
    const { id: map, name } = library.maps().at(-1);
    const [setup, ...others] = library
      .scenarios()
      .map((each) => library.scenario(each.id, [], each.fewestSeats, { map }));
    for (const each of [setup, ...others]) {
      expect(each.name).toBe(name);
      expect(JSON.stringify(each.maps ?? each.dungeon ?? each.table)).toContain(name);
    }
    const short = { ...setup, ...("turns" in setup ? { turns: 1 } : { rounds: 1 }) };
    const { position } = Match.start(library.game, short, library.rules(setup.rules).choices);
    playOut(
      position,
      setup.seats.map(() => BOTS.random),
      1,
    );
    expect(position.isOver).toBe(true);
  });
});

test("anyone gets any icon by name, and members send pictures that are pictures", async () => {
  const { visitor, addMember, url } = await startServer(REACHABLE);
  expect(await visitor.ok("GET", "/api/icons?names=acorn,constructor")).toEqual({
    acorn: expect.stringMatching(/^M/),
    constructor: null,
  });
  expect(Object.keys(await visitor.ok("GET", "/api/icons?like=Head%20Wolf"))).toContain("wolf-head");

  const ann = await addMember("Ann");
  const fileOf = (text) => ({ name: "mine", base64: Buffer.from(text, "latin1").toString("base64") });
  const jpeg = fileOf("\xff\xd8\xff\xe0 and so on");
  expect((await visitor.send("POST", "/api/pictures", jpeg)).status).toBe(403);
  expect((await ann.send("POST", "/api/pictures", fileOf("<svg/>"))).body.error).toBe(
    "mine is not a PNG, JPEG or WebP picture.",
  );
  expect(
    (await ann.send("POST", "/api/pictures", fileOf("\xff\xd8\xff".padEnd(4_000_001)))).body.error,
  ).toContain("4 MB");
  const { id } = await ann.ok("POST", "/api/pictures", jpeg);
  expect(await ann.ok("POST", "/api/pictures", jpeg)).toEqual({ id });
  const reply = await fetch(`${url}/api/pictures/${id}`);
  expect(reply.headers.get("content-type")).toBe("image/jpeg");
  expect(Buffer.from(await reply.arrayBuffer()).toString("base64")).toBe(jpeg.base64);
  expect((await visitor.send("GET", "/api/pictures/none")).status).toBe(404);
});
