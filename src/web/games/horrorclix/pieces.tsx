import brain from "icon:brain";
import drop from "icon:drop";
import wing from "icon:feathered-wing";
import hourglass from "icon:hourglass";
import puppet from "icon:puppet";
import type { ReactNode } from "react";
import { squareName } from "../../../boards/square/squares.ts";
import { counted } from "../../../engine/sentence.ts";
import { showsHourglass } from "../../../games/clix/monsters/card.ts";
import { archetypeOf, victimName } from "../../../games/horrorclix/model/map.ts";
import {
  areOpposed,
  cardOf,
  clickOf,
  isAlive,
  isPossessed,
  nameOf,
} from "../../../games/horrorclix/model/monsters.ts";
import type { Monster, Scene, Victim } from "../../../games/horrorclix/model/state.ts";
import { Glyph } from "../../ui/icon.tsx";
import { lookOf } from "../../ui/seats.tsx";
import { Base, type BaseProps } from "../clix/base.tsx";
import { FigureSpot, type Stage } from "../clix/figure-spot.tsx";
import { middleOf } from "../clix/geometry.ts";
import { describeSquare } from "./ground.tsx";
import { baseOf, findMonster, iconOf } from "./scene.ts";

interface PieceProps {
  scene: Scene;
  stage: Stage;
}

function marksOf(scene: Scene, monster: Monster): Array<{ word: string; icon: string; fill: string }> {
  return [
    monster.victims.length > 0 && { word: "blooded", icon: drop, fill: "#ff8f85" },
    monster.soaring && { word: "soaring", icon: wing, fill: "#bfe3ff" },
    monster.insane && { word: "insane", icon: brain, fill: "#f9a3cb" },
    isPossessed(monster) && { word: "possessed", icon: puppet, fill: "#d9b8ff" },
    isAlive(monster) &&
      showsHourglass(clickOf(scene, monster)) && {
        word: "shows an hourglass",
        icon: hourglass,
        fill: "#f2cf6b",
      },
  ].filter((mark) => mark !== false);
}

export function MonsterPiece({ scene, stage, monster }: PieceProps & { monster: Monster }): ReactNode {
  const actor = findMonster(scene, stage.actor);
  const marks = marksOf(scene, monster);
  const clicks = cardOf(scene, monster).printed.dial.length;
  return (
    <FigureSpot
      stage={stage}
      id={monster.id}
      name={nameOf(scene, monster)}
      at={monster.at}
      facts={[
        `${squareName(monster.at)}, ${describeSquare(scene, monster.at)}`,
        isAlive(monster) ? `click ${monster.click} of ${clicks}` : "dead, under a gravestone",
        counted(monster.tokens, "token"),
        ...marks.map(({ word }) => word),
      ]}
      threatFrom={actor && isAlive(monster) && areOpposed(actor, monster) ? middleOf(actor.at) : undefined}
      seeThrough={stage.offers.places.has(squareName(monster.at))}
    >
      {(ring) =>
        isAlive(monster) ? (
          <Base {...baseOf(scene, monster)} ring={ring} badges={marks} />
        ) : (
          <Grave base={baseOf(scene, monster)} ring={ring} />
        )
      }
    </FigureSpot>
  );
}

function Grave({ base: { seat, icon }, ring }: { base: BaseProps; ring: BaseProps["ring"] }): ReactNode {
  return (
    <g className="grave">
      <ellipse cy="17" rx="22" ry="7" fill="#3d2f22" />
      <path
        d="M-16 18V-6a16 16 0 0 1 32 0V18z"
        fill="#d5d7de"
        stroke={ring ? "#fff" : lookOf(seat).colour}
        strokeWidth="4"
      />
      <Glyph outline={icon} size={20} y={-4} fill="#4a4c57" />
      <text y="15">RIP</text>
    </g>
  );
}

export function VictimPiece({ scene, stage, victim }: PieceProps & { victim: Victim }): ReactNode {
  const archetype = archetypeOf(scene, victim);
  return (
    <FigureSpot
      stage={stage}
      id={victim.id}
      name={archetype ? `${archetype.name}, speed ${archetype.speed}` : victimName(scene, victim)}
      at={victim.at}
      facts={[`${squareName(victim.at)}, ${describeSquare(scene, victim.at)}`]}
      seeThrough={stage.offers.places.has(squareName(victim.at))}
    >
      {(ring) => (
        <g className={archetype ? "victim" : "victim face-down"}>
          <circle r="23" fill="transparent" />
          <circle cx="1" cy="2" r="16" opacity="0.3" />
          {ring && <circle r="19.5" className={`victim-ring ${ring}`} />}
          <circle r="16" className="victim-disc" />
          {archetype ? <Glyph outline={iconOf(archetype)} size={21} fill="#5c1620" /> : <text y="7">?</text>}
        </g>
      )}
    </FigureSpot>
  );
}
