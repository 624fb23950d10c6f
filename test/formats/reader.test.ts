import { describe, expect, test } from "vitest";
import * as z from "zod";
import { oneOf, parseWithin } from "../../src/engine/content/schemas.ts";
import { readData, readSource } from "../../src/formats/reading/read.ts";
import { readVersioned } from "../../src/formats/reading/versioned.ts";
import { parseYaml } from "../../src/formats/reading/yaml/parse.ts";
import { refusalOf, scratch, write } from "./support.ts";

const weapon = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("long-bow"), range: z.int().max(12) }),
  z.strictObject({ type: z.literal("sword") }),
]);

const knight = z.strictObject({
  name: z.string().trim().min(1),
  motto: z.string().default(""),
  armor: z.int().min(-3),
  mounted: z.boolean().default(false),
  size: z.enum(["tiny", "very-large"]).optional(),
  power: oneOf("power", ["leap-climb", "stealth"]).optional(),
  weapons: z
    .array(z.unknown().transform((written, context) => parseWithin(context, weapon, written)))
    .default([]),
  squire: z.union([z.string(), z.strictObject({ age: z.int() })]).optional(),
  skills: z.partialRecord(z.enum(["riding", "self-defense"]), z.int()).optional(),
});

const TEXT = `version: 1
name: Sir René
motto: "Halt: who’s there, friend?"
armor: -1
mounted: true
size: very-large
power: leap-climb
weapons:
  - {type: long-bow, range: 8}
  - type: sword
squire: {age: 12}
skills: {self-defense: 2}
`;

const MEANT = {
  name: "Sir René",
  motto: "Halt: who’s there, friend?",
  armor: -1,
  mounted: true,
  size: "very-large",
  power: "leap-climb",
  weapons: [{ type: "long-bow", range: 8 }, { type: "sword" }],
  squire: { age: 12 },
  skills: { "self-defense": 2 },
};

const read = (contents) => readSource(readVersioned(write("knight.yaml", contents)), knight);
const utf16 = (text) => Buffer.from(text, "utf16le");

describe("a file is read as people save it", () => {
  test.each([
    ["plain", TEXT],
    ["a byte-order mark", `\uFEFF${TEXT}`],
    ["UTF-16", utf16(`\uFEFF${TEXT}`)],
    ["UTF-16, big-endian", utf16(`\uFEFF${TEXT}`).swap16()],
    ["UTF-16 without a mark", utf16(TEXT)],
    ["Windows-1252", Buffer.from(TEXT.replace("’", "\x92").replace("-1", "\x961"), "latin1")],
    ["CRLF", TEXT.replaceAll("\n", "\r\n")],
    ["CR", TEXT.replaceAll("\n", "\r")],
    ["decomposed accents", TEXT.normalize("NFD")],
    ["curly quotes", TEXT.replace(/"(.*)"/, "“$1”").replace("long-bow", "‘long-bow’")],
    ["single curly quotes", TEXT.replace(/"(.*)"/, "‘$1’")],
    ["en dashes", TEXT.replaceAll("-", "–")],
    ["stray spaces", TEXT.replaceAll(": ", " :  ").replace("Halt :  ", "Halt: ").replaceAll("\n", " \t\n")],
    ["no-break spaces", TEXT.replaceAll(" ", "\u00a0")],
    ["capitals", TEXT.replace(/\w+:(?! who)/g, (name) => name.toUpperCase())],
    [
      "names as printed",
      TEXT.replace("very-large", "Very Large")
        .replace("leap-climb", "Leap/Climb")
        .replace("long-bow", "Longbow"),
    ],
    ["British spelling", TEXT.replace("armor", "Armour").replace("self-defense", "Self Defence")],
    ["yes for true, and a number in quotes", TEXT.replace("true", "Yes").replace("8", '"8"')],
    ["a code fence", ["```yaml", TEXT, "```"].join("\n")],
    ["document markers", `%YAML 1.1\n---\n${TEXT}...\n`],
  ])("%s", (_name, contents) => {
    expect(read(contents)).toEqual(MEANT);
  });

  test("a number can be a name, and a blank field is left out", () => {
    expect(read("version: 1\nname: 1984\nmotto:\narmor: 0")).toMatchObject({ name: "1984", motto: "" });
  });

  test.each([
    ["“Run,” he said, “now”", "“Run,” he said, “now”"],
    ['"Say, “ni”, again"', "Say, “ni”, again"],
    ["'It’s 3–4 miles'", "It’s 3–4 miles"],
    ["Say, “ni”, again", "Say, “ni”, again"],
    ["|\n  “Ni”\n  – anon", "“Ni”\n– anon\n"],
    ["!!timestamp 2001-12-14", "2001-12-14"],
  ])("prose keeps its typography: %s", (written, motto) => {
    expect(read(`version: 1\nname: A\narmor: 0\nmotto: ${written}\n`).motto).toBe(motto);
  });
});

