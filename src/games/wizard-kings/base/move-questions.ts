import { linksAlong, type Route } from "../../../boards/hex/reach.ts";
import type { OptionDisplay } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { blocksIn, blocksOf, kindOf, labelOf } from "../model/blocks.ts";
import { hexName, placeName } from "../model/land.ts";
import type { Block, War } from "../model/state.ts";
import { DONE, type Done } from "./done.ts";
import type { Bridging } from "./move-spells.ts";
import { isPinned } from "./pinning.ts";
import { type Journey, type Leg, obstaclesOf, seaMoves, type Traveller } from "./routes.ts";
import { spells } from "./spell-lore.ts";

/** What the board draws for an option that moves a block: the hexes passed, from the first to the last. */
export interface PathData {
  path: number[];
}

export const moveBlock = question<War, Block | Done>({
  id: "move-block",
  secret: true,
  key: (block) => (block === DONE ? DONE : block.id),
  text: () => "Move your blocks",
  detail: () => "Pick a block, then where it goes. Each may move once.",
  show: (war, block) =>
    block === DONE ? { label: "End moves" } : { label: labelOf(war, block), piece: block.id },
  narrows: (block) => block !== DONE,
  whyNot: (war, _, seat) =>
    Object.fromEntries(
      blocksOf(war, seat).flatMap((block) => {
        if (kindOf(war, block).isFort) return [[block.id, "Forts never move."]];
        if (block.moved) return [[block.id, "It has had its move this turn."]];
        return isPinned(war, block)
          ? [[block.id, "It is pinned: you must leave a block for each attacker."]]
          : [];
      }),
    ),
});

/** A hex's name is worked out when its option is made, since a key is given nothing else. */
export type Destination =
  ((Journey | Bridging) & { to: string; via: string }) | { by: "plot" } | { by: "stay" };

interface Moving {
  block: Block;
  traveller: Traveller;
}

export const moveTo = question<War, Destination, Moving>({
  id: "move-to",
  secret: true,
  key(option) {
    if (option.by === "spell") return `${option.spell.id}-${option.to}`;
    if (option.by === "sea") return `${option.to}-by-sea`;
    if (option.by === "land") return option.roundabout ? `${option.to}-via-${option.via}` : option.to;
    return option.by;
  },
  text: (war, { block }) => `Choose where ${labelOf(war, block)} goes`,
  detail(war, { block }) {
    const city = war.content.board.cityAt[block.hex];
    const isAlone = blocksIn(war, block.hex).every(
      (other) => other === block || (kindOf(war, other).isTreasure && other.owner === block.owner),
    );
    return city && isAlone && !kindOf(war, block).isTreasure
      ? `It is your last block in ${city.name}, and an empty city is nobody's.`
      : "Pick a marked hex. Where there are enemies, an arrow picks the side to come in by.";
  },
  subject: ({ block }) => block.id,
  show(war, option, { traveller }) {
    if (option.by === "plot") return { label: "Go hex by hex" };
    if (option.by === "stay") return { label: "It has nowhere to go" };
    if (option.by !== "spell") return showRoute(war, traveller, option.route, option.by);
    const label = `${option.spell.name} towards ${placeName(war, option.link.to)}`;
    const data: PathData = { path: [option.link.from, option.link.to] };
    return { label, kind: "spell", place: option.to, rule: spells.id, data };
  },
  narrows: ({ by }) => by === "plot",
  whyNot: (war, { block, traveller }, seat) =>
    isPinned(war, block) ? { "*": "It is pinned." } : obstaclesOf(war, seat, traveller),
});

export type Step = (Leg & { to: string }) | "stop";

export const moveStep = question<War, Step, Moving & { route: Route | null }>({
  id: "move-step",
  secret: true,
  key: (step) => (step === "stop" ? step : step.to),
  text: (war, { block }) => `Choose the next hex for ${labelOf(war, block)}`,
  subject: ({ block }) => block.id,
  show: (war, step, { traveller, route }) =>
    step === "stop"
      ? { label: `Stop at ${placeName(war, route?.link.to ?? traveller.start)}` }
      : showRoute(war, traveller, step.route, "land"),
  narrows: (step) => step !== "stop" && step.leadsOn,
});

function showRoute(war: War, { start, foreign }: Traveller, route: Route, by: Journey["by"]): OptionDisplay {
  const { from, to } = route.link;
  const data: PathData = { path: [start, ...linksAlong(route).map((link) => link.to)] };
  const shown = { place: hexName(war, to), data };
  const place = placeName(war, to);
  if (by === "sea") return { ...shown, label: `Sail to ${place}`, kind: "sea", rule: seaMoves.id };
  if (foreign[to]) return { ...shown, label: `Enter ${place} from ${placeName(war, from)}`, kind: "attack" };
  return { ...shown, label: `Move to ${place}`, kind: "land" };
}
