/** `npm run bench -- load [GAMES] [SECONDS] [GAME...]`: live games on loopback, beside the least that a server could do. */
import { GAME_IDS } from "../src/games/index.ts";
import { Echoes, Game, longGames } from "./load/players.ts";
import { runAsServer, type Served, startServer } from "./load/servers.ts";
import { atOneASecond, type Player, percentile } from "./load/traffic.ts";
import { report, verdict } from "./support/report.ts";

const WITHIN_TIMES = 3;
/** Two measures of the same thing differ by about this much. */
const NOISE = 1.15;

if (process.send) await runAsServer();
else await main();

async function main(): Promise<void> {
  const [games = "500", seconds = "30", ...named] = process.argv.slice(2);
  const ids = named.length > 0 ? named : GAME_IDS;
  const many = <T>(make: (nth: number) => Promise<T>): Promise<T[]> => inTurn(Number(games), make);

  const bare = await startServer("bare");
  const floor = await measure(bare, await many(() => Echoes.open(bare)), Number(seconds), 3);
  await bare.stop();

  const real = await startServer("houserules");
  const tables = await many((nth) => Game.open(real, { game: ids[nth % ids.length] ?? "" }, nth));
  // The compiler takes about this long to finish with five games' rules.
  const ours = await measure(real, tables, Number(seconds), Number(seconds) * 1.5);
  const { early, late } = await longGames(real);
  await real.stop();

  const row = (name: string, measured: Measured): Array<string | number> => [
    name,
    ...Object.values(measured),
  ];
  report(`${games} live games of ${ids.join(", ")}, at one answer a second each for ${seconds} s`, [
    [
      "Server",
      "Answers a second",
      "Median ms",
      "99th percentile ms",
      "CPU ms an answer",
      "Memory MB",
      "kB an answer",
    ],
    row("A bare insert and echo", floor),
    row("Houserules", ours),
  ]);
  const times = ours.slowest / floor.slowest;
  report("Targets", [
    ["Measure", "Figure", "Target"],
    ["Answers a second", ours.rate, verdict(ours.rate >= Number(games) * 0.99, "all of them")],
    ["99th percentile, times the bare one", times, verdict(times <= WITHIN_TIMES, `within ${WITHIN_TIMES}`)],
    ["CPU ms an answer early in a game", early, ""],
    ["CPU ms an answer after 850 rounds", late, verdict(late <= early * NOISE, "no more")],
  ]);
}

interface Measured {
  rate: number;
  median: number;
  slowest: number;
  cpu: number;
  memory: number;
  sent: number;
}

async function measure(
  server: Served,
  players: Player[],
  seconds: number,
  warmSeconds: number,
): Promise<Measured> {
  await atOneASecond(players, warmSeconds);
  const before = await server.usage();
  const waits = await atOneASecond(players, seconds);
  const after = await server.usage();
  await Promise.all(players.map((player) => player.leave()));
  return {
    rate: waits.length / seconds,
    median: percentile(waits, 50),
    slowest: percentile(waits, 99),
    cpu: ((after.cpuSeconds - before.cpuSeconds) * 1000) / waits.length,
    memory: after.bytesInMemory / 1e6,
    sent: (after.bytesSent - before.bytesSent) / 1000 / waits.length,
  };
}

async function inTurn<T>(count: number, make: (nth: number) => Promise<T>): Promise<T[]> {
  const made: T[] = [];
  while (made.length < count) made.push(await make(made.length));
  return made;
}
