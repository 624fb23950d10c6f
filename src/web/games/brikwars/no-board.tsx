import type { ReactNode } from "react";
import { OptionButton } from "../../table/buttons.tsx";
import type { Props } from "./scene.ts";

/** A battle with real bricks: each question of an attack, as buttons. */
export function NoBoard({ decision }: Props): ReactNode {
  return (
    <div className="row">
      {decision?.prompt.options.map((option) => (
        <OptionButton key={option.key} option={option} onPress={() => decision.choose(option.key)} />
      ))}
    </div>
  );
}
