import "./tips.css";
import bulb from "icon:light-bulb";
import type { ReactNode } from "react";
import { handFocusToBoard } from "../board/focus-board.ts";
import { Icon } from "../ui/icon.tsx";
import type { Tips } from "./use-tips.ts";

/** It has a place of its own beside the prompt, so it neither covers nor moves anything that is clicked. */
export function TipCard({ tips }: { tips: Tips }): ReactNode {
  const { showing, hasNext } = tips;
  return (
    <section className="tips" aria-label="Tip" aria-live="polite">
      {showing && (
        <div className="card caution tip">
          <Icon outline={bulb} />
          <p key={showing.id}>{showing.text}</p>
          <div className="row">
            <button
              type="button"
              className="button"
              onClick={({ currentTarget }) => {
                if (!hasNext) handFocusToBoard(currentTarget);
                tips.dismiss();
              }}
            >
              {hasNext ? "Next tip" : "Got it"}
            </button>
            <button
              type="button"
              className="button quiet"
              onClick={({ currentTarget }) => {
                handFocusToBoard(currentTarget);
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
