import "./advice.css";
import { type ReactNode, useContext } from "react";
import { KeyButton } from "../table/buttons.tsx";
import { HintingContext } from "./context.tsx";

export function HintButton(): ReactNode {
  const hinting = useContext(HintingContext);
  if (!hinting) return null;
  const { isThinking, hint, ask, take } = hinting;
  // It is not disabled while the bot thinks, or it would lose the focus.
  return (
    <KeyButton shortcut="H" onPress={isThinking ? () => {} : hint ? take : ask}>
      {hint ? "Take the hint" : "Hint"}
    </KeyButton>
  );
}

/** The hint in words, or until there is one, the `children`. */
export function HintWords({ children }: { children: ReactNode }): ReactNode {
  const { isThinking, hint, error } = useContext(HintingContext) ?? {};
  const words = isThinking
    ? "The strong bot is thinking…"
    : hint
      ? `Hint: ${hint.steps.map(({ label }) => label).join(" → ")}`
      : error && `No hint: ${error}`;
  return (
    <>
      {!words && children}
      <span className="hint-words" aria-live="polite">
        {words}
      </span>
    </>
  );
}
