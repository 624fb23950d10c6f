import type { ReactNode } from "react";
import type { RuleChoices } from "../../../engine/rule-choices.ts";
import { signed } from "../../../engine/sentence.ts";
import { showingOn } from "../../../games/heroclix/model/content.ts";
import {
  abilitiesOf,
  cardOf,
  clickOf,
  heldObject,
  lostPowers,
  nameOf,
} from "../../../games/heroclix/model/figures.ts";
import type { Effect, Figure, Scene } from "../../../games/heroclix/model/state.ts";
import { isPower, POWERS } from "../../../games/heroclix/terms/powers.ts";
import { OwnPowers } from "../../rules/own/own-powers.tsx";
import { UnenforcedNotes } from "../../ui/not-enforced.tsx";
import { RuleLink, useRules } from "../../ui/rule-link.tsx";
import { Dial, PowerChip } from "../clix/dial.tsx";
import { FigureHead } from "../clix/figure-head.tsx";
import { CardTextLine, spaced, stillUnenforced } from "./card-text.tsx";
import { dialLook, Extras } from "./printed-card.tsx";
import { baseOf, findFigure } from "./scene.ts";

interface FigureCardProps {
  scene: Scene;
  figure: Figure;
  rules: RuleChoices;
}

export function FigureCard({ scene, figure, rules }: FigureCardProps): ReactNode {
  const { name, printed } = cardOf(scene, figure);
  const look = dialLook(printed, useRules());
  const knockedOut = figure.status === "ko";
  return (
    <section className="card figure-card" aria-label={`Card of ${name}`}>
      <FigureHead base={baseOf(scene, figure)} {...{ name, printed }}>
        {figure.keywords.map((id, at) => (
          <span key={id}>
            {at > 0 && ", "}
            <Keyword scene={scene} id={id} />
          </span>
        ))}
      </FigureHead>
      <Dial dial={printed.dial} click={knockedOut ? printed.dial.length + 1 : figure.click} {...look} />
      {!knockedOut && <Powers scene={scene} figure={figure} rules={rules} />}
      <Extras printed={printed} />
      <UnenforcedNotes notes={printed.notes} />
      <ul className="conditions">
        {[...figure.effects.entries()].map(([key, effect]) => (
          <li key={key}>
            <EffectLine scene={scene} effect={effect} nameOfPower={(id) => look.powerOf(id).name} />
          </li>
        ))}
        {conditionsOf(scene, figure, rules).map((condition) => (
          <li key={condition}>{condition}</li>
        ))}
      </ul>
    </section>
  );
}

/** Generic keywords are in italics. */
export function Keyword({ scene, id }: { scene: Scene; id: string }): ReactNode {
  const { name = spaced(id), generic = false } = scene.content.keywords.get(id) ?? {};
  return generic ? <i title="A generic keyword">{name}</i> : name;
}

function Powers({ scene, figure, rules }: FigureCardProps): ReactNode {
  const { printed } = cardOf(scene, figure);
  const click = clickOf(scene, figure);
  const onDial = click.flatMap(({ power }) => (power !== undefined && isPower(power) ? [power] : []));
  const others = [...printed.symbols, ...(printed.size === "standard" ? [] : [printed.size])];
  const hindrance = (id: string): string | undefined => {
    if (rules[id]?.on === false) return "banned";
    return lostPowers(figure).includes(id) ? "lost" : undefined;
  };
  return (
    <>
      <ul className="powers" aria-label="Powers on this click">
        {[...onDial, ...others].map((id) => (
          <li key={id} className={hindrance(id) && "unusable"}>
            {isPower(id) && <PowerChip colour={POWERS[id].colour} stat={POWERS[id].slot} />}
            <RuleLink rule={id} />
            {hindrance(id) && <span className="badge">{hindrance(id)}</span>}
          </li>
        ))}
      </ul>
      {showingOn(printed, click, lostPowers(figure)).texts.map((text) => (
        <CardTextLine
          key={text.name}
          text={stillUnenforced(text, printed)}
          kind={printed.traits.includes(text) ? "Trait" : "Special"}
        />
      ))}
      <OwnPowers powers={printed["own-powers"]} />
    </>
  );
}

interface EffectProps {
  scene: Scene;
  effect: Effect;
  nameOfPower(id: string): string;
}

function EffectLine({ scene, effect: { rule, source, change }, nameOfPower }: EffectProps): ReactNode {
  const author = findFigure(scene, source);
  return (
    <>
      {"loses" in change ? `No ${nameOfPower(change.loses)}` : `${signed(change.by)} ${change.value}`}, from{" "}
      {author ? (
        <>
          {nameOf(scene, author)}'s <RuleLink rule={rule} />
        </>
      ) : (
        "the referee"
      )}
      .
    </>
  );
}

function conditionsOf(scene: Scene, figure: Figure, rules: RuleChoices): string[] {
  if (figure.status === "ko") return ["Knocked out."];
  if (figure.status === "sideline") return ["On the sideline."];
  const has = (id: string): boolean => abilitiesOf(scene, figure).includes(id) && rules[id]?.on !== false;
  const hurts = !has("willpower") || has("earthbound-neutralized");
  const held = heldObject(scene, figure);
  return [
    figure.tokens === 1 && `1 action token${hurts ? ": a second costs 1 damage" : ""}.`,
    figure.tokens === 2 && `2 action tokens${has("colossal") ? "" : ": it must rest for a turn"}.`,
    held !== undefined && `Holding a ${held.weight} object.`,
    figure.side !== figure.owner && "Under the other side's control.",
  ].filter((line) => line !== false);
}
