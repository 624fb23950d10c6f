import "./map-editor.css";
import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { must } from "../../engine/errors.ts";
import type { Fields } from "../../engine/plain-data.ts";
import { NumberField, Toggle } from "../ui/fields.tsx";
import { Icon } from "../ui/icon.tsx";
import type { KindForm, Section } from "../workshop/contract.ts";
import { type EditorProps, kindSection } from "../workshop/item-page.tsx";
import { Canvas, type View, viewBoxOf } from "./canvas.tsx";
import type { MapKit, Size, Tool } from "./contract.ts";
import { TracingControls } from "./tracing.tsx";

const ZOOM_STEP = 1.5;
const MOST_ZOOM = 12;
const MOST_WARNINGS = 5;

/** A section for drawing one kind of map. */
export function mapSection(kind: KindForm, kit: MapKit): Section {
  return kindSection({ ...kind, table: (map) => ({ map }) }, (props) => <MapEditor kit={kit} {...props} />);
}

/** A map to look at. Its children are drawn over it, in its units. */
export function MapPicture({
  kit,
  map,
  children,
}: {
  kit: MapKit;
  map: Fields;
  children?: ReactNode;
}): ReactNode {
  return (
    <svg viewBox={viewBoxOf(kit.area(map), kit.margin)} role="img" aria-label={String(map.name)}>
      <kit.Picture map={map} />
      {children}
    </svg>
  );
}

function MapEditor({ kit, draft, problems, form }: EditorProps & { kit: MapKit }): ReactNode {
  const map = draft.data;
  const [tool, setTool] = useState(must(kit.tools[0]?.tools[1], "tool"));
  const [wantsBox, setWantsBox] = useState(true);
  const [view, setView] = useState<View>({ zoom: 1, isScrolling: false, cover: 0.55 });
  const settled = useDeferredValue(map);
  const cutOff = useMemo(() => kit.cutOff(settled), [kit, settled]);
  const isBox = tool.shape === "box" || (tool.shape === "either" && wantsBox);
  const zoomButton = (label: string, sign: string, zoom: number): ReactNode => (
    <button
      type="button"
      className="button"
      aria-label={label}
      disabled={zoom < 0.99 || zoom > MOST_ZOOM}
      onClick={() => setView({ ...view, zoom })}
    >
      {sign}
    </button>
  );
  function pick(next: Tool): void {
    setTool(next);
    setView({ ...view, isScrolling: false });
  }
  return (
    <>
      <div className="map-editor">
        <div className="map-palette">
          {kit.tools.map(({ name, tools }) => (
            <fieldset key={name}>
              <legend className="eyebrow">{name}</legend>
              {tools.map((each) => (
                <ToolButton key={each.name} tool={each} isInHand={each === tool} onPress={() => pick(each)} />
              ))}
            </fieldset>
          ))}
        </div>
        <div className="stack tight">
          <div className="row">
            <p className="push map-help">{kit.tools.find(({ tools }) => tools.includes(tool))?.help}</p>
            {tool.shape === "either" && <Toggle label="Rectangles" value={wantsBox} onChange={setWantsBox} />}
            <span className="for-fingers">
              <Toggle
                label="Scroll"
                value={view.isScrolling}
                onChange={(isScrolling) => setView({ ...view, isScrolling })}
              />
            </span>
            {zoomButton("Zoom out", "−", view.zoom / ZOOM_STEP)}
            {zoomButton("Zoom in", "+", view.zoom * ZOOM_STEP)}
          </div>
          <Canvas {...{ kit, map, tool, isBox, view, cutOff }} onChange={draft.change} />
          <ul className="map-warnings stack tight" aria-label="Warnings" aria-live="polite">
            {problems
              .filter(({ path }) => kit.drawn.includes(String(path[0])))
              .slice(0, MOST_WARNINGS)
              .map(({ path, message }) => (
                <li key={path.join() + message} className="form-problem">
                  {message}
                </li>
              ))}
            {cutOff.slice(0, MOST_WARNINGS).map(({ message }) => (
              <li key={message}>{message}</li>
            ))}
            {cutOff.length > MOST_WARNINGS && <li>The other hatched areas cannot be reached either.</li>}
          </ul>
        </div>
      </div>
      <div className="tiles">
        <SizeControls key={kit.size.of(map).join()} kit={kit} map={map} onChange={draft.change} />
        <TracingControls
          map={map}
          cover={view.cover}
          onChange={draft.type}
          onCover={(cover) => setView({ ...view, cover })}
        />
      </div>
      {form([...kit.drawn, "tracing"])}
    </>
  );
}

function ToolButton({
  tool,
  isInHand,
  onPress,
}: {
  tool: Tool;
  isInHand: boolean;
  onPress(): void;
}): ReactNode {
  const { fill, icon, ink, isLine } = tool.swatch;
  return (
    <button type="button" className="button" aria-pressed={isInHand} onClick={onPress}>
      <span className={isLine ? "swatch line" : "swatch"} style={{ background: fill, color: ink }}>
        {icon && <Icon outline={icon} />}
      </span>
      {tool.name}
    </button>
  );
}

/** It waits for its button, since a half-typed number would cut the map down. */
function SizeControls({
  kit,
  map,
  onChange,
}: {
  kit: MapKit;
  map: Fields;
  onChange(map: Fields): void;
}): ReactNode {
  const { unit, least: min, most: max, of, change } = kit.size;
  const [[width, height], setSize] = useState<Size>(of(map));
  return (
    <form
      className="card stack tight"
      onSubmit={(event) => {
        event.preventDefault();
        onChange(change(map, [width, height]));
      }}
    >
      <h2>Size</h2>
      <p className="muted">In {unit}. It grows and shrinks at the right and the bottom.</p>
      <div className="row">
        <NumberField
          label="Across"
          {...{ min, max }}
          value={width}
          onChange={(next) => setSize([next, height])}
        />
        <NumberField
          label="Down"
          {...{ min, max }}
          value={height}
          onChange={(next) => setSize([width, next])}
        />
        <button type="submit" className="button" disabled={of(map).join() === `${width},${height}`}>
          Resize
        </button>
      </div>
    </form>
  );
}
