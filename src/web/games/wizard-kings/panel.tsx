import { OwnPowers } from "../../rules/own/own-powers.tsx";
import "./panel.css";
import type { ReactNode } from "react";
import type { Hex } from "../../../boards/hex/grid.ts";
import { counted, listed } from "../../../engine/sentence.ts";
import { NO_TRAFFIC, terrainFor } from "../../../games/wizard-kings/base/hexsides.ts";
import { spellsKnown } from "../../../games/wizard-kings/base/spell-lore.ts";
import type { Kind } from "../../../games/wizard-kings/content/army.ts";
import { spellText } from "../../../games/wizard-kings/content/spell.ts";
import { armyOf, artifactOf, kindOf } from "../../../games/wizard-kings/model/blocks.ts";
import { limitsOf, placeName, terrainAt } from "../../../games/wizard-kings/model/land.ts";
import type { Phase } from "../../../games/wizard-kings/model/state.ts";
import type { Face } from "../../../games/wizard-kings/view.ts";
import { Card } from "../../table/card.tsx";
import { RuleLink } from "../../ui/rule-link.tsx";
import { SeatLabel } from "../../ui/seats.tsx";
import { BlockFace, BlockPicture, statsOf } from "./block.tsx";
import { choicesOf } from "./choices.ts";
import { describeHex } from "./places.tsx";
import { keyOf, nameOf, type Props, type Scene, sceneOf, selectedFace, selectedHex } from "./scene.ts";

const PHASES: Record<string, readonly Phase[]> = {
  Initiative: ["initiative"],
  Move: ["move"],
  Combat: ["combat"],
  Build: ["income", "build", "reckoning"],
};

/** The rule that explains a block's role or type. */
const RULE_FOR: Partial<Record<Kind["role"] | Kind["type"], string>> = {
  wizard: "spells",
  hero: "heroes",
  castle: "forts",
  haven: "forts",
  treasure: "treasure",
  flyer: "flyers",
  aquatic: "aquatics",
  amphibian: "aquatics",
  horse: "terrain-bonus",
  forest: "terrain-bonus",
  desert: "terrain-bonus",
  mountain: "hexside-limits",
};

export function Panel(props: Props): ReactNode {
  const scene = sceneOf(props);
  const face = selectedFace(scene, props.selected);
  const { actor } = choicesOf(scene, props);
  const shown = face?.fight ? face : (actor ?? face);
  const hex = selectedHex(scene, props.selected);
  return (
    <>
      <TurnCard scene={scene} props={props} />
      {shown ? (
        <BlockCard scene={scene} face={shown} />
      ) : (
        hex !== undefined && <HexCard scene={scene} props={props} hex={hex} />
      )}
    </>
  );
}

function TurnCard({ scene: { state, content }, props }: { scene: Scene; props: Props }): ReactNode {
  const isSetUp = state.phase === "set-up";
  return (
    <Card title={isSetUp ? "Setting up" : `Turn ${state.round} of ${content.turns}`}>
      <div className="stack tight">
        {!isSetUp && (
          <>
            <ol className="wk-phases" aria-label="Phases">
              {Object.entries(PHASES).map(([name, phases]) => (
                <li key={name} aria-current={!state.isOver && phases.includes(state.phase)}>
                  {name}
                </li>
              ))}
            </ol>
            <ol className="wk-players row" aria-label="Player order">
              {state.order.map((seat) => (
                <li key={seat} aria-current={seat === state.mover}>
                  <SeatLabel seats={props.seats} seat={seat} />
                </li>
              ))}
            </ol>
          </>
        )}
        <p className="muted">
          <RuleLink rule="victory">To win</RuleLink>, hold{" "}
          {content.goal === null ? "" : `${content.goal} GP of cities, or `}the most
          {content.goal === null ? " GP of cities" : ""} after turn {content.turns}.
        </p>
      </div>
    </Card>
  );
}

function BlockCard({ scene, face }: { scene: Scene; face: Face }): ReactNode {
  const kind = kindOf(scene, face);
  const army = armyOf(scene, face.owner);
  const artifact = artifactOf(scene, face);
  const rules = [RULE_FOR[kind.role], RULE_FOR[kind.type], kind.power ? "chaos" : undefined].flatMap(
    (rule) => rule ?? [],
  );
  return (
    <section className="card wk-card stack tight" aria-label="Block">
      <header>
        <BlockPicture>
          <BlockFace owner={face.owner} kind={kind} steps={face.steps} hasArtifact={artifact !== undefined} />
        </BlockPicture>
        <div>
          <h2>{kind.name}</h2>
          <p>{statsOf(kind)}</p>
          <p className="muted">
            {face.steps} of {counted(kind.steps, "step")}, at {kind.cost} GP each
          </p>
        </div>
      </header>
      {(rules.length > 0 || artifact) && (
        <p className="row">
          {rules.map((rule) => (
            <RuleLink key={rule} rule={rule} />
          ))}
          {artifact && <RuleLink rule="artifacts">Bears the {artifact.name}</RuleLink>}
        </p>
      )}
      <OwnPowers powers={kind["own-powers"]} />
      {spellsKnown(army, kind).map((spell) => (
        <p key={spell.id}>
          <strong>{spell.name}</strong> <span className="badge">{counted(spell.level, "step")}</span>{" "}
          <span className="muted">{spellText(spell)}.</span>
        </p>
      ))}
      <small className="muted">
        {kind.printed.length > 0
          ? `Its printed ${listed(kind.printed)} ${kind.printed.length > 1 ? "are" : "is"} known; the rest are stand-ins.`
          : "Its figures are stand-ins."}
      </small>
    </section>
  );
}

function HexCard({ scene, props, hex }: { scene: Scene; props: Props; hex: Hex }): ReactNode {
  const [title = "", ...facts] = describeHex(scene, props, hex);
  const { board, chart } = scene.content;
  const { pickerOf } = choicesOf(scene, props);
  const { stack, stop } = chart[terrainAt(scene, hex)];
  return (
    <Card title={title}>
      <p>
        {facts.map((fact) => `${fact}. `)}
        <RuleLink rule="stacking">Holds {stack} blocks</RuleLink>
        {stop && (
          <>
            , and <RuleLink rule="movement">halts</RuleLink> those not native
          </>
        )}
        .
      </p>
      <div className="wk-roster">
        {scene.state.faces
          .filter((face) => face.hex === hex)
          .map((face) => (
            <button
              key={keyOf(scene, face)}
              type="button"
              aria-label={`${nameOf(scene, face)}: ${statsOf(kindOf(scene, face))}`}
              onClick={() => {
                props.select(keyOf(scene, face));
                pickerOf(face)?.();
              }}
            >
              <BlockPicture>
                <BlockFace
                  owner={face.owner}
                  kind={kindOf(scene, face)}
                  steps={face.steps}
                  hasArtifact={face.artifact !== null}
                />
              </BlockPicture>
            </button>
          ))}
      </div>
      <dl className="wk-facts">
        {board.grid.linksOf(hex).map(({ to, side }) => {
          const terrain = terrainFor(scene, scene.state.own ?? NO_TRAFFIC, side);
          const { limit, natives } = limitsOf(scene, side, terrain);
          return (
            <div key={side}>
              <dt>
                To {placeName(scene, to)}, {board.roads[side] ? "road" : terrain}
              </dt>
              <dd>{natives > limit ? `${limit}, or ${natives} with natives` : limit}</dd>
            </div>
          );
        })}
      </dl>
    </Card>
  );
}
