import * as z from "zod";
import { shortText } from "../../../engine/content/schemas.ts";
import type { Book, CampaignRules } from "../../../engine/contract/campaign.ts";
import { InputError } from "../../../engine/errors.ts";
import { sum } from "../../../engine/lists.ts";
import { matchName, slug, unknownName } from "../../../engine/names.ts";
import { listed, say } from "../../../engine/sentence.ts";
import { distinctNames } from "../../clix/names.ts";
import {
  appraise,
  costOf,
  type ForceFile,
  printedOf,
  type Recruit,
  recruitField,
  teamProblems,
} from "../files/force-file.ts";
import { heroesOf } from "../model/figures.ts";
import type { Table } from "../model/state.ts";
import {
  asNewcomer,
  type CampaignTeam,
  type Delve,
  levelCost,
  levelOf,
  type TeamStep,
  type Veteran,
  whyNoLevel,
  whyNoRecruit,
} from "./team.ts";

type TeamBook = Book<CampaignTeam>;

function forceOf({ name, heroes, spawn }: CampaignTeam): ForceFile {
  return { name, summary: "", heroes: heroes.map(({ recruit }) => recruit), veterans: true, spawn };
}

function namesOf(recruits: readonly Recruit[]): string[] {
  return distinctNames(recruits.map((recruit) => printedOf(recruit).name));
}

/** Figures of one name are numbered by their places, which is how a delve's result names them. */
function renumbered(heroes: readonly Veteran[]): Veteran[] {
  const names = namesOf(heroes.map(({ recruit }) => recruit));
  return heroes.map((hero, at) => ({ ...hero, name: names[at] ?? hero.name }));
}

function named(book: TeamBook, heroes: readonly Veteran[], typed: string): Veteran | undefined {
  const names = heroes.map(({ name }) => name);
  const hero = heroes[names.indexOf(matchName(typed, names) ?? "")];
  if (!hero) book.misfit(unknownName("Hero", typed, names));
  return hero;
}

function comeBack(book: TeamBook, { team: name, gold, lost }: Delve): void {
  const team = book.member(name);
  const fallen = [...new Set(lost.flatMap((typed) => named(book, team.heroes, typed) ?? []))];
  team.heroes = renumbered(team.heroes.filter((hero) => !fallen.includes(hero)));
  team.fallen.push(...fallen);
  for (const hero of team.heroes) hero.delves++;
  team.delves++;
  team.gold += gold;
  team.won += gold;
  const toll = fallen.length > 0 ? `, and lost ${listed(fallen.map((hero) => hero.name))}` : "";
  book.tell(team, say`${team.name} brought out ${gold} ${{ rule: "gold", text: "gold" }}${toll}.`);
}

function buyLevel(book: TeamBook, team: CampaignTeam, typed: string): void {
  const hero = named(book, team.heroes, typed);
  if (!hero) return;
  const problem = whyNoLevel(team, hero, book.rules);
  if (problem || !("figure" in hero.recruit)) {
    book.misfit(problem ?? "");
    return;
  }
  team.gold -= levelCost(book.rules);
  hero.recruit = { ...hero.recruit, level: hero.recruit.level + 1 };
  book.tell(
    team,
    say`${hero.name} rises to level ${hero.recruit.level}, for ${levelCost(book.rules)} ${{ rule: "gold", text: "gold" }}.`,
  );
}

function enlist(book: TeamBook, team: CampaignTeam, recruit: Recruit): void {
  const larger = { ...forceOf(team), heroes: [...forceOf(team).heroes, recruit] };
  const problem = teamProblems(larger, 0)[0] ?? whyNoRecruit(team, recruit);
  if (problem) {
    book.misfit(problem);
    return;
  }
  const { name } = printedOf(recruit);
  team.heroes = renumbered([...team.heroes, { name, recruit, delves: 0 }]);
  book.tell(team, say`${name} ${{ rule: "campaigns", text: "joins" }} ${team.name}.`);
}

