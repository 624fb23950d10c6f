import type { ReactNode } from "react";
import type { Twist } from "../../../games/horrorclix/model/content.ts";
import { canComeUp } from "../../../games/horrorclix/model/prospects.ts";
import { playerAt, type Scene } from "../../../games/horrorclix/model/state.ts";
import type { Decision } from "../../table/contract.ts";
import { TwistFace } from "./twist-face.tsx";

const SHELVES = [
  "To help yourself",
  "To thwart a rival",
  "Subplots: one at most",
  "No use with these monsters",
] as const;

function shelfOf(scene: Scene, seat: number, twist: Twist): (typeof SHELVES)[number] {
  if (!canComeUp(scene, seat, twist)) return "No use with these monsters";
  if (twist.kind === "subplot") return "Subplots: one at most";
  return twist.when?.startsWith("opponent-") ? "To thwart a rival" : "To help yourself";
}

/** Takes the board's place while a crypt is being filled. */
export function CryptBuilder({ scene, decision }: { scene: Scene; decision: Decision }): ReactNode {
  const { options, seat } = decision.prompt;
  const { crypt } = playerAt(scene, seat);
  const isOffered = (id: string): boolean => options.some(({ key }) => key === id);
  const shown = [...scene.content.twists.values()].filter(({ id }) => isOffered(id) || crypt.includes(id));

  function card(twist: Twist): ReactNode {
    return (
      <button
        key={twist.id}
        type="button"
        className="twist"
        aria-pressed={crypt.includes(twist.id)}
        aria-disabled={!isOffered(twist.id)}
        onClick={() => isOffered(twist.id) && decision.choose(twist.id)}
      >
        <TwistFace twist={twist} />
        {crypt.includes(twist.id) && <span className="twist-status">In your crypt</span>}
        <span className="twist-text">
          {twist.text} {twist.kind === "clock" && <em>Lasts until the next ticking clock.</em>}
        </span>
      </button>
    );
  }

  return (
    <div className="crypt-builder">
      {SHELVES.map((shelf) => {
        const twists = shown.filter((twist) => shelfOf(scene, seat, twist) === shelf);
        return (
          twists.length > 0 && (
            <section key={shelf}>
              <h2>{shelf}</h2>
              {twists.map(card)}
            </section>
          )
        );
      })}
    </div>
  );
}
