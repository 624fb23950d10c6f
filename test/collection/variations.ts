import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FileError } from "../../src/formats/reading/files.ts";
import { refusalOf } from "../formats/support.ts";
import { repeats } from "../support/repeats.ts";
import { read, SAMPLES, sample } from "./support.ts";

const IN_1252 = { "’": "\x92", "”": "\x94", "–": "\x96" };

const SAVINGS = {
  "a byte-order mark": (text) => `\uFEFF${text}`,
  "UTF-16": (text) => Buffer.from(`\uFEFF${text}`, "utf16le"),
  "Windows-1252": (text) =>
    Buffer.from(
      text.replace(/[’”–]/g, (mark) => IN_1252[mark]),
      "latin1",
    ),
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  "stray spaces and lines": (text) => `\n\n${text.replaceAll("\n", "  \n\n")}`,
  "no-break spaces": (text) => text.replaceAll(" ", "\u00a0"),
  "a code fence": (text) => `\`\`\`\n${text}\`\`\`\n`,
};

describe.each(SAMPLES)("%s", (name) => {
  const text = sample(name);

  test("is read the same however it was saved", async () => {
    const { values } = await read(text);
    expect(values).not.toEqual([]);
    for (const [how, save] of Object.entries(SAVINGS))
      expect((await read(save(text))).values, how).toEqual(values);
  });

  const scrap = fc.constantFrom(
    ..."\n\t\0:,-/()[]{}<>\"'|=x9 ",
    "",
    "null",
    "-1",
    "1e999",
    "0.5",
    "[]",
    "{}",
    "__proto__",
    "constructor",
    "9".repeat(30),
  );
  const edit = fc.record({
    at: fc.noBias(fc.nat(text.length)),
    cut: fc.constantFrom(0, 1, 1, 3, 12, 200),
    scrap,
  });

  test("once damaged, is read or refused in plain words", async () => {
    const property = fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 3 }), async (edits) => {
      const damaged = edits.reduce(
        (whole, { at, cut, scrap }) => whole.slice(0, at) + scrap + whole.slice(at + cut),
        text,
      );
      const said = await read(damaged).then(
        ({ skipped, warnings }) => [...skipped, ...warnings],
        (error) => (error instanceof FileError ? [error.message] : Promise.reject(error)),
      );
      for (const message of said) expect(message).not.toMatch(/undefined|NaN|\[object|Invalid input/);
    });
    await fc.assert(property, { seed: 1, numRuns: Number(process.env.MUTATIONS ?? repeats(80, 25)) });
  });
});

describe("a spreadsheet", () => {
  const sheet = sample("dials.csv");

  test("has a row for each figure", async () => {
    expect((await read(sheet)).items).toEqual([
      {
        name: "Señor Sprocket",
        points: 35,
        range: 4,
        keywords: ["Lamplighters", "Saltworks"],
        unique: true,
        dial: [
          ["8 Charge", "10", "16 Toughness", "2"],
          ["7", "9", "15", "1"],
        ],
      },
      { name: "Wick", points: 10, range: 0, dial: [["5", "7", "14", "1"]] },
    ]);
    expect((await read(sample("blocks.csv"))).items[0]).toEqual({
      name: "Reed Archer",
      army: "Fenfolk",
      role: "troop",
      rating: "A2",
      move: 2,
      type: "amphibian",
      cost: 3,
      steps: 3,
    });
  });

  test.each([
    ["semicolons", `sep=;\n${sheet.replace(/Lamp.*works/, '"$&"').replaceAll(",", ";")}`],
    ["tabs", sheet.replaceAll(",", "\t")],
    ["quotes everywhere", sheet.replace(/[^,\n]+/g, '"$&"')],
    ["a title, and empty rows", `My figures,,,\n,,,\n${sheet},,,,\n`],
    [
      "other spellings",
      sheet.replace(/^.*/, (line) => line.toUpperCase().replaceAll(" ", "_").replaceAll("ENSE", "ENCE")),
    ],
    [
      "TRUE, 35.0 and KO",
      sheet.replace("yes", "TRUE").replace("35", "35.0").replace(",,,,\n", ",KO,KO,KO,KO\n"),
    ],
    ["8.0 and wide digits", sheet.replace(",10,16", ",10.0,１６").replace(",4,", ",４,")],
    ["no game, but keywords", sheet.replace(/^\w+,/gm, "")],
  ])("may have %s", async (_, text) => {
    expect((await read(text)).values).toEqual((await read(sheet)).values);
  });

  test.each([
    ["16 Toughness", "", 'Its cell "defense 1" is blank.'],
    ["8 Charge", "8 Chrage", 'dial[0][0]: There is no power "chrage". Did you mean "charge"?'],
    [",35,", ",35,5,", "Its row has more cells than there are headings."],
  ])("with %j as %j, skips that row", async (from, to, reason) => {
    expect((await read(sheet.replace(from, to))).skipped).toEqual([`Señor Sprocket: ${reason}`]);
  });

  test("skips a row of totals, and names the line of a game that is wrong", async () => {
    const totalled = await read(`${sheet}Total,,45,4\n`);
    expect([totalled.points, totalled.skipped.length]).toEqual([[35, 10], 1]);
    const refusalFor = (game) => refusalOf(() => read(sheet.replace("heroclix,Wick", `${game},Wick`)));
    expect(await refusalFor("herclix")).toBe('file:3: There is no game "herclix". Did you mean "heroclix"?');
    expect(await refusalFor("dungeons")).toMatch(/^file:3: This spreadsheet mixes games/);
  });

  test("says which column it leaves unread", async () => {
    expect((await read(sheet.replace("range", "rnage"))).warnings).toEqual([
      'file:1: Column 4 is left unread. There is no column "rnage". Did you mean "range"?',
    ]);
  });

  test("that could be for several games is not guessed at", async () => {
    const bare = "name,points,speed 1,attack 1,defense 1,damage 1\nWick,10,5,7,14,1";
    expect(await refusalOf(() => read(bare))).toMatch(
      /could be for heroclix, horrorclix or dungeons.*--game/,
    );
    expect((await read(bare, "horrorclix")).values).toMatchObject([{ name: "Wick", classes: [] }]);
  });
});

test.each([
  [" \n", /^file: The file is empty/],
  ["Dear Ann,\nSee you at 7 on Tuesday (bring 2 dice).", /^file: This is in no format that Houserules reads/],
  ['[\n  {"unit_id": "a"},\n  {"name": "B', /^file:3: This looks like JSON, but is cut short/],
  [sample("set.xml").slice(0, 200), /^file:\d+: This looks like XML, but is cut short/],
  [`${"[".repeat(100)}${"]".repeat(100)}`, /nested over 64/],
])("%#: a file that cannot be used says why", async (text, message) => {
  expect(await refusalOf(() => read(text))).toMatch(message);
});
