import type { ReactNode } from "react";

export function Credits(): ReactNode {
  return (
    <div className="credits muted">
      <p>
        The games' names belong to their owners. Houserules is not affiliated with or endorsed by any of them,
        and its figures, maps and cards are original. Each rulebook credits the authors of its house rules.
      </p>
      <p>
        Icons by Lorc, Delapouite and the other artists of <a href="https://game-icons.net">game-icons.net</a>
        , recoloured, under <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>. Set in
        Inter, by Rasmus Andersson, under the SIL Open Font License. <a href="/licences.txt">All licences</a>.
      </p>
    </div>
  );
}
