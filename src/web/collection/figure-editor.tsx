import "./collection.css";
import { type ComponentType, type ReactNode, use } from "react";
import { must } from "../../engine/errors.ts";
import { withField } from "../forms/wording.ts";
import { OwnPowersField } from "../rules/own/definition-list.tsx";
import { GameContext } from "../ui/rule-link.tsx";
import type { EditorProps } from "../workshop/item-page.tsx";
import type { CardProps } from "./contract.ts";

/** A figure's form and its own powers, with its card beside them. `Dial` comes first, for a figure that has one. */
export function figureEditor<Figure>(
  Card: ComponentType<CardProps<Figure>>,
  Dial?: ComponentType<EditorProps>,
): ComponentType<EditorProps> {
  return (props) => (
    <div className="with-preview figure-editor">
      <div className="stack">
        {Dial && <Dial {...props} />}
        {props.form(["dial", "own-powers"])}
        <OwnPowersPart draft={props.draft} />
      </div>
      <div className="item-preview">
        {props.value !== undefined && <Card figure={props.value as Figure} />}
      </div>
    </div>
  );
}

function OwnPowersPart({ draft }: Pick<EditorProps, "draft">): ReactNode {
  return (
    <section className="card stack tight">
      <h2>Powers of its own</h2>
      <p className="muted">Built from menus, and enforced like any other rule.</p>
      <OwnPowersField
        game={must(use(GameContext), "game")}
        value={draft.data["own-powers"] as never}
        onChange={(powers) => draft.change(withField(draft.data, "own-powers", powers))}
      />
    </section>
  );
}
