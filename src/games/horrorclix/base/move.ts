import { isIndoors, isOpenGround, squaresNear } from "../../../boards/square/grid.ts";
import { squaresAreAdjacent } from "../../../boards/square/ground.ts";
import { pathOf, type Route } from "../../../boards/square/paths.ts";
import { type Square, squareName } from "../../../boards/square/squares.ts";
import type { OptionDisplay, Procedure } from "../../../engine/procedure.ts";
import { question } from "../../../engine/question.ts";
import { counted, say } from "../../../engine/sentence.ts";
import { halved } from "../../clix/dial.ts";
import { tellMove } from "../../clix/log.ts";
import type { ActionOffer, MoveStyle } from "../model/combat.ts";
import { eventKind } from "../model/events.ts";
import { gridOf, monsterAt, objectAt, victimAt } from "../model/map.ts";
import { chooserFor, hasSymbol, isIn, nameOf } from "../model/monsters.ts";
import { actionsOffered, cannotSoar, modeChangeCost, speedValue, squaresEntered } from "../model/points.ts";
import type { Monster, Table } from "../model/state.ts";
import { breakAwayNeeds, breaksAway } from "./break-away.ts";
import { type Intent, type MovePlan, planMove } from "./move-plan.ts";
import { chooseWaypoint } from "./picking.ts";
import { mapRule, unconfirmed } from "./sections.ts";
import { backAlong, takeVictim } from "./slaying.ts";
import { cardsFor, keyOfPlay, type Play, playTwist, showPlay } from "./twists.ts";
import { groundOf } from "./values.ts";
import { reveal, showRoute } from "./victims.ts";

/** A destination, or something decided before it. */
export type MoveOption = Route | Play | "soar" | "hover" | "via";

const moved = eventKind<{ figure: string; path: Square[]; mode: "soar" | "hover" | null }>(
  "moved",
  (event, tell) => {
    const { mode } = event;

    return say`${tellMove(event, tell)}${mode ? say`, and now ${tell.rule("flight", `${mode}s`)}` : []}.`;
  },
);

const EXTRAS = {
  soar: { label: "Soar", kind: "mode", rule: "flight" },
  hover: { label: "Come down", kind: "mode", rule: "flight" },
  via: { label: "Go by way of…", kind: "via", rule: "movement" },
} satisfies Record<string, OptionDisplay>;

function whyNotThere(table: Table, { figure, limit, destinations, soars }: MovePlan): Record<string, string> {
  const grid = groundOf(table);
  const offered = new Set(destinations.map(({ square }) => square));
  const reasonFor = (square: Square): string => {
    if (!isOpenGround(grid, square)) return "Nobody can stand in blocking terrain.";
    if (monsterAt(table, square)) return "A move cannot end on a monster.";
    if (objectAt(table, square)) return `A move cannot end on a ${objectAt(table, square)?.kind}.`;
    if (soars && isIndoors(grid, square)) return "Nothing soars indoors.";
    if (soars && victimAt(table, square)) return "A soaring monster takes no victims.";
    return "Terrain, a victim or an opponent stops the move before it gets there.";
  };
  const refused = squaresNear(grid, figure.at, limit).filter((square) => !offered.has(square));
  return {
    "*": `It is more than ${counted(limit, "square")} away.`,
    ...Object.fromEntries(refused.map((square) => [squareName(square), reasonFor(square)])),
  };
}

export const chooseMove = question<Table, MoveOption, MovePlan>({
  id: "move",
  key: (option) =>
    typeof option === "string" ? option : "twist" in option ? keyOfPlay(option) : squareName(option.square),
  text: (table, { figure }) => `Choose where ${nameOf(table, figure)} moves`,
  detail(table, { figure, style, limit, soars }) {
    const needed = breakAwayNeeds(table, figure, style);
    return [
      figure.insane && "It is insane, so you choose for it",
      `Up to ${counted(limit, "square")}`,
      soars && "soaring",
      needed > 0 && `must roll ${needed} or more to break away`,
    ]
      .filter(Boolean)
      .join(" · ");
  },
  show: (table, option) =>
    typeof option === "string"
      ? EXTRAS[option]
      : "twist" in option
        ? showPlay(table, option)
        : showRoute(option),
  subject: ({ figure }) => figure.id,
  whyNot: whyNotThere,
  narrows: (option) => typeof option === "string",
  secret: true,
});

