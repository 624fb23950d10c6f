import type { ReactNode } from "react";
import type { Scene } from "../../../games/heroclix/model/state.ts";
import type { Decision } from "../../table/contract.ts";
import { areaOf } from "../clix/geometry.ts";
import { SquareMap } from "../clix/square-map.tsx";
import { LOOKS } from "./ground.tsx";

/** Takes the board's place while the map is being picked. */
export function MapChooser({ scene, decision }: { scene: Scene; decision: Decision }): ReactNode {
  return (
    <div className="map-chooser">
      {decision.prompt.options.map(({ key, data }) => {
        const map = scene.content.maps[(data as { map: number }).map];
        if (!map) return null;
        const { x, y, width, height } = areaOf(map.grid);
        return (
          <button key={key} type="button" className="card" onClick={() => decision.choose(key)}>
            <svg viewBox={`${x} ${y} ${width} ${height}`} aria-hidden="true">
              <SquareMap grid={map.grid} look={LOOKS[map.file.look]} />
            </svg>
            <strong>{map.file.name}</strong>
            <span className="muted">{map.file.summary}</span>
          </button>
        );
      })}
    </div>
  );
}
