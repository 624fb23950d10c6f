import type { Procedure } from "../../../engine/procedure.ts";
import { rulesIn } from "../../../engine/rule.ts";
import { say } from "../../../engine/sentence.ts";
import { memory, type Seat } from "../../../engine/table.ts";
import { eventKind } from "../model/events.ts";
import { cardOf, heroesOf, isHero, isInside, pointsOf, startClickOf } from "../model/figures.ts";
import { eliminated, trapFaced } from "../model/points.ts";
import type { Table } from "../model/state.ts";
import { TOP_LEVEL } from "../terms/levels.ts";
import { chooser, figureChoice, sortedBy } from "./choices.ts";

const PER_LEVEL = 50;
const FOR_DISARMING = 50;
const FOR_SPRINGING = 25;

/** By seat: what has not yet made a level. */
const experiencePoints = memory<number[]>("experience");

const chooseLearner = chooser("level");

const rose = eventKind<{ figure: string; level: number }>(
  "level-gained",
  ({ figure, level }, tell) =>
    say`${tell.rule("experience")}: ${tell.name(figure)} is healed, at level ${level}.`,
);

function* earn(table: Table, seat: Seat, points: number): Procedure {
  const earned = experiencePoints.read(table.state) ?? table.state.teams.map(() => 0);
  experiencePoints.write(table.state, earned);
  const pupils = heroesOf(table, seat).filter((hero) => isInside(hero) && hero.level !== null);
  earned[seat] = (earned[seat] ?? 0) + points;
  for (; pupils.length > 0 && earned[seat] >= PER_LEVEL; earned[seat] -= PER_LEVEL) {
    const choices = sortedBy(pupils, ({ click }) => -click).map((hero) => figureChoice(table, hero));
    const hero = yield* chooseLearner(seat, choices, {
      text: "Choose a Hero to gain a level",
      detail: "It is also fully healed",
    });
    hero.level = Math.min(TOP_LEVEL, (hero.level ?? 0) + 1);
    hero.click = startClickOf(table, hero);
    rose.emit(table, "experience", seat, { figure: hero.id, level: hero.level });
  }
}

export const experience = rulesIn(
  "Getting out",
  "switch",
)({
  id: "experience",
  name: "Experience",
  summary:
    "The printed game's way to gain levels, which the house rules replace with gold. A team earns the points of each figure that its Heroes eliminate, 50 for a trap disarmed and 25 for one sprung. Each 50 at once raises one Hero a level and heals it fully; at level 5 it only heals.",
  rulings: ["Levels gained in this way last for the one game, even in a campaign."],
  unconfirmed: "That the house rules do without it is our reading.",
  hooks: () => [
    eliminated.on("always", function* (table, { figure, by }) {
      if (by && isHero(table, by) && by.side !== figure.side)
        yield* earn(table, by.side, pointsOf(cardOf(table, figure), figure.level));
    }),
    trapFaced.on("always", (table, { figure, disarmed }) =>
      earn(table, figure.side, disarmed ? FOR_DISARMING : FOR_SPRINGING),
    ),
  ],
});
