import type { ReactNode } from "react";
import { squareName } from "../../../boards/square/squares.ts";
import { signed } from "../../../engine/sentence.ts";
import type { Edit } from "../../../games/horrorclix/files/edit-file.ts";
import { tokensOf } from "../../../games/horrorclix/model/course.ts";
import { gridOf, objectAt, victimName } from "../../../games/horrorclix/model/map.ts";
import { cardOf, isMinion, isOnMap, nameOf } from "../../../games/horrorclix/model/monsters.ts";
import { type Monster, playerAt, type Scene } from "../../../games/horrorclix/model/state.ts";
import { AREAS } from "../../../games/horrorclix/terms/corners.ts";
import { KeyButton } from "../../table/buttons.tsx";
import type { RefereeProps } from "../../table/contract.ts";
import { optionsFrom, Select, Toggle } from "../../ui/fields.tsx";
import { DialForm, numbered, SquareForm, useInHand } from "../clix/referee-forms.tsx";
import { findMonster, type HorrorClix, isRace, sceneOf } from "./scene.ts";

const OBJECTS = optionsFrom({ none: "None", tombstone: "Tombstone", tree: "Tree" });

export function Referee(props: RefereeProps<HorrorClix>): ReactNode {
  const { selected, view } = props;
  const edit: (edit: Edit) => void = props.edit;
  const scene = sceneOf(props);
  const { held, square } = useInHand(
    selected,
    [...view.monsters, ...view.victims].some(({ id }) => id === selected),
  );
  const monster = findMonster(scene, held);
  const victim = view.victims.find(({ id }) => id === held);

  if (view.monsters.some(({ status }) => status === "waiting"))
    return <p>The referee can make changes once set-up is over.</p>;
  return (
    <div className="stack tight referee">
      {square && (
        <SquareForm
          grid={gridOf(scene)}
          figure={monster && { ...monster, name: nameOf(scene, monster) }}
          {...{ square, edit }}
        >
          {victim && (
            <KeyButton onPress={() => edit({ type: "victim", victim: victim.id, at: squareName(square) })}>
              Put the victim here
            </KeyButton>
          )}
          <Select
            label="Object"
            value={
              objectAt(scene, square)?.kind === "tree"
                ? "tree"
                : objectAt(scene, square)
                  ? "tombstone"
                  : "none"
            }
            options={OBJECTS}
            onChange={(kind) =>
              edit({ type: "object", at: squareName(square), kind: kind === "none" ? null : kind })
            }
          />
        </SquareForm>
      )}
      {!square && monster && <MonsterForm {...{ scene, monster, edit }} scores={!isRace(props.rules)} />}
      {!square && victim && (
        <>
          <h3>{victimName(scene, victim)}</h3>
          <p className="muted">To move it, pick a square.</p>
          <KeyButton onPress={() => edit({ type: "victim", victim: victim.id, at: null })}>
            Take it out of play
          </KeyButton>
        </>
      )}
      {!square && !monster && !victim && (
        <p>Pick a monster, a victim or a square. Monsters that are off the map are in the order of play.</p>
      )}
    </div>
  );
}

interface MonsterFormProps {
  scene: Scene;
  monster: Monster;
  /** Victory points are being counted. */
  scores: boolean;
  edit(edit: Edit): void;
}

function MonsterForm({ scene, monster, scores, edit }: MonsterFormProps): ReactNode {
  const { printed } = cardOf(scene, monster);
  const { id: figure, owner: seat } = monster;
  const { played, killPoints } = playerAt(scene, seat);
  return (
    <>
      <h3>{nameOf(scene, monster)}</h3>
      <p className="muted">To {monster.status === "dead" ? "bring it back" : "move it"}, pick a square.</p>
      <DialForm figure={monster} clicks={printed.dial.length} edit={edit} />
      {!isMinion(monster) && (
        <Select
          label="Victims held"
          value={String(monster.victims.length)}
          options={numbered(0, 12)}
          onChange={(count) => edit({ type: "held", figure, victims: Number(count) })}
        />
      )}
      {!isMinion(monster) && !scores && (
        <Select
          label="Scoring tokens"
          value={String(tokensOf(scene, seat))}
          options={numbered(1, AREAS)}
          onChange={(count) => edit({ type: "corners", figure, corners: Number(count) })}
        />
      )}
      {printed["other-side"] && (
        <Toggle
          label={`Flipped to ${printed["other-side"].name}`}
          value={monster.flipped}
          onChange={(flipped) => edit({ type: "flip", figure, flipped })}
        />
      )}
      <KeyButton disabled={!isOnMap(monster)} onPress={() => edit({ type: "remove", figure })}>
        Take it off the map
      </KeyButton>
      {played.map((card) => (
        <KeyButton key={card} onPress={() => edit({ type: "card", seat, card })}>
          Give back {scene.content.twists.get(card)?.name}
        </KeyButton>
      ))}
      {scores && (
        <div className="row">
          Its player has {killPoints} for kills
          {[5, -5].map((by) => (
            <KeyButton
              key={by}
              disabled={killPoints + by < 0}
              onPress={() => edit({ type: "points", seat, points: killPoints + by })}
            >
              {signed(by)}
            </KeyButton>
          ))}
        </div>
      )}
    </>
  );
}
