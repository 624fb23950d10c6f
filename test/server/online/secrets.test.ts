/**
 * Each game is played twice, with the same dice and the same public moves but other secrets. All that an opponent
 * and a spectator receive is recorded. If the two recordings are the same byte for byte, neither holds a secret.
 */
import { expect, test, vi } from "vitest";
import { squareName } from "../../../src/boards/square/squares.ts";
import type { OptionView } from "../../../src/engine/play/prompt-view.ts";
import { pickOne, stream } from "../../../src/engine/random.ts";
import { SHIPPED } from "../../../src/formats/libraries.ts";
import type { Snapshot } from "../../../src/server/protocol.ts";
import { REACHABLE, startServer } from "../harness.ts";
import type { TableClient } from "../socket-client.ts";

interface World {
  table(server): Promise<object> | object;
  /** What seat 1 does in secret, at once. */
  plot?(keeper: TableClient): Promise<unknown>;
  /** What seat 1 asks at its first chance, which seat 0 accepts. */
  edit?: object;
  /** An edit by which seat 0 fishes for the secret. */
  fishing?: object;
  /** The options that may be played at random, since they neither depend on the secret nor show it. */
  isFair(option: OptionView, snapshot: Snapshot): boolean;
  /** Those of them that make for a livelier game. */
  isBold?(option: OptionView, snapshot: Snapshot): boolean;
}

const MOST_MOVES = 100;

async function record({ table: wanted, plot, edit, fishing, isFair, isBold = () => false }: World) {
  const server = await startServer({ ...REACHABLE, libraries: SHIPPED });
  const table = await server.newTable({ ...(await wanted(server)), players: ["invited", "invited"] });
  const [rival, keeper] = [
    await table.seat(0, "Ann", { records: true }),
    await table.seat(1, "Ben", { records: true }),
  ];
  const token = await table.link("spectators");
  const spectator = await table.watch({ token, records: true });
  const fetched: string[] = [];
  const random = stream(1, "moves");

  /** A reply to nonsense comes after all that was sent before it. */
  const hearAll = () => Promise.all([rival, keeper, spectator].map((client) => client.attempt(null)));

  const ask = async (holder, method, path, body?) =>
    fetched.push(
      (await server.visitor.send(method, table.path + path, body, { "x-table-token": holder })).text,
    );

  async function pry() {
    const line = Math.max(0, Number.parseInt(rival.snapshot.log.cursor, 10) - 1);
    for (const [holder, seat] of [
      [rival.token, "seat=0"],
      [token, ""],
    ]) {
      for (const path of [
        `?${seat}`,
        `/log?${seat}&before=${line}`,
        `/lines/${line}?${seat}`,
        "/download",
        "?seat=1",
      ])
        await ask(holder, "GET", path);
      await ask(holder, "POST", "/preview", { seat: 0, draft: [] });
    }
    fetched.push(JSON.stringify(await server.visitor.ok("POST", "/api/seats", [{ id: table.id, token }])));
  }

  async function askAdvice(keys: string[]) {
    await ask(rival.token, "POST", "/odds", { seat: 0, keys });
    // A hint thinks by the clock, so this one runs fast and evenly.
    let now = 0;
    const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += 64));
    await ask(rival.token, "POST", "/hint", { seat: 0 }).finally(() => clock.mockRestore());
  }

  await plot?.(keeper);
  let [moves, advised, isEdited] = [0, 0, !edit];
  // The end of a game shows everything, so the recording stops just short of it.
  let heard: string[][] = [];
  for (await hearAll(); moves < MOST_MOVES && !rival.snapshot.outcome; await hearAll()) {
    if (moves++ % 25 === 0) await pry();
    heard = [[...rival.heard], [...spectator.heard], [...fetched]];
    if (!isEdited && keeper.snapshot.betweenActions) {
      const { request } = await keeper.command({ type: "edit", edit });
      await rival.command({ type: "reply", request: request.number, accepts: true });
      isEdited = true;
      continue;
    }
    if (fishing && rival.snapshot.betweenActions) await rival.attempt({ type: "edit", edit: fishing });
    const player = rival.snapshot.prompt ? rival : keeper;
    const { snapshot } = player;
    const keys: string[] = [];
    for (let prompt = snapshot.prompt; prompt; ) {
      const fair = prompt.options.filter((option) => isFair(option, snapshot));
      const option = pickOne(
        random,
        [fair.filter((each) => isBold(each, snapshot)), fair, prompt.options].find(
          ({ length }) => length > 0,
        ),
      );
      keys.push(option.key);
      prompt = option.next;
    }
    if (player === rival && ++advised % 12 === 0) await askAdvice(keys);
    await player.answer(...keys);
  }
  expect(isEdited).toBe(true);
  // A table's id is random, and times are times.
  const text = (messages: string[]) =>
    messages.map((message) => message.replaceAll(table.id, "ID").replace(/"20\d\d-[^"]*Z"/g, '"TIME"'));
  return { moves, others: heard.map(text), keeper: text(keeper.heard).join(), snapshot: rival.snapshot };
}

