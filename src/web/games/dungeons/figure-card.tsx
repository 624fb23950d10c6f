import type { ReactNode } from "react";
import type { RuleChoices } from "../../../engine/rule-choices.ts";
import { counted, listed } from "../../../engine/sentence.ts";
import type { Click } from "../../../games/clix/dial.ts";
import type { Purse } from "../../../games/dungeons/base/offers.ts";
import { boonsOf } from "../../../games/dungeons/model/chests.ts";
import { abilitiesOf, cardOf, faceOf, pointsOf } from "../../../games/dungeons/model/figures.ts";
import type { Figure, Scene } from "../../../games/dungeons/model/state.ts";
import {
  ABILITIES,
  type Ability,
  isAbility,
  monsterRuleId,
} from "../../../games/dungeons/terms/abilities.ts";
import { OwnPowers } from "../../rules/own/own-powers.tsx";
import { UnenforcedNotes } from "../../ui/not-enforced.tsx";
import { RuleLink, useRules } from "../../ui/rule-link.tsx";
import { Portrait } from "../clix/base.tsx";
import { Dial, PowerChip, type PowerLook } from "../clix/dial.tsx";
import { baseOf } from "./scene.ts";

export const COLOURS: Record<Ability["colour"], PowerLook["colour"]> = {
  green: "green",
  red: "red",
  blue: "dark blue",
  orange: "orange",
  yellow: "yellow",
  black: "black",
  grey: "gray",
};

/** `click` counts from 0. */
export function FigureDial({
  dial,
  click,
  isMonster,
}: {
  dial: readonly Click[];
  click: number;
  isMonster: boolean;
}): ReactNode {
  const ruleOf = useRules();
  return <Dial dial={dial} click={click + 1} powerOf={(id) => lookOfAbility(id, isMonster, ruleOf)} />;
}

export function lookOfAbility(
  id: string,
  isMonster: boolean,
  ruleOf: ReturnType<typeof useRules>,
): PowerLook {
  const { name = id, summary = "" } = ruleOf(isMonster ? monsterRuleId(id) : id) ?? {};
  if (isMonster || !isAbility(id)) return { name, summary, colour: "purple" };
  return { name, summary, colour: COLOURS[ABILITIES[id].colour], round: ABILITIES[id].shape === "circle" };
}

function SpeedPoints({ points, speed }: Purse): ReactNode {
  return (
    <p className="speed-points">
      <span>
        <strong>{points}</strong> of {speed} speed points
      </span>
      <span className="pips" aria-hidden="true">
        {"●".repeat(Math.min(points, 20))}
        <span className="used">{"●".repeat(Math.max(0, Math.min(speed, 20) - points))}</span>
      </span>
    </p>
  );
}

interface FigureCardProps {
  scene: Scene;
  figure: Figure;
  rules: RuleChoices;
  /** Its speed points, while it is acting. */
  purse: Purse | undefined;
}

export function FigureCard({ scene, figure, rules, purse }: FigureCardProps): ReactNode {
  const card = cardOf(scene, figure);
  const { dial, name } = faceOf(scene, figure);
  const { level, gold, victims, conditions, status } = figure;
  const kind =
    card.role === "hero"
      ? level === null
        ? "Hero"
        : `Level ${level} Hero`
      : card.role === "spawn"
        ? "Mage Spawn"
        : "Minion";
  const holdings = [gold > 0 && `${gold} gold`, victims > 0 && counted(victims, "victim")].filter(
    (each) => each !== false,
  );
  return (
    <section className="card figure-card delver" aria-label={`Card of ${card.name}`}>
      <div className="figure-head">
        <Portrait {...baseOf(scene, figure)} />
        <div>
          <h2>{figure.flipped ? name : card.name}</h2>
          <p className="muted">{[kind, ...conditions].join(", ")}</p>
        </div>
        <p className="muted figure-facts">
          {pointsOf(card, level)} pts
          <br />
          range {card.range}
          {card.arrows > 1 && ` ×${card.arrows}`}
        </p>
      </div>
      <FigureDial
        dial={dial}
        click={status === "eliminated" ? dial.length : figure.click}
        isMonster={card.monster !== null}
      />
      <ul className="powers" aria-label="Abilities on this click">
        {abilitiesOf(scene, figure).map((id) => (
          <li key={id} className={rules[id]?.on === false ? "unusable" : undefined}>
            {isAbility(id) && <PowerChip colour={COLOURS[ABILITIES[id].colour]} stat={ABILITIES[id].slot} />}
            <RuleLink rule={id} />
            {rules[id]?.on === false && <span className="badge">banned</span>}
          </li>
        ))}
      </ul>
      <OwnPowers powers={card.ownPowers} />
      <UnenforcedNotes notes={card.notes} />
      {purse && <SpeedPoints {...purse} />}
      {[...figure.items.entries()].map(([key, item]) => (
        <p key={key} className="bonus">
          {item.name}: {listed(boonsOf(item))}
        </p>
      ))}
      {holdings.length > 0 && <p className="bonus">Carries {listed(holdings)}</p>}
    </section>
  );
}
