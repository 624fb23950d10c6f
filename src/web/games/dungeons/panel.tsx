import potionIcon from "icon:heart-bottle";
import chestIcon from "icon:locked-chest";
import coins from "icon:two-coins";
import type { ReactNode } from "react";
import { NOWHERE, squareName } from "../../../boards/square/squares.ts";
import { counted, listed } from "../../../engine/sentence.ts";
import type { Seat } from "../../../engine/table.ts";
import { boonsOf, mayLeave } from "../../../games/dungeons/model/chests.ts";
import { heroesOf, nameOf, spawnPool } from "../../../games/dungeons/model/figures.ts";
import { pooledGold } from "../../../games/dungeons/model/gold.ts";
import { areAdjacent } from "../../../games/dungeons/model/map.ts";
import type { Figure, Scene } from "../../../games/dungeons/model/state.ts";
import { Card } from "../../table/card.tsx";
import { Icon } from "../../ui/icon.tsx";
import { SeatLabel } from "../../ui/seats.tsx";
import { Portrait } from "../clix/base.tsx";
import { FigureCard } from "./figure-card.tsx";
import { chestInWords } from "./offer-tip.tsx";
import { purseOf } from "./offers.ts";
import { actorIdOf } from "./playback.tsx";
import { baseOf, findFigure, goldHeld, type Props, sceneOf } from "./scene.ts";

const STATUSES: Record<Figure["status"], string> = {
  waiting: "",
  inside: "",
  out: "out",
  eliminated: "lost",
};

function exitInWords(scene: Scene, seat: Seat): string {
  const exit = scene.state.teams[seat]?.exit ?? NOWHERE;
  if (exit === NOWHERE) return "no exit yet";
  return mayLeave(scene, seat)
    ? `exit open at ${squareName(exit)}`
    : `exit at ${squareName(exit)} needs a chest`;
}

function Team({
  scene,
  seat,
  seats,
  rules,
  select,
}: { scene: Scene; seat: Seat } & Pick<Props, "seats" | "rules" | "select">): ReactNode {
  const { potions = [], chests = 0 } = scene.state.teams[seat] ?? {};
  const heroes = heroesOf(scene, seat);
  const pooled = pooledGold(scene, seat);
  return (
    <div className="team">
      <div className="team-head">
        <SeatLabel seats={seats} seat={seat} />
        <strong className="gold">
          <Icon outline={coins} /> {goldHeld(scene, seat, rules)} gold
        </strong>
      </div>
      <div className="team-body">
        <ul>
          {heroes.map((hero) => (
            <li key={hero.id} className={hero.status}>
              <button
                type="button"
                aria-label={`Card of ${nameOf(scene, hero)} ${STATUSES[hero.status]}`}
                title={nameOf(scene, hero)}
                onClick={() => select(hero.id)}
              >
                <Portrait {...baseOf(scene, hero)} />
                {STATUSES[hero.status] && <span>{STATUSES[hero.status]}</span>}
              </button>
            </li>
          ))}
        </ul>
        <p className="muted">
          <Icon outline={chestIcon} /> {counted(chests, "chest")}
          {pooled > 0 && `, ${pooled} pooled`}
          <br />
          {exitInWords(scene, seat)}
        </p>
      </div>
      {heroes.map(
        (hero) =>
          hero.items.length + hero.victims > 0 && (
            <p key={hero.id} className="bonus">
              {nameOf(scene, hero)}:{" "}
              {listed([
                ...hero.items.flatMap(boonsOf),
                ...(hero.victims > 0 ? [counted(hero.victims, "victim")] : []),
              ])}
            </p>
          ),
      )}
      {[...potions.entries()].map(([key, potion]) => (
        <p key={key} className="bonus">
          <Icon outline={potionIcon} label="Potion" /> {potion.name}: {listed(boonsOf(potion))}
        </p>
      ))}
    </div>
  );
}

export function Panel(props: Props): ReactNode {
  const { decision, selected, rules, viewer } = props;
  const scene = sceneOf(props);
  const { state, content } = scene;
  const actor = findFigure(scene, actorIdOf(props));
  const figure =
    findFigure(scene, selected) ?? actor ?? heroesOf(scene, viewer ?? state.active)[0] ?? state.figures[0];
  const acting = state.activation?.figure === figure?.id ? state.activation : undefined;
  const chest = state.chests.find(
    ({ id, at, trap }) =>
      id === selected || (trap === "exposed" && actor && areAdjacent(scene, actor.at, at)),
  );
  const marked = [...state.figures, ...state.tokens].filter(({ id }) =>
    state.marks.pieces.includes(id),
  ).length;
  return (
    <>
      {figure && (
        <FigureCard
          scene={scene}
          figure={figure}
          rules={rules}
          purse={(figure === actor && purseOf(decision)) || acting || undefined}
        />
      )}
      {chest && (
        <Card title={content.chests[chest.card]?.name ?? "A chest"}>
          <p>{chestInWords(scene, chest)}</p>
        </Card>
      )}
      <Card title={`Round ${Math.max(1, state.round)} of ${content.scenario.rounds}`}>
        {content.teams.map((seat) => (
          <Team
            key={seat}
            scene={scene}
            seat={seat}
            seats={props.seats}
            rules={rules}
            select={props.select}
          />
        ))}
        <p className="muted pool-count">
          {spawnPool(scene).length} Spawn in the pool{marked > 0 && ` · ${marked} marked on the board`}
        </p>
      </Card>
    </>
  );
}
