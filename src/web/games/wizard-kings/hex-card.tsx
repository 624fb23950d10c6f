import type { ReactNode } from "react";
import type { Hex } from "../../../boards/hex/grid.ts";
import { NO_TRAFFIC, terrainFor } from "../../../games/wizard-kings/base/hexsides.ts";
import { kindOf } from "../../../games/wizard-kings/model/blocks.ts";
import { limitsOf, placeName, terrainAt } from "../../../games/wizard-kings/model/land.ts";
import { Card } from "../../table/card.tsx";
import { RuleLink } from "../../ui/rule-link.tsx";
import { BlockFace, BlockPicture, statsOf } from "./block.tsx";
import { choicesOf } from "./choices.ts";
import { describeHex } from "./places.tsx";
import { keyOf, nameOf, type Props, type Scene } from "./scene.ts";

export function HexCard({ scene, props, hex }: { scene: Scene; props: Props; hex: Hex }): ReactNode {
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
      <p>
        <RuleLink rule="hexside-limits">Blocks that may cross</RuleLink> in a turn:
      </p>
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
