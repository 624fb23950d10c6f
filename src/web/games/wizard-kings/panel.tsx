import "./panel.css";
import type { ReactNode } from "react";
import { artifactOf, kindOf } from "../../../games/wizard-kings/model/blocks.ts";
import type { Phase } from "../../../games/wizard-kings/model/state.ts";
import { Card } from "../../table/card.tsx";
import { RuleLink } from "../../ui/rule-link.tsx";
import { SeatLabel } from "../../ui/seats.tsx";
import { BlockDetails } from "./block-details.tsx";
import { choicesOf } from "./choices.ts";
import { crownOf } from "./cities.tsx";
import { HexCard } from "./hex-card.tsx";
import { type Props, type Scene, sceneOf, selectedFace, selectedHex } from "./scene.ts";

const PHASES: Record<string, readonly Phase[]> = {
  Initiative: ["initiative"],
  Move: ["move"],
  Combat: ["combat"],
  Build: ["income", "build", "reckoning"],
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
        <section className="card stack tight" aria-label="Block">
          <BlockDetails
            scene={scene}
            owner={shown.owner}
            kind={kindOf(scene, shown)}
            steps={shown.steps}
            artifact={artifactOf(scene, shown)}
          />
        </section>
      ) : (
        hex !== undefined && <HexCard scene={scene} props={props} hex={hex} />
      )}
    </>
  );
}

function TurnCard({ scene, props }: { scene: Scene; props: Props }): ReactNode {
  const { state, content } = scene;
  const hasCapitals = content.board.cities.some(({ hex }) => crownOf(scene, props.rules, hex) !== undefined);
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
          {content.goal === null ? " GP of cities" : ""} after turn&nbsp;{content.turns}.
          {hasCapitals && (
            <>
              {" "}
              Whoever loses their <RuleLink rule="capital" /> loses the game.
            </>
          )}
        </p>
      </div>
    </Card>
  );
}
