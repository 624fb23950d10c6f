import type { ReactNode } from "react";
import type { Scene } from "../../../games/horrorclix/model/state.ts";

/** The ticking clock and the subplots. */
export function CardsInPlay({ scene }: { scene: Scene }): ReactNode {
  const { players, clock } = scene.state;
  const subplots = players.flatMap(({ subplot }, seat) =>
    subplot
      ? {
          id: subplot.card,
          note: [scene.content.scenario.seats[seat]?.force.name, subplot.archetype]
            .filter(Boolean)
            .join(": "),
          seat,
        }
      : [],
  );
  const cards = [...(clock ? [{ id: clock, note: "Ticking clock", seat: -1 }] : []), ...subplots];
  if (cards.length === 0) return null;
  return (
    <ul className="in-play" aria-label="Cards in play">
      {cards.map(({ id, note, seat }) => (
        <li key={seat}>
          <details>
            <summary>
              <strong>{scene.content.twists.get(id)?.name}</strong> <span className="muted">({note})</span>
            </summary>
            {scene.content.twists.get(id)?.text}
          </details>
        </li>
      ))}
    </ul>
  );
}
