import "../clix/clix.css";
import "./dungeons.css";
import coins from "icon:two-coins";
import type { ReactNode } from "react";
import { counted } from "../../../engine/sentence.ts";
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
} from "../../../games/dungeons/campaign/team.ts";
import { costOf, printedOf } from "../../../games/dungeons/files/force-file.ts";
import { clickAtLevel } from "../../../games/dungeons/terms/levels.ts";
import { campaignPage, type MemberProps, type ResultProps } from "../../campaign/contract.ts";
import { KeyButton } from "../../table/buttons.tsx";
import { NumberField, Toggle } from "../../ui/fields.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Portrait } from "../clix/base.tsx";
import { FigureDial } from "./figure-card.tsx";
import { iconOf } from "./scene.ts";

type DelveStep = Extract<TeamStep, { type: "delve" }>;
type TeamProps = MemberProps<CampaignTeam, TeamStep>;

function HeroCard({ hero, member, rules, advance }: TeamProps & { hero: Veteran }): ReactNode {
  const { name, recruit, delves } = hero;
  const { icon, photo, dial, start } = printedOf(recruit);
  const level = levelOf(hero);
  const isMonster = "monster" in recruit;
  const problem = whyNoLevel(member, hero, rules);
  return (
    <section className="card stack tight" aria-label={name}>
      <div className="figure-head">
        <Portrait seat={0} icon={iconOf({ icon, photo })} health={1} />
        <div>
          <h2>{name}</h2>
          <p className="muted">
            {level !== null && `Level ${level} · `}
            {costOf(recruit)} points · {counted(delves, "delve")}
          </p>
        </div>
      </div>
      <FigureDial
        dial={dial}
        click={level === null ? start - Number(isMonster) : clickAtLevel(level)}
        isMonster={isMonster}
      />
      <KeyButton
        primary={!problem}
        disabled={problem !== undefined}
        title={problem}
        onPress={() => void advance({ type: "level", team: member.name, hero: name })}
      >
        Buy a level for {name}
      </KeyButton>
    </section>
  );
}

function Member(props: TeamProps): ReactNode {
  const { member, rules, advance } = props;
  const missed = member.fallen.filter(
    ({ name }, at, all) =>
      all.findIndex((other) => other.name === name) === at &&
      member.heroes.every((hero) => hero.name !== name),
  );
  return (
    <div className="stack">
      <p>
        <strong className="gold">
          <Icon outline={coins} /> {member.gold} gold
        </strong>{" "}
        <span className="muted">
          in hand, of {member.won} won in {counted(member.delves, "delve")}. A level costs {levelCost(rules)}.
        </span>
      </p>
      <div className="veterans">
        {member.heroes.map((hero) => (
          <HeroCard key={hero.name} hero={hero} {...props} />
        ))}
      </div>
      {missed.map(({ name, recruit }) => {
        const problem = whyNoRecruit(member, asNewcomer(recruit));
        return (
          <div key={name} className="row">
            <span>{name} was lost in the dungeon.</span>
            <KeyButton
              disabled={problem !== undefined}
              title={problem}
              onPress={() => void advance({ type: "recruit", team: member.name, like: name })}
            >
              Recruit a new {name}
            </KeyButton>
          </div>
        );
      })}
    </div>
  );
}

function DelveForm({ members, step, onChange }: ResultProps<CampaignTeam, DelveStep>): ReactNode {
  return members.map(({ name: team, heroes }) => {
    const delve = step.teams.find((each) => each.team === team);
    const set = (next: Delve | undefined): void =>
      onChange({
        type: "delve",
        teams: [...step.teams.filter((each) => each !== delve), ...(next ? [next] : [])],
      });
    return (
      <div key={team} className="stack tight">
        <Toggle
          label={`${team} went in`}
          value={delve !== undefined}
          onChange={(went) => set(went ? { team, gold: 0, lost: [] } : undefined)}
        />
        {delve && (
          <NumberField
            label="Gold carried out"
            value={delve.gold}
            min={0}
            max={1_000_000}
            onChange={(gold) => set({ ...delve, gold })}
          />
        )}
        {delve &&
          heroes.map(({ name }) => (
            <Toggle
              key={name}
              label={`${name} was lost`}
              value={delve.lost.includes(name)}
              onChange={(isLost) =>
                set({
                  ...delve,
                  lost: [...delve.lost.filter((other) => other !== name), ...(isLost ? [name] : [])],
                })
              }
            />
          ))}
      </div>
    );
  });
}

export const campaign = campaignPage<CampaignTeam, TeamStep, DelveStep>({
  Member,
  result: {
    type: "delve",
    blank: (members) => ({
      type: "delve",
      teams: members.slice(0, 1).map(({ name }) => ({ team: name, gold: 0, lost: [] })),
    }),
    fitted: ({ teams }, members) => ({
      type: "delve",
      teams: teams.flatMap((delve) => {
        const heroes = members.find(({ name }) => name === delve.team)?.heroes;
        return heroes
          ? { ...delve, lost: delve.lost.filter((lost) => heroes.some(({ name }) => name === lost)) }
          : [];
      }),
    }),
    Form: DelveForm,
  },
});
