/** Our engine against boardgame.io. Name any of `toy`, `games`, `crowds` and the games' ids to run only those. */
import { deepStrictEqual } from "node:assert";
import { execFileSync } from "node:child_process";
import { requireName } from "../src/engine/names.ts";
import { SHIPPED } from "../src/formats/libraries.ts";
import { CROWD_SIZES, PACES, TOYS } from "./speed/paces.ts";
import type { Pace } from "./support/measure.ts";
import { report, verdict } from "./support/report.ts";

type Kind = keyof typeof PACES;

const ALONE = "--alone";
const PARTS = ["toy", "games", "crowds"];
const NO_PACE: Pace = { runs: 0, counted: 0 };

function pacesOf(kind: Kind, name: string): [Pace, Pace] {
  const args = [...process.execArgv, process.argv[1] ?? "", ALONE, kind, name];
  const printed = execFileSync(process.execPath, args, {
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [first = NO_PACE, second = NO_PACE]: Pace[] = JSON.parse(printed);
  return [first, second];
}

function reportToy(peer: number): void {
  const [bare, ours, theirs] = [TOYS.bare(), TOYS.ours(), TOYS.peer()];
  for (const seed of [1, 2, 3]) deepStrictEqual([ours(seed), theirs(seed)], [bare(seed), bare(seed)]);
  const row = (label: string, name: keyof typeof TOYS, target?: number): Array<string | number> => {
    const [{ counted }] = pacesOf("toy", name);
    return [
      label,
      counted,
      counted / peer,
      target ? verdict(counted / peer >= target, `${target} times`) : "",
    ];
  };
  report("The skirmish", [
    ["", "Moves a second", "Times boardgame.io", ""],
    ["boardgame.io", peer, 1, ""],
    row("Our engine", "ours", 80),
    row("With 60 abilities", "abilities", 30),
    row("Bare mutation", "bare"),
  ]);
}

function reportGames(ids: readonly string[], peer: number): void {
  report(`Each game's first scenario, against boardgame.io's ${Math.round(peer)} moves a second`, [
    [
      "Game",
      "Random decisions a second",
      "Times boardgame.io",
      "Random games a second",
      "Greedy games a second",
      "",
    ],
    ...ids.map((id) => {
      const [{ counted, runs }, greedy] = pacesOf("scenario", id);
      const target = id === "brikwars" ? 2 : 5;
      return [
        id,
        counted,
        counted / peer,
        runs,
        greedy.runs,
        verdict(counted / peer >= target, `${target} times`),
      ];
    }),
  ]);
}

function reportCrowds(ids: readonly string[]): void {
  report("Microseconds a random decision, with ten times the figures", [
    ["Game", ...CROWD_SIZES.map((size) => `${size} figures`), "Times", ""],
    ...ids.map((id) => {
      const [few, many] = pacesOf("crowds", id);
      const times = few.counted / many.counted;
      return [id, 1e6 / few.counted, 1e6 / many.counted, times, verdict(times <= 10, "at most 10 times")];
    }),
  ]);
}

const args = process.argv.slice(2);
if (args[0] === ALONE) {
  console.log(JSON.stringify(await PACES[args[1] as Kind](args[2] ?? "")));
} else {
  const named = args.map((typed) => requireName("part", typed, [...PARTS, ...SHIPPED.ids]));
  const some = SHIPPED.ids.filter((id) => named.includes(id));
  const ids = some.length > 0 ? some : SHIPPED.ids;
  const asked = PARTS.filter((part) => named.includes(part));
  const parts = asked.length > 0 ? asked : some.length > 0 ? ["games"] : PARTS;
  const peer = parts.includes("toy") || parts.includes("games") ? pacesOf("toy", "peer")[0].counted : 0;
  if (parts.includes("toy")) reportToy(peer);
  if (parts.includes("games")) reportGames(ids, peer);
  if (parts.includes("crowds")) reportCrowds(ids);
}