async function expectSameRecordings(one: World, other: World) {
  const [first, second] = [await record(one), await record(other)];
  expect(second.others).toEqual(first.others);
  expect(first.moves).toBeGreaterThan(40);
  expect(first.others[2].join()).toMatch(/"outcomes":.*"steps":\[\{"key"/s);
  return { first, second, told: first.others.flat().join() };
}

test("in Wizard Kings, a garrison's blocks show in nothing that others receive", async () => {
  const world = (garrison: string, purchase: string, steps: number): World => ({
    table: () => ({ game: "wizard-kings", scenario: "border-feud" }),
    async plot(keeper) {
      await keeper.answer("I3", purchase);
      for (const block of ["new-orc-3", "new-goblin-3"]) await keeper.answer("I3", block);
      await keeper.answer("done");
      await keeper.command({ type: "set-orders", orders: { settings: {}, once: false } });
    },
    edit: { type: "steps", seat: 1, block: garrison, steps },
    fishing: { type: "steps", seat: 1, block: "ogre", steps: 1 },
    isBold: ({ kind, place, narrows }) => narrows || kind === "fire" || /^[D-F][12]$/.test(place),
    // The garrison stays at home and is left alone, and its side builds nothing.
    isFair: ({ key, piece, place }, { viewer, prompt }) =>
      viewer === 1 && prompt.id === "build-where"
        ? key === "done"
        : piece !== garrison && !place?.includes("I3"),
  });
  const { first, second, told } = await expectSameRecordings(
    world("ogre", "new-ogre-1", 2),
    world("troll", "new-troll-2", 1),
  );
  expect([first.keeper, second.keeper]).toEqual([
    expect.stringContaining("Ogre(2)"),
    expect.stringContaining("Troll(1)"),
  ]);
  for (const words of ["turns a block of Orcs", "only its own player can change it", "fires"])
    expect(told).toContain(words);
});

test("in HorrorClix, a crypt's cards show in nothing that others receive", async () => {
  const world = (from: number): World => ({
    table: () => ({ game: "horrorclix", scenario: "dead-heat" }),
    async plot(keeper) {
      const { game } = await SHIPPED.open("horrorclix");
      // A subplot is shown as the game begins.
      const twists = [...game.prepare(keeper.snapshot.setup).twists.values()].filter(
        ({ kind }) => kind !== "subplot",
      );
      await keeper.answer(...twists.slice(from, from + 6).map(({ id }) => id));
    },
    // Taking a victim opens a moment for cards.
    isBold: ({ kind, place }, { view }) =>
      kind === "move" || (kind === "destination" && view.victims.some(({ at }) => squareName(at) === place)),
    isFair: ({ kind, key }, { viewer, prompt }) =>
      viewer === 0 || (prompt.interruption ? key === "pass" : !/card|twist/.test(`${kind} ${key}`)),
  });
  const { first, second, told } = await expectSameRecordings(world(0), world(6));
  expect(second.keeper).not.toBe(first.keeper);
  expect(told).toContain('"path":"/moment","value":{');
});

test("in Dungeons, what the scenario has put in its chests shows in nothing that anyone receives", async () => {
  const world = (treasure: number): World => ({
    async table(server) {
      const path = "/api/games/dungeons/content/scenarios";
      const { data } = await server.ok("GET", `${path}/smash-and-grab`);
      const chests = data.chests.map((chest) => ({ ...chest, treasure }));
      const { id } = await server.ok("POST", path, { data: { ...data, name: "Fixed", chests } });
      return { game: "dungeons", scenario: id };
    },
    isFair: ({ key }) => !/open|disarm|chest/.test(key),
  });
  const { first, second } = await expectSameRecordings(world(1), world(5));
  expect(second.keeper).toBe(first.keeper);
  expect(first.others[2].join()).toContain("The saved game holds every secret");
});
