import { type ReactNode, useState } from "react";
import { squareName } from "../../../boards/square/squares.ts";
import { STATS } from "../../../games/clix/dial.ts";
import type { Edit } from "../../../games/heroclix/files/edit-file.ts";
import { cardOf, isOnMap, nameOf } from "../../../games/heroclix/model/figures.ts";
import { gridOf, objectAt } from "../../../games/heroclix/model/map.ts";
import type { Figure, Scene, Value } from "../../../games/heroclix/model/state.ts";
import { KeyButton } from "../../table/buttons.tsx";
import type { RefereeProps } from "../../table/contract.ts";
import { optionsFrom, Select, TextField } from "../../ui/fields.tsx";
import { DialForm, SquareForm, useInHand } from "../clix/referee-forms.tsx";
import { findFigure, type HeroClix, sceneOf } from "./scene.ts";

export function Referee(props: RefereeProps<HeroClix>): ReactNode {
  const { selected, edit } = props;
  const scene = sceneOf(props);
  const { held, square } = useInHand(selected, findFigure(scene, selected) !== undefined);
  const figure = findFigure(scene, held);

  if (scene.state.turn === 0) return <p>The referee can make changes once set-up is over.</p>;
  return (
    <div className="stack tight referee">
      {square && (
        <SquareForm
          grid={gridOf(scene)}
          figure={figure && { ...figure, name: nameOf(scene, figure) }}
          {...{ square, edit }}
        >
          <Select
            label="Object"
            value={objectAt(scene, square)?.weight ?? "none"}
            options={OBJECTS}
            onChange={(weight) =>
              edit({ type: "object", at: squareName(square), weight: weight === "none" ? null : weight })
            }
          />
        </SquareForm>
      )}
      {!square && figure && <FigureForm {...{ scene, figure, edit }} />}
      {!square && !figure && <p>Pick a figure or a square. Figures that are off the map are under Forces.</p>}
    </div>
  );
}

interface FormProps {
  scene: Scene;
  edit(edit: Edit): void;
}

const VALUES: readonly Value[] = [...STATS, "range"];

function FigureForm({ scene, figure, edit }: FormProps & { figure: Figure }): ReactNode {
  const [value, setValue] = useState<Value>("attack");
  const [keyword, setKeyword] = useState("");
  const { name, printed } = cardOf(scene, figure);
  const whom = { figure: figure.id };
  return (
    <>
      <h3>{name}</h3>
      <p className="muted">To {isOnMap(figure) ? "move it" : "bring it on"}, pick a square.</p>
      <DialForm figure={figure} clicks={printed.dial.length} edit={edit} />
      <div className="row">
        <Select<Value>
          label="For a round"
          value={value}
          options={VALUES.map((id) => ({ id, name: id }))}
          onChange={setValue}
        />
        <KeyButton onPress={() => edit({ type: "modify", ...whom, value, by: 1 })}>+1</KeyButton>
        <KeyButton onPress={() => edit({ type: "modify", ...whom, value, by: -1 })}>−1</KeyButton>
      </div>
      <div className="row">
        <TextField label="Keyword" value={keyword} onChange={setKeyword} />
        {[true, false].map((has) => (
          <KeyButton
            key={String(has)}
            disabled={!keyword.trim()}
            onPress={() => edit({ type: "keyword", ...whom, keyword, has })}
          >
            {has ? "Give" : "Take"}
          </KeyButton>
        ))}
      </div>
      <div className="row">
        <KeyButton
          disabled={figure.status === "ko"}
          onPress={() => edit({ type: "remove", ...whom, to: "ko" })}
        >
          Knock out
        </KeyButton>
        <KeyButton
          disabled={figure.status === "sideline"}
          onPress={() => edit({ type: "remove", ...whom, to: "sideline" })}
        >
          Send to the sideline
        </KeyButton>
      </div>
    </>
  );
}

const OBJECTS = optionsFrom({ none: "None", light: "Light", heavy: "Heavy" });
