import { expect, test } from "vitest";
import { SHIPPED } from "../../src/formats/libraries.ts";
import { searcherOf } from "../../src/web/collection/search.ts";
import { REACHABLE, startServer } from "../server/harness.ts";
import { sample } from "./support.ts";

const GAME = "/api/games/heroclix";
const sending = (text) => ({ files: [{ name: "dials.txt", base64: Buffer.from(text).toString("base64") }] });

test("a member imports figures, but not over another's, and the list follows each change", async () => {
  const server = await startServer({ ...REACHABLE, libraries: SHIPPED });
  const [ann, bob] = [await server.addMember("Ann"), await server.addMember("Bob")];
  const [dials, dearer] = [sample("dials.txt"), sample("dials.txt").replace("[b]60", "[b]65")].map(sending);
  const warden = async () => (await bob.ok("GET", `${GAME}/collection`)).find(({ id }) => id === "tq031");
  expect((await server.visitor.send("POST", `${GAME}/collection/import`, dials)).status).toBe(403);
  await ann.ok("POST", `${GAME}/collection/import`, dials);
  expect((await bob.ok("POST", `${GAME}/collection/import`, dearer)).skipped).toMatchObject([
    { name: "Warden Ashgrove", reason: expect.stringContaining("Only its owner or the host") },
  ]);
  expect(await warden()).toMatchObject({
    points: 60,
    clicks: 2,
    origin: "own",
    tags: ["Harbour Watch", "Police"],
  });
  await ann.ok("POST", `${GAME}/collection/import`, dearer);
  expect((await warden()).points).toBe(65);
});

test("a force is appraised for a scenario, with the themes that its cards give it", async () => {
  const server = await startServer({ libraries: SHIPPED });
  const dial = [[8, 9, 16, 2]];
  const recruiter = {
    ...{ name: "Recruiter", points: 150, dial, "generic-keywords": ["Spy"] },
    traits: [
      {
        name: "Join us",
        "grants-keywords": [{ keyword: "Spy", for: "friends", when: "force-construction" }],
      },
    ],
  };
  const force = { name: "Cell", figures: [recruiter, { name: "Clerk", points: 60, dial }] };
  expect(
    (await server.ok("POST", `${GAME}/appraisal`, { force, scenario: "first-patrol" })).appraisal,
  ).toMatchObject({
    cost: 210,
    problems: ["Cell costs 210 points, over the build total of 200."],
    themes: [{ name: "Spy", kind: "generic", gives: ["+2 to the roll to go first"] }],
  });
  expect(await server.ok("POST", `${GAME}/appraisal`, { force: { ...force, figures: [] } })).toEqual({
    problems: ["figures: This must not be empty."],
  });
});

test("a search goes by the starts of words, with names first", () => {
  const entry = (name, tags = [], words = "") => ({ id: name, name, set: "", tags, words });
  const search = searcherOf([
    entry("Ajax", [], "wall-crawl"),
    entry("Bea", ["Q.U.A.Y.", "Wall Watch"]),
    entry("Wall-Flower (Élite)"),
  ]);
  const found = (typed) =>
    search(typed)
      .map(({ name }) => name[0])
      .join("");
  expect(["", "wall", "all", "wallfl", "ELI wa", "quay", "q.u.a.y."].map(found)).toEqual([
    "ABW",
    "WBA",
    "",
    "W",
    "W",
    "B",
    "B",
  ]);
});