function extrasFor(table: Table, plan: MovePlan): MoveOption[] {
  const { figure, soars, via, boost, destinations } = plan;
  if (via !== undefined) return [];
  const mayPlay = boost === undefined && !figure.insane;
  const extras: MoveOption[] = mayPlay
    ? cardsFor(table, figure.side, "own-move").map((twist) => ({ twist }))
    : [];
  if (
    soars === figure.soaring &&
    hasSymbol(table, figure, "flight") &&
    plan.limit >= modeChangeCost.of(table, 0, {})
  ) {
    const grid = groundOf(table);
    if (soars) extras.push("hover");
    else if (!cannotSoar.first(table, { figure }) && !isIndoors(grid, figure.at)) extras.push("soar");
  }
  if (destinations.length > 1) extras.push("via");
  return extras;
}

function* travel(table: Table, plan: MovePlan, route: Route): Procedure<"held" | undefined> {
  const { figure, style, soars } = plan;
  const path = pathOf(route);
  const mode = soars === figure.soaring ? null : soars ? "soar" : "hover";
  if ((path.length > 1 || mode) && !(yield* breaksAway(table, figure, style))) return "held";
  // A flier is taken to be aloft for as much of the move as it can be.
  const alongTheGround = soars ? [] : path.slice(figure.soaring ? -1 : 1);
  figure.at = route.square;
  figure.soaring = soars;
  moved.emit(table, style.rule, figure.side, { figure: figure.id, path, mode });
  yield* squaresEntered.run(table, { figure, squares: path.slice(1) });
  const victim = victimAt(table, figure.at);
  if (table.state.outcome) {
    // The game ended on the way, so the victim is spared.
    if (victim) backAlong(table, figure, path);
    return undefined;
  }

  const grid = gridOf(table);
  for (const passed of table.state.victims) {
    if (passed.kind !== null || !alongTheGround.some((square) => squaresAreAdjacent(grid, square, passed.at)))
      continue;
    yield* reveal(table, passed, figure.side);
  }
  if (victim) yield* takeVictim(table, figure, victim, path);
  return undefined;
}

function* makeMove(table: Table, figure: Monster, style: MoveStyle): Procedure<"held" | undefined> {
  const seat = chooserFor(table, figure);
  const intent: Intent = { figure, style, soars: figure.soaring };
  for (;;) {
    const plan = planMove(table, intent);
    const option = yield* chooseMove.ask(
      seat,
      (plan.destinations as MoveOption[]).concat(extrasFor(table, plan)),
      plan,
    );
    if (option === "via") {
      intent.via = yield* chooseWaypoint.ask(
        seat,
        plan.destinations.map(({ square }) => square),
        { figure },
      );
    } else if (typeof option === "string") {
      intent.soars = option === "soar";
    } else if ("twist" in option) {
      intent.boost = 0;
      yield* playTwist(table, seat, option, intent);
    } else {
      return yield* travel(table, plan, option);
    }
  }
}

export function moveAction(key: string, name: string, move: MoveStyle): ActionOffer {
  return {
    key,
    rule: move.rule,
    name,
    type: "move",
    move,
    isPossible: (table, figure) => !isIn(table, figure, "immovable"),
    perform: (table, figure) => makeMove(table, figure, move),
  };
}

const MOVE = moveAction("move", "Move", { rule: "movement" });

export const movement = mapRule({
  id: "movement",
  name: "Movement",
  summary:
    "A monster moves up to its speed in spaces, in any of eight directions. It may pass through friends, but not through opposing monsters or victims, and never ends on another monster. Entering a space next to an opposing monster ends the move.",
  rulings: ['A move takes a shortest route, unless you pick a square to "go by way of".'],
  unconfirmed: unconfirmed({
    recalled:
      "that a diagonal costs 1, that a move cannot end on a monster, and stopping next to an opponent",
  }),
  hooks: () => [
    actionsOffered.give("always", () => MOVE),
    speedValue.replace("always", (_table, { hindered }, _self, speed) =>
      hindered ? halved(speed) : undefined,
    ),
  ],
});
