import type { ReactNode } from "react";
import { useLayoutEffect, useRef } from "react";
import type { OptionView } from "../../engine/play/prompt-view.ts";
import { handFocusToBoard } from "../board/focus-board.ts";
import { useShortcut } from "../ui/hooks.ts";
import { useRules } from "../ui/rule-link.tsx";

interface KeyButtonProps {
  shortcut?: string;
  primary?: boolean;
  disabled?: boolean;
  pressed?: boolean;
  title?: string;
  onPress(): void;
  children: ReactNode;
}

/** A button that a key presses too. */
export function KeyButton(props: KeyButtonProps): ReactNode {
  const { shortcut, primary, disabled, pressed, title, onPress, children } = props;
  useShortcut(disabled ? undefined : shortcut, onPress);
  const element = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const button = element.current;
    return () => handFocusToBoard(button);
  }, []);
  return (
    <button
      ref={element}
      type="button"
      className={primary ? "button primary" : "button"}
      disabled={disabled}
      title={title}
      aria-pressed={pressed}
      aria-keyshortcuts={shortcut}
      onClick={onPress}
    >
      {children}
      {shortcut && (
        <span aria-hidden="true" className="key">
          {shortcut === "Escape" ? "Esc" : shortcut}
        </span>
      )}
    </button>
  );
}

export function isOffBoard({ piece, place }: OptionView): boolean {
  return piece === undefined && place === undefined;
}

/** The digit that picks the nth button, while digits last. */
export function digitFor(index: number): string | undefined {
  return index < 9 ? String(index + 1) : undefined;
}

type OptionButtonProps = { option: OptionView; note?: ReactNode } & Omit<
  KeyButtonProps,
  "children" | "title"
>;

export function OptionButton({ option, note, ...button }: OptionButtonProps): ReactNode {
  return (
    <KeyButton {...button} title={useRules()(option.rule)?.summary}>
      {option.label}
      {note}
    </KeyButton>
  );
}
