import "../workshop/workshop.css";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { api } from "../api.ts";
import { WEB_GAMES } from "../games/index.ts";
import { useLoaded } from "../ui/hooks.ts";
import { Icon } from "../ui/icon.tsx";
import { Page, Pending, Trouble } from "../ui/page.tsx";
import { GameContext } from "../ui/rule-link.tsx";
import type { Section } from "../workshop/contract.ts";
import { RULE_SECTIONS } from "../workshop/rule-sections.tsx";

const NO_PAGE = "There is no page at this address.";

export type WorkshopProps = { game: string; section?: string; id?: string };

/** A game's workshop: its list of sections, or one of them. */
export function WorkshopPage({ game: gameId, section, id }: WorkshopProps): ReactNode {
  // Loaded afresh on every page, since the last one may have added a force or a rule set.
  const { value, error } = useLoaded(`${gameId}/${section}/${id}`, async () => {
    const entry = WEB_GAMES.find((game) => game.id === gameId);
    if (!entry) throw new Error(NO_PAGE);
    const [game, own = []] = await Promise.all([api.game(gameId), entry.workshop?.()]);
    const shared = RULE_SECTIONS.filter(({ id }) => id !== "rules" || game.words);
    return { game, sections: [...own, ...shared] };
  });
  if (value?.game.id !== gameId) return <Pending error={error} />;
  const { game, sections } = value;
  if (section === undefined) {
    return (
      <Page title={`${game.name} workshop`}>
        <div className="stack tight">
          <h1>{game.name} workshop</h1>
          <p className="muted">
            Put in your own figures, maps and rules, or correct ours. What you save is offered under{" "}
            <Link href={`/games/${game.id}/new`}>Customise</Link>.
          </p>
        </div>
        <ul className="workshop-sections">
          {sections.map((each) => (
            <SectionCard key={each.id} game={game.id} section={each} />
          ))}
        </ul>
      </Page>
    );
  }
  const open = sections.find((each) => each.id === section);
  if (!open || !("Page" in open)) return <Trouble message={NO_PAGE} />;
  return (
    <GameContext value={game}>
      <open.Page game={game} id={id} />
    </GameContext>
  );
}

function SectionCard({ game, section }: { game: string; section: Section }): ReactNode {
  return (
    <li>
      <Link
        className="card"
        href={"href" in section ? section.href(game) : `/games/${game}/workshop/${section.id}`}
      >
        <Icon outline={section.icon} />
        <h2>{section.title}</h2>
        <p className="muted">{section.blurb}</p>
      </Link>
    </li>
  );
}
