import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { pickOne, stream } from "../../src/engine/random.ts";
import { repeats } from "../support/repeats.ts";
import { scratchFolder } from "../support/scratch.ts";
import { spawnServer } from "./process.ts";
import { quickServer } from "./quick-server.ts";
import { TableClient } from "./socket-client.ts";

const KILLS = repeats(100, 20);
const LIVES_WITH_BOTS = 3;
const random = stream(1, "kills");

const newTable = async (server, player) =>
  (
    await server.ok("POST", "/api/tables", {
      game: "heroclix",
      scenario: "back-alley",
      players: [player, player],
    })
  ).id;

/** Two people who answer as fast as they can, and remember what the server has acknowledged. */
class Players {
  id?: string;
  acknowledged: string[] = [];
  /** Sent, but not acknowledged. */
  unsure: string[] = [];
  total = 0;

  async comeBack(server) {
    if (this.id) {
      const { entries, checkpoint } = await server.ok("GET", `/api/tables/${this.id}/download`);
      const stored = entries.filter(({ opens }) => opens).map(({ cause }) => cause.key);
      expect([this.acknowledged, [...this.acknowledged, ...this.unsure]]).toContainEqual(stored);
      this.acknowledged = stored;
      if (checkpoint.state.outcome) this.id = undefined;
    }
    if (!this.id) [this.id, this.acknowledged] = [await newTable(server, "here"), []];
    this.unsure = [];
    return Promise.all([0, 1].map((seat) => TableClient.open(server.url, this.id, { seat })));
  }

  async answer(seats, seat) {
    const client = seats[seat];
    const { prompt, ticket } = await client.until(({ prompt }) => prompt);
    this.unsure = [pickOne(random, prompt.options).key];
    const { waitingFor } = await client.command({ type: "answer", ticket, keys: this.unsure });
    this.acknowledged.push(...this.unsure.splice(0));
    this.total++;
    return waitingFor[0];
  }

  async playUntilCutOff(seats, onAnswer) {
    try {
      for (let seat = seats[0].snapshot.waitingFor[0]; seat !== undefined; onAnswer())
        seat = await this.answer(seats, seat);
    } catch (error) {
      expect(error.message).toContain("The socket closed");
    }
    onAnswer();
  }
}

test(`${KILLS} kills during play lose no acknowledged answer`, { timeout: KILLS * 20_000 }, async () => {
  const start = quickServer(scratchFolder());
  const tables = [new Players(), new Players()];
  let cutShort = 0;
  for (let kill = 0; kill < KILLS; kill++) {
    const server = await start();
    const seats = await Promise.all(tables.map((table) => table.comeBack(server)));
    let playing: Promise<void>[];
    await new Promise((answered) => {
      playing = tables.map((table, at) => table.playUntilCutOff(seats[at], answered));
    });
    await sleep(random(20));
    await server.stop("SIGKILL");
    await Promise.all(playing);
    if (tables.some(({ unsure }) => unsure.length > 0)) cutShort++;
    expect(server.output.err).not.toMatch(/fault/i);
  }
  const server = await start();
  for (const table of tables) await table.comeBack(server);
  expect(tables[0].total + tables[1].total).toBeGreaterThanOrEqual(KILLS);
  expect(cutShort).toBeGreaterThan(KILLS / 2);
});

test("bots carry on after each kill, though nobody opens their table", async () => {
  const data = scratchFolder();
  for (let life = 0; life < LIVES_WITH_BOTS; life++) {
    const server = await spawnServer(data);
    if (life === 0)
      await server.ok("POST", "/api/tables", { game: "heroclix", players: ["random", "random"] });
    const movedAt = async () => (await server.ok("GET", "/api/tables"))[0].updatedAt;
    const before = await movedAt();
    await vi.waitFor(async () => expect(await movedAt()).not.toBe(before), { timeout: 60_000, interval: 20 });
    await server.stop("SIGKILL");
  }
});

test.skipIf(process.platform === "win32")(
  "asked to stop, it tells its players, and prints no link but the host's",
  async () => {
    const data = scratchFolder();
    const server = await spawnServer(data, "--url", "https://club.example");
    const { link } = await server.ok("POST", "/api/members", { name: "Ann" });
    const id = await newTable(server, "invited");
    const { token } = await server.ok("POST", `/api/tables/${id}/links`, { holder: "spectators" });
    const client = await TableClient.open(server.url, id, { token });
    expect(await server.stop("SIGTERM")).toBe(0);
    await client.until(() => client.dismissal);
    expect(client.dismissal).toMatchObject({ status: 503, error: "The server is shutting down." });
    for (const secret of [token, link]) expect(server.output.out + server.output.err).not.toContain(secret);
  },
);