export const campaign: CampaignRules<{
  force: ForceFile;
  member: CampaignTeam;
  step: TeamStep;
  table: Table;
}> = {
  words: { member: "team", game: "delve" },
  migrations: [],

  steps: (shelf) =>
    z.discriminatedUnion("type", [
      z.strictObject({
        type: z.literal("delve"),
        teams: z
          .array(
            z.strictObject({
              team: shortText,
              gold: z.int().min(0).max(1_000_000).default(0),
              lost: z.array(shortText).max(100).default([]),
            }),
          )
          .max(5)
          .refine(
            (teams) => new Set(teams.map(({ team }) => slug(team))).size === teams.length,
            "A team is listed twice.",
          ),
      }),
      z.strictObject({ type: z.literal("level"), team: shortText, hero: shortText }),
      z
        .strictObject({
          type: z.literal("recruit"),
          team: shortText,
          hero: recruitField(shelf).optional(),
          like: shortText.optional(),
        })
        .refine(
          ({ hero, like }) => (hero === undefined) !== (like === undefined),
          "Give either a hero or the fallen Hero that it is like.",
        ),
    ]),

  join(book, force) {
    const [problem] =
      force.heroes.length === 0 ? [`${force.name} has no Heroes.`] : appraise(force, book.rules).problems;
    if (problem) throw new InputError(problem);
    const heroes = renumbered(force.heroes.map((recruit) => ({ name: "", recruit, delves: 0 })));
    return { name: force.name, gold: 0, won: 0, delves: 0, heroes, fallen: [], spawn: force.spawn };
  },

  apply(book, step) {
    if (step.type === "delve") {
      for (const delve of step.teams) comeBack(book, delve);
      return;
    }
    const team = book.member(step.team);
    if (step.type === "level") return buyLevel(book, team, step.hero);
    const recruit = step.hero ?? named(book, team.fallen, step.like ?? "")?.recruit;
    if (recruit) enlist(book, team, asNewcomer(recruit));
  },

  title(step) {
    if (step.type === "delve") return `A delve by ${listed(step.teams.map(({ team }) => team)) || "guests"}`;
    return step.type === "level" ? `A level for ${step.hero}` : `A recruit for ${step.team}`;
  },

  takenBy: (step) => (step.type === "delve" ? step.teams.map(({ team }) => team) : [step.team]),

  standings: (teams) => ({
    columns: ["Team", "Delves", "Gold won", "Gold in hand", "Heroes", "Points"],
    rows: [...teams]
      .sort((a, b) => b.won - a.won)
      .map(({ name, delves, won, gold, heroes }) => [
        name,
        delves,
        won,
        gold,
        heroes.length,
        sum(heroes.map(({ recruit }) => costOf(recruit))),
      ]),
  }),

  roster: ({ heroes }) => ({
    columns: ["Hero", "Level", "Points", "Delves"],
    rows: heroes.map((hero) => [hero.name, levelOf(hero) ?? "none", costOf(hero.recruit), hero.delves]),
  }),

  facts: ({ gold, won, delves, heroes, fallen }) => ({
    ...{ gold, won, delves },
    heroes: heroes.map(({ name }) => name),
    levels: heroes.map(levelOf),
    fallen: fallen.map(({ name }) => name),
  }),

  force(team) {
    if (team.heroes.length === 0)
      throw new InputError(`${team.name} has no Heroes left. Recruit some first.`);
    return forceOf(team);
  },

  result(table, seats) {
    const teams = table.content.teams.flatMap((seat): Delve[] => {
      const team = seats[seat];
      const names = namesOf(table.content.scenario.seats[seat]?.force.heroes ?? []);
      const lost = heroesOf(table, seat).flatMap(({ status }, at) =>
        status === "eliminated" ? (names[at] ?? []) : [],
      );
      return team ? [{ team, gold: table.state.teams[seat]?.score ?? 0, lost }] : [];
    });
    return { type: "delve", teams };
  },
};
