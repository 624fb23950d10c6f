import "./tips.css";
import bulb from "icon:light-bulb";
import type { MouseEvent, ReactNode } from "react";
import { Icon } from "../ui/icon.tsx";
import type { Tips } from "./use-tips.ts";

/** It has a place of its own beside the prompt, so it neither covers nor moves anything that is clicked. */
export function TipCard({ tips }: { tips: Tips }): ReactNode {
  const { showing, hasNext } = tips;
  return (
    <section className="tips" aria-label="Tip" aria-live="polite">
      {showing && (
        <div className="card tip">
          <Icon outline={bulb} />
          <p key={showing.id}>{showing.text}</p>
          <div className="row">
            <button
              type="button"
              className="button"
              onClick={(event) => {
                if (!hasNext) handFocusToBoard(event);
                tips.dismiss();
              }}
            >
              {hasNext ? "Next tip" : "Got it"}
            </button>
            <button
              type="button"
              className="button quiet"
              onClick={(event) => {
                handFocusToBoard(event);
                tips.setOn(false);
              }}
            >
              No more tips
            </button>
          </div>
        </div>
      )}
    </section>
  );
}

/** The button is about to go, and would take a keyboard player's place with it. */
function handFocusToBoard({ currentTarget }: MouseEvent): void {
  if (currentTarget.matches(":focus-visible"))
    document.querySelector<SVGElement>("[role=application]")?.focus({ preventScroll: true });
}
