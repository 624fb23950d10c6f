import hourglass from "icon:hourglass";
import { Fragment, type ReactNode } from "react";
import type { RuleChoices } from "../../../engine/rule-choices.ts";
import { counted, listed } from "../../../engine/sentence.ts";
import type { Click, Slot } from "../../../games/clix/dial.ts";
import { dialFor, insanityOn, listedOnCard } from "../../../games/clix/monsters/card.ts";
import type { MonsterFile, MonsterSlot } from "../../../games/clix/monsters/monster-file.ts";
import { isMonsterPower, MONSTER_POWERS, type PowerEffect } from "../../../games/clix/monsters/powers.ts";
import { victimName } from "../../../games/horrorclix/model/map.ts";
import {
  cardOf,
  clickOf,
  HOURGLASS_STATES,
  isAlive,
  isIn,
  isOnMap,
  isPossessed,
  nameOf,
  powersOf,
} from "../../../games/horrorclix/model/monsters.ts";
import type { Monster, Scene } from "../../../games/horrorclix/model/state.ts";
import { OwnPowers } from "../../rules/own/own-powers.tsx";
import { Icon } from "../../ui/icon.tsx";
import { UnenforcedNotes } from "../../ui/not-enforced.tsx";
import { RuleLink, useRules } from "../../ui/rule-link.tsx";
import { Dial, type PowerLook, SLOT_COLOURS } from "../clix/dial.tsx";
import { FigureHead } from "../clix/figure-head.tsx";
import { baseOf } from "./scene.ts";

const COLOURS: Record<PowerEffect, PowerLook["colour"]> = {
  holds: "dark blue",
  aura: "lime",
  leaps: "orange",
  "passes-walls": "light blue",
  sprints: "green",
  regenerates: "black",
  blow: "yellow",
  shoves: "purple",
  drains: "red",
  rampages: "brown",
  reduces: "gray",
  evades: "light blue",
  conceals: "black",
  retaliates: "lime",
  feeds: "pink",
  ambushes: "green",
  "always-blooded": "red",
  "gangs-up": "white",
};

const SYMBOL_RULES = { flight: "flight", swim: "terrain", giant: "giants" };
export const SYMBOL_NAMES = { flight: "Flier", swim: "Swimmer", giant: "Giant" };

/** An hourglass or Insanity is drawn as a power, so that it explains itself too. */
export function drawn(slot: MonsterSlot): Slot {
  return {
    ...slot,
    power: slot.power ?? (slot.hourglass ? "hourglass" : slot.insanity ? "insanity" : undefined),
  };
}

export function faceOf({
  hourglass: shows,
  insanity,
  value,
}: Slot & Pick<MonsterSlot, "hourglass" | "insanity">): ReactNode {
  if (shows) return <Icon outline={hourglass} />;
  return (
    insanity && (
      <>
        {value}
        <sup>{insanity}</sup>
      </>
    )
  );
}

export function colourOf(id: string): PowerLook["colour"] {
  return isMonsterPower(id) ? COLOURS[MONSTER_POWERS[id].effect] : id === "insanity" ? "pink" : "white";
}

export function lookOfPower(id: string, ruleOf: ReturnType<typeof useRules>): PowerLook {
  return { name: ruleOf(id)?.name ?? id, summary: ruleOf(id)?.summary ?? "", colour: colourOf(id) };
}

