import { type ReactNode, use } from "react";
import { borrowed } from "../../../engine/content/shelf.ts";
import { isFields } from "../../../engine/plain-data.ts";
import { TOP_LEVEL } from "../../../games/dungeons/terms/levels.ts";
import { ControlContext, type ControlProps } from "../../forms/contract.ts";
import { ItemControl } from "../../forms/item-control.tsx";
import { withField } from "../../forms/wording.ts";
import { Toggle } from "../../ui/fields.tsx";

/** One Hero or Spawn of a force: a figure's id, `{figure, level}` or `{monster}`. */
export function RecruitControl({ path, label, value, onChange }: ControlProps): ReactNode {
  const Control = use(ControlContext);
  const recruit = isFields(value) ? value : { figure: value };
  const isMonster = "monster" in recruit;
  const part = isMonster ? "monster" : "figure";
  function set(name: string, next: unknown): void {
    const changed = withField(recruit, name, next);
    onChange(Object.keys(changed).join() === "figure" ? changed.figure : changed);
  }
  return (
    <div className="stack tight">
      <ItemControl
        field={{ type: "item", noun: part, kind: isMonster ? borrowed("horrorclix", "monsters") : "figures" }}
        path={isFields(value) ? [...path, part] : path}
        label={label}
        value={recruit[part]}
        onChange={(id) => set(part, id ?? "")}
      />
      {!isMonster && path.includes("heroes") && (
        <Control
          field={{ type: "number", min: 1, max: TOP_LEVEL, step: 1, optional: true, usual: 1 }}
          path={[...path, "level"]}
          label="Level"
          value={recruit.level}
          onChange={(level) => set("level", level)}
        />
      )}
      <Toggle
        label="From HorrorClix"
        value={isMonster}
        onChange={(isOn) => onChange(isOn ? { monster: "" } : "")}
      />
    </div>
  );
}
