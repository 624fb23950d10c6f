import { NOWHERE } from "../../../boards/square/squares.ts";
import { sum } from "../../../engine/lists.ts";
import { dungeonFrom, squareOf } from "../files/dungeon-file.ts";
import { centralChamber, drawPlan } from "../layout/plan.ts";
import type { Content } from "../model/content.ts";
import { freshFigure } from "../model/figures.ts";
import { freshTurn, type State, type Supply } from "../model/state.ts";
import { latticeOf } from "./tile-chores.ts";

function supplyFor({ scenario, chests }: Content): Supply {
  const players = scenario.seats.length;
  const standard =
    players === 1 ? { yellow: 5, blue: 5, red: 0 } : { yellow: 4 * players, blue: 2 * players, red: 0 };
  const colours = { ...(scenario["token-pool"] ?? standard) };
  return {
    colours,
    tokens: sum(Object.values(colours)),
    chests: [...chests.keys()],
    victims: [...scenario["victim-pool"].keys()],
    furniture: { ...scenario.furniture },
    spares: { ...scenario.spares },
  };
}

export function startingState(content: Content): State {
  const { scenario, cards, teams, monsterSeat } = content;
  const plan = scenario.dungeon ? [] : [centralChamber(latticeOf(content))];
  return {
    round: 0,
    outcome: null,
    memory: {},
    phase: "start",
    chores: [],
    plan,
    dungeon: scenario.dungeon ? dungeonFrom(scenario.dungeon) : drawPlan(plan, latticeOf(content)),
    doors: {},
    figures: cards.filter(({ role }) => role === "hero").map((card) => freshFigure(card, card.owner)),
    tokens: [],
    chests: [],
    artifacts: [],
    fallen: [],
    teams: scenario.seats.map(({ entrance, exit }) => ({
      entrance: entrance ? squareOf(entrance) : NOWHERE,
      exit: exit ? squareOf(exit) : NOWHERE,
      chests: 0,
      potions: [],
      score: null,
    })),
    pools: [],
    supply: supplyFor(content),
    order: [...teams, ...(monsterSeat === null ? [] : [monsterSeat])],
    active: teams[0] ?? 0,
    turn: freshTurn(),
    activation: null,
    borrowed: [],
    marks: { pieces: [], master: teams[0] ?? 0, turns: 0 },
    serial: 0,
  };
}
