import { type ReactNode, useMemo } from "react";
import { tokensOf } from "../../../games/horrorclix/model/course.ts";
import { battlefieldOf, gridOf, monsterAt, victimAt } from "../../../games/horrorclix/model/map.ts";
import { isOnMap } from "../../../games/horrorclix/model/monsters.ts";
import { AREAS } from "../../../games/horrorclix/terms/corners.ts";
import { BoardFrame } from "../../board/board-frame.tsx";
import type { Point } from "../../board/use-camera.ts";
import { DraftMarks } from "../clix/draft-marks.tsx";
import { areaOf, middleOf, PHONE_SCALE } from "../clix/geometry.ts";
import { MapChooser } from "../clix/map-chooser.tsx";
import { subjectOf, travelOf } from "../clix/playback.tsx";
import { SquareSpots } from "../clix/square-spots.tsx";
import { usePicking } from "../clix/use-picking.tsx";
import { attentionOn } from "./attention.ts";
import { CryptBuilder } from "./crypt-builder.tsx";
import { describeSquare, Ground, LOOKS } from "./ground.tsx";
import { offersOf } from "./offers.ts";
import { MonsterPiece, VictimPiece } from "./pieces.tsx";
import { EventMarks } from "./playback.tsx";
import { baseOf, findMonster, isRace, type Props, sceneOf } from "./scene.ts";

/** The prompts whose squares are places for the prompt's own monster to stand. */
const STANDING = ["action", "move", "deploy", "shove"];

export function Board(props: Props): ReactNode {
  const { view, setup, rules, decision, playing, selected, refereeing } = props;
  const scene = useMemo(() => sceneOf({ view, setup }), [view, setup]);
  const racing = isRace(rules);
  const offers = useMemo(() => offersOf(scene, decision, racing), [scene, decision, racing]);
  const picking = usePicking(offers, props);
  const { id: prompt = "", subject } = decision?.prompt ?? {};
  const actor = findMonster(scene, subject);
  const stage = {
    offers,
    picking,
    actor: subject,
    selected: refereeing ? selected : null,
    travel: travelOf(playing),
  };

  if (decision && prompt === "map")
    return <MapChooser maps={scene.content.maps} looks={LOOKS} decision={decision} />;
  if (decision && prompt === "crypt") return <CryptBuilder scene={scene} decision={decision} />;
  const whereIs = (id: string | undefined): Point | undefined => {
    const monster = findMonster(scene, id);
    return monster && middleOf(monster.at);
  };
  return (
    <>
      <BoardFrame
        label={battlefieldOf(scene).file.name}
        area={areaOf(gridOf(scene))}
        phoneScale={PHONE_SCALE}
        {...attentionOn(scene, offers, decision ? subject : subjectOf(playing?.event), racing)}
      >
        <Ground
          scene={scene}
          isRace={racing}
          goal={racing && view.round > 0 && !view.outcome ? tokensOf(scene, view.active) % AREAS : undefined}
        />
        <SquareSpots
          grid={gridOf(scene)}
          offers={offers}
          describe={(square) => describeSquare(scene, square)}
          isCovered={(square) => (monsterAt(scene, square) ?? victimAt(scene, square)) !== undefined}
          current={actor?.at}
          mover={actor && STANDING.includes(prompt) ? baseOf(scene, actor) : undefined}
          harmful={prompt === "smash"}
          selected={stage.selected}
          onPick={picking.pickPlace}
        />
        {decision && <DraftMarks decision={decision} whereIs={whereIs} />}
        {view.victims.map((victim) => (
          <VictimPiece key={victim.id} {...{ scene, stage, victim }} />
        ))}
        {view.monsters.filter(isOnMap).map((monster) => (
          <MonsterPiece key={monster.id} {...{ scene, stage, monster }} />
        ))}
        {playing && <EventMarks key={playing.line} scene={scene} playing={playing} />}
      </BoardFrame>
      {picking.menu}
    </>
  );
}
