import { type ReactNode, useContext } from "react";
import type { WrittenPower } from "../../../engine/own/form.ts";
import { GameContext } from "../../ui/rule-link.tsx";
import { wordingOf } from "./try-reading.ts";

/** A figure's own powers, for its card. */
export function OwnPowers({ powers = [] }: { powers: readonly WrittenPower[] | undefined }): ReactNode {
  const words = useContext(GameContext)?.words;
  return [...powers.entries()].map(([at, power]) => (
    <p key={at} className="card-text">
      <strong>{power.name}.</strong> {words && wordingOf(words, { ...power }, "power")}
    </p>
  ));
}