describe("a mistake is named with its file and line", () => {
  test.each([
    ["armor: -1", "armr: -1", '4: There is no field "armr". Did you mean "armor"?'],
    ["armor: -1", "Armour: thick", '4: armor: This must be a number, not "thick".'],
    ["armor: -1", "armor: 1.5", "4: armor: This must be a whole number, not 1.5."],
    ["armor: -1", "armor: .inf", "4: armor: This must be a number, not Infinity."],
    ["armor: -1", "armor: -4", "4: armor: This must be at least -3."],
    ["armor: -1", "armor:", "4: armor: This is missing."],
    ["armor: -1\n", "", "1: armor: This is missing."],
    ["armor: -1", "armor: -1\narmor: 2", '5: "armor" is given twice.'],
    ["armor: -1", "armor: -1\nArmour: 2", '5: "armor" is given twice.'],
    ["Sir René", '" "', "2: name: This must not be empty."],
    ["very-large", "huge", '6: size: This must be "tiny" or "very-large", not "huge".'],
    ["leap-climb", "stelth", '7: power: There is no power "stelth". Did you mean "stealth"?'],
    ["range: 8", "range: 13", "9: weapons[0].range: This must be at most 12."],
    ["range: 8", "rnge: 8", '9: weapons[0]: There is no field "rnge". Did you mean "range"?'],
    ["type: sword", "type: axe", '10: weapons[1].type: This must be "long-bow" or "sword", not "axe".'],
    ["{age: 12}", "{age: old}", '11: squire.age: This must be a number, not "old".'],
    ["{age: 12}", "[Tom]", '11: squire: This must be text or a set of fields (name: value), not ["Tom"].'],
    ["self-defense", "ridng", '12: skills: There is no field "ridng". Did you mean "riding"?'],
    ["  - type", "\t- type", "10: Indent with spaces, not tabs."],
    [
      "Sir René",
      "Sir: René",
      '2: Check the indentation here, and put quotes around any text that contains ": ".',
    ],
    ["Sir René", "*star*", '2: No whole "&star*" comes before "*star*". If it is text, put it in quotes.'],
    ["range: 8}", "range: 8}}", '9: This "}" closes nothing.'],
    ["squire", "---\nsquire", '11: A file holds one thing, so nothing may follow "---".'],
    [
      "squire",
      "__proto__: {polluted: 1}\nsquire",
      '11: There is no field "__proto__". Did you mean "motto"?',
    ],
    ["version: 1\n", "", '1: The file must have the line "version: 1".'],
    [
      "version: 1",
      "version: 2",
      "1: It was made for a newer Houserules: it has version 2, and this one reads up to 1.",
    ],
    [/.*/s, "# to do\n", "1: The file is empty."],
  ])("%j as %j", async (from, to, message) => {
    expect(await refusalOf(() => read(TEXT.replace(from, to)))).toBe(`knight.yaml:${message}`);
  });

  test("a part with an unknown field never reaches an outer transform", async () => {
    const schema = z
      .object({ weapons: knight.shape.weapons })
      .transform(({ weapons }) => weapons[0].type.length);
    const lengthIn = (text) => readSource(parseYaml(text, "a.yaml"), schema);
    expect(lengthIn("weapons: [{type: long-bow, range: 1}]")).toBe(8);
    expect(await refusalOf(() => lengthIn("weapons: [{type: sword, edge: 1}]"))).toContain('no field "edge"');
  });

  test("what is not a text file", async () => {
    expect(await refusalOf(() => read(Buffer.from([0x50, 0x4b, 3, 4, 0, 0])))).toBe(
      "knight.yaml: This is not a text file.",
    );
    expect(await refusalOf(() => readVersioned(scratch()))).toMatch(/: This is a folder, not a file\.$/);
    expect(await refusalOf(() => readVersioned("none.yaml"))).toBe(
      "none.yaml: There is no such file or folder.",
    );
  });

  test("a program's JSON is taken as it is, and its mistakes are named by field", async () => {
    const schema = z.strictObject({ keys: z.array(z.string()) });
    expect(readData({ keys: ["a"] }, schema)).toEqual({ keys: ["a"] });
    expect(await refusalOf(() => readData({ keys: ["a", 2] }, schema))).toBe(
      "keys[1]: This must be text, not 2.",
    );
    expect(await refusalOf(() => readData({ Keys: [] }, schema))).toBe(
      'There is no field "Keys". Did you mean "keys"?',
    );
  });
});

describe("limits", () => {
  const laughs = Array.from({ length: 30 }, (_, at) => `a${at + 1}: &a${at + 1} [*a${at}, *a${at}, *a${at}]`);
  const merges = Array.from({ length: 40 }, (_, at) => `a${at + 1}: &a${at + 1} {<<: [*a${at}, *a${at}]}`);
  test.each([
    ["size", `# ${"x".repeat(2_000_000)}`, "over the limit of 2 MB"],
    ["brackets", "[".repeat(100_000), "nested over 64 levels"],
    ["indentation", `${"- ".repeat(70)}1`, "nested over 64 levels"],
    ["indentation beyond the stack", "- ".repeat(20_000), "nested over 64 levels"],
    ["an alias within itself", "a: &a [*a]", 'No whole "&a" comes before'],
    ["aliases", `a: &a 1\nb: [${"*a,".repeat(5000)}]`, "over 5000 anchors and aliases"],
    ["aliases of aliases", `a0: &a0 [1]\n${laughs.join("\n")}`, "which is the limit"],
    ["merges of merges", `a0: &a0 {a: 1}\n${merges.join("\n")}`, "which is the limit"],
    ["merges of nothing", `a0: &a0 {}\n${merges.join("\n")}`, "which is the limit"],
    ["a long list, often", `a: &a [${"1,".repeat(2000)}]\nb: [${"*a,".repeat(600)}]`, "over 1000000 values"],
  ])("%s", async (_name, contents, message) => {
    expect(await refusalOf(() => read(contents))).toContain(message);
  });

  test("anchors and merges within the limits work", () => {
    const { data } = parseYaml(`a: &a {x: 1, y: 2}\nb: {<<: *a, y: 3}\nc: [${"*a,".repeat(500)}]`, "a.yaml");
    expect(data).toMatchObject({ b: { x: 1, y: 3 }, c: Array(500).fill({ x: 1, y: 2 }) });
  });
});
