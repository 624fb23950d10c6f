import { type ReactNode, use } from "react";
import { must } from "../../engine/errors.ts";
import { OwnPowersField } from "../rules/own/definition-list.tsx";
import { GameContext } from "../ui/rule-link.tsx";
import type { ControlProps } from "./contract.ts";
import { Notes } from "./labelled.tsx";
import { useProblems } from "./wording.ts";

/** A piece's declarative powers, which have an editor of their own. */
export function OwnPowersControl({ path, value, onChange }: ControlProps): ReactNode {
  return (
    <div className="whole stack tight">
      <OwnPowersField game={must(use(GameContext), "game")} value={value as never} onChange={onChange} />
      <Notes path={path} problems={useProblems(path)} />
    </div>
  );
}
