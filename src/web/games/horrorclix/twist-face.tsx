import type { ReactNode } from "react";
import type { Twist } from "../../../games/horrorclix/model/content.ts";
import { Icon } from "../../ui/icon.tsx";
import { iconOf } from "./scene.ts";

export function TwistFace({ twist }: { twist: Twist }): ReactNode {
  return (
    <>
      <Icon outline={iconOf(twist)} />
      <strong>{twist.name}</strong>
    </>
  );
}
