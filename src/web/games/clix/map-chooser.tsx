import "./map-chooser.css";
import type { ReactNode } from "react";
import type { Grid } from "../../../boards/square/grid.ts";
import type { Decision } from "../../table/contract.ts";
import { areaOf } from "./geometry.ts";
import { type MapLook, SquareMap } from "./square-map.tsx";

interface MapChooserProps<Look extends string> {
  maps: ReadonlyArray<{ grid: Grid; file: { name: string; summary: string; look: Look } }>;
  looks: Record<Look, MapLook>;
  decision: Decision;
}

/** Takes the board's place while the map is being picked. */
export function MapChooser<Look extends string>({ maps, looks, decision }: MapChooserProps<Look>): ReactNode {
  return (
    <div className="map-chooser">
      {decision.prompt.options.map(({ key, data }) => {
        const map = maps[(data as { map: number }).map];
        if (!map) return null;
        const { x, y, width, height } = areaOf(map.grid);
        return (
          <button key={key} type="button" className="card" onClick={() => decision.choose(key)}>
            <svg viewBox={`${x} ${y} ${width} ${height}`} aria-hidden="true">
              <SquareMap grid={map.grid} look={looks[map.file.look]} />
            </svg>
            <strong>{map.file.name}</strong>
            <span className="muted">{map.file.summary}</span>
          </button>
        );
      })}
    </div>
  );
}