export function MonsterCard({
  scene,
  monster,
  rules,
}: {
  scene: Scene;
  monster: Monster;
  rules: RuleChoices;
}): ReactNode {
  const { printed } = cardOf(scene, monster);
  const name = nameOf(scene, monster);
  const ruleOf = useRules();
  const powerOf = (id: string): PowerLook => lookOfPower(id, ruleOf);
  const classes = listedOnCard(printed, monster.flipped, "classes");
  return (
    <section className="card figure-card monster-card" aria-label={`Card of ${name}`}>
      <FigureHead base={baseOf(scene, monster)} {...{ name, printed }}>
        {[...classes, printed.cabal && `${printed.cabal} cabal`].filter(Boolean).join(", ")}
      </FigureHead>
      <Dial
        dial={dialFor(printed, monster.flipped).map((click) => click.map(drawn) as Click)}
        click={monster.click}
        powerOf={powerOf}
        faceOf={faceOf}
      />
      <ul className="powers" aria-label="Powers just now">
        {powersOf(scene, { ...monster, status: monster.status === "dead" ? "dead" : "alive" }).map((id) => (
          <li key={id} className={rules[id]?.on === false ? "unusable" : undefined}>
            <span className="power-dot" style={SLOT_COLOURS[powerOf(id).colour]} />
            <RuleLink rule={id} />
            {rules[id]?.on === false && <span className="badge">banned</span>}
          </li>
        ))}
        {printed.symbols.map((symbol) => (
          <li key={symbol}>
            <RuleLink rule={SYMBOL_RULES[symbol]}>{SYMBOL_NAMES[symbol]}</RuleLink>
          </li>
        ))}
      </ul>
      <OwnPowers powers={printed["own-powers"]} />
      <p className="muted">
        {printedNotes(printed, monster.flipped)} {!monster.flipped && <OtherSidePowers printed={printed} />}
      </p>
      <UnenforcedNotes notes={printed.notes} />
      <ul className="conditions">
        {conditionsOf(scene, monster).map((condition) => (
          <li key={condition}>{condition}</li>
        ))}
      </ul>
    </section>
  );
}

/** What turning the card over would bring. */
function OtherSidePowers({ printed }: { printed: MonsterFile }): ReactNode {
  const { continuous = [], swaps = {} } = printed["other-side"] ?? {};
  const powers = [...new Set([...continuous, ...Object.values(swaps)])];
  return powers.map((id, at) => (
    <Fragment key={id}>
      {at === 0 && "It gains "}
      <RuleLink rule={id} />
      {at < powers.length - 1 ? ", " : "."}
    </Fragment>
  ));
}

export function printedNotes(printed: MonsterFile, flipped: boolean): string {
  const back = printed["other-side"];
  const cause = {
    victim: "taking a victim",
    kill: "a kill",
    "victim-or-kill": "a victim or a kill",
    crossroads: undefined,
  }[back?.when ?? "crossroads"];
  const lastGasp = listedOnCard(printed, flipped, "hourglass-powers").map((id) => MONSTER_POWERS[id].name);
  return [
    printed.start > 1 && `Starts on click ${printed.start}.`,
    back &&
      (flipped
        ? `Now ${back.name}.`
        : cause
          ? `Becomes ${back.name} on ${cause}.`
          : `Its other side is ${back.name}.`),
    lastGasp.length > 0 && `With an hourglass: ${listed(lastGasp)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function conditionsOf(scene: Scene, monster: Monster): string[] {
  if (monster.status === "dead")
    return [isOnMap(monster) ? "Dead, for now: it heals 1 each turn, and may rise." : "Dead."];
  const held = monster.victims.map((kind) => victimName(scene, { kind }));
  const insanity = insanityOn(clickOf(scene, monster));
  return [
    held.length > 0 && `Blooded: holds the ${listed(held)}.`,
    monster.tokens > 0 &&
      `${counted(monster.tokens, "action token")}${monster.tokens > 1 ? ": vulnerable" : ""}.`,
    monster.soaring && "Soaring.",
    monster.insane ? "Insane for this turn." : insanity > 0 && `Insane on a roll below ${insanity}.`,
    isPossessed(monster) && "Possessed for this turn.",
    ...HOURGLASS_STATES.map(
      (state) =>
        isAlive(monster) && isIn(scene, monster, state) && `It is ${state}, and takes 1 damage each turn.`,
    ),
  ].filter((line) => line !== false);
}
