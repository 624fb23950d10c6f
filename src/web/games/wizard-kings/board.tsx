import "./map.css";
import "./stage.css";
import type { ReactNode } from "react";
import type { PathData } from "../../../games/wizard-kings/base/move-questions.ts";
import type { Face } from "../../../games/wizard-kings/view.ts";
import { BoardFrame } from "../../board/board-frame.tsx";
import { lookOf } from "../../ui/seats.tsx";
import { BattleBoard } from "./battle-board.tsx";
import { BuildScreen } from "./build-screen.tsx";
import { choicesOf, openSite } from "./choices.ts";
import { Signs, Towns } from "./cities.tsx";
import { Landscape } from "./landscape.tsx";
import { OtherWays, optionsByHex, Places } from "./places.tsx";
import { type Props, sceneOf } from "./scene.ts";
import { Stacks } from "./stacks.tsx";
import { Contests, HexsideUse, journeyOf, Trail } from "./trails.tsx";

const MARGIN = 6;
/** Pixels to a board unit at which a finger can pick one block out of a stack. */
const PHONE_SCALE = 0.8;

export function Board(props: Props): ReactNode {
  const scene = sceneOf(props);
  const { layout, content, state } = scene;
  const { grid } = content.board;
  const choices = choicesOf(scene, props);
  const site = openSite(scene, props);
  const journey = journeyOf(scene, props.playing?.event);
  const plotted = (props.decision?.trail.at(-1)?.option.data as PathData | undefined)?.path ?? [];
  const claimed = new Set(site ? [] : optionsByHex(scene, choices).keys());
  // A phone shows part of the map, which should hold a block to move as well as the latest news.
  const away = ({ hex }: Face): number => (journey ? grid.distance(hex, journey.to) : 0);
  const [ready] = state.faces.filter((face) => choices.pickerOf(face)).sort((a, b) => away(a) - away(b));
  const focus =
    choices.actor?.hex ?? grid.named(site?.place ?? "") ?? state.battle?.hex ?? ready?.hex ?? journey?.to;
  const area = {
    x: -MARGIN,
    y: -MARGIN,
    width: layout.width + 2 * MARGIN,
    height: layout.height + 2 * MARGIN,
  };

  return (
    <div className={layout.width > layout.height * 1.2 ? "wk-stage" : "wk-stage tall"}>
      <div className="wk-map">
        <BoardFrame
          label="The map"
          area={area}
          phoneScale={PHONE_SCALE}
          follow={focus === undefined ? undefined : layout.centre(focus)}
        >
          <Landscape scene={scene} />
          <Towns scene={scene} />
          <Places scene={scene} props={props} choices={choices} />
          <Contests scene={scene} />
          {journey && (
            <Trail
              scene={scene}
              path={[journey.from, journey.via ?? [], journey.to].flat()}
              colour={lookOf(journey.seat).colour}
            />
          )}
          <Trail scene={scene} path={plotted} colour="#fff" />
          <Stacks scene={scene} props={props} choices={choices} claimed={claimed} />
          <Signs scene={scene} rules={props.rules} />
          <HexsideUse scene={scene} />
          <OtherWays scene={scene} choices={choices} />
        </BoardFrame>
      </div>
      {state.battle && state.battle.stage !== "regroup" && (
        <BattleBoard scene={scene} props={props} choices={choices} battle={state.battle} />
      )}
      {site && <BuildScreen scene={scene} props={props} site={site} />}
    </div>
  );
}
