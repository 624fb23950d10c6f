import type { Hex } from "../../../boards/hex/grid.ts";
import type { Route } from "../../../boards/hex/reach.ts";
import { judge } from "../../../engine/judgement.ts";
import type { Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { counted, say } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";
import { DONE, type Done } from "../base/done.ts";
import { NO_TRAFFIC } from "../base/hexsides.ts";
import { ownBlocksIn } from "../base/purchases.ts";
import { landRoutes, seaRoutes } from "../base/routes.ts";
import { kindFrom } from "../content/army.ts";
import { blocksOf, kindOf } from "../model/blocks.ts";
import { openEvent } from "../model/events.ts";
import { addGold, goldAt, hexName, holderOf, placeName, portAt, survey } from "../model/land.ts";
import { beforeSpending } from "../model/points.ts";
import type { War } from "../model/state.ts";
import { capital, capitalOf } from "./capital.ts";
import { houseRule } from "./section.ts";

const ID = "capital-tribute";

/** What a marker moves as. */
const SILVER = kindFrom({
  name: "Silver",
  role: "treasure",
  move: 2,
  type: "none",
  cost: 1,
  steps: 1,
  printed: [],
});

type Source = { hex: Hex; at: string } | Done;

const sendTribute = question<War, Source, { court: Hex; left: number }>({
  id: "send-tribute",
  secret: true,
  key: (source) => (source === DONE ? DONE : source.at),
  text: (war, { court }) => `Send tribute to ${placeName(war, court)}`,
  detail: (_, { left }) => `${counted(left, "more GP marker")} may move to your Capital before you build.`,
  show: (war, source) =>
    source === DONE
      ? { label: "Send no more" }
      : { label: `1 GP from ${placeName(war, source.hex)}`, place: source.at, kind: "choice", rule: ID },
  whyNot: () => ({
    "*": "Tribute comes from your own markers, within 2 hexes or a sea move of the Capital.",
  }),
});

/** Small change is worth gathering; a sum that buys something is better left where it is. */
export const sendTributeJudge = judge(
  sendTribute,
  (war) => (source) => (source === DONE ? 0 : 2.5 - goldAt(war, source.hex)),
);

const sendsTribute = openEvent<{ from: string; to: string }>(
  "sends-tribute",
  ({ seat, from, to, rule }, tell) =>
    say`${tell.army(seat)} send 1 GP of ${tell.rule(rule, "tribute")} from ${tell.place(from)} to ${tell.place(to)}.`,
);

export const capitalTribute = houseRule({
  id: ID,
  name: "Tribute to the Capital",
  summary:
    "In the Build phase, one GP marker for each step of the Capital's castle may travel to the Capital as a Silver block would: 2 hexes, or by sea. It neither uses nor heeds port capacity and hexside limits.",
  rulings: [
    "A marker is 1 GP, and it moves after income and before spending.",
    "It must start in a hex that you hold. What stops Silver stops it too: enemy blocks, terrain that halts, and hexsides that Silver can never cross.",
    "Should the Capital have several castles, the largest counts.",
  ],
  needs: [capital.id],
  hooks: () => [beforeSpending.on("always", (war, { player }) => gather(war, player))],
});

function sourcesOf(war: War, player: Seat, court: Hex): Hex[] {
  const around = survey(war, player);
  const held = new Set(blocksOf(war, player).map(({ hex }) => hex));
  return [...held]
    .filter((hex) => hex !== court && goldAt(war, hex) > 0 && holderOf(war, hex) === player)
    .filter((start) => {
      const byLand = landRoutes(war, {
        foreign: around.foreign,
        stacked: around.stacked,
        kind: SILVER,
        start,
        range: SILVER.move,
        traffic: NO_TRAFFIC,
        barred: [],
      });
      const arrives = ({ link }: Route): boolean => link.to === court;
      return (
        byLand.some(arrives) ||
        (portAt(war, court) !== undefined && seaRoutes(war, start, around).some(arrives))
      );
    })
    .sort((a, b) => a - b);
}

function* gather(war: War, player: Seat): Procedure {
  const court = capitalOf(war, player);
  if (court === undefined) return;
  const castles = ownBlocksIn(war, player, court).filter((block) => kindOf(war, block).role === "castle");
  const reachable = castles.length > 0 ? sourcesOf(war, player, court) : [];
  for (let left = Math.max(0, ...castles.map(({ steps }) => steps)); left > 0; left--) {
    const sources = reachable
      .filter((hex) => goldAt(war, hex) > 0)
      .map((hex) => ({ hex, at: hexName(war, hex) }));
    const source =
      sources.length > 0 ? yield* sendTribute.ask(player, [...sources, DONE], { court, left }) : DONE;
    if (source === DONE) return;
    addGold(war, source.hex, -1);
    addGold(war, court, 1);
    sendsTribute.emit(war, ID, player, { from: source.at, to: hexName(war, court) });
  }
}
