import "./rulebook.css";
import { type ReactNode, useEffect, useState } from "react";
import { slug } from "../../engine/names.ts";
import type { RuleInfo } from "../../engine/rule.ts";
import { counted } from "../../engine/sentence.ts";
import type { Setting } from "../../engine/settings.ts";
import type { GameDetails } from "../../server/protocol.ts";
import { api } from "../api.ts";
import { bySection, mentions } from "../rules/sections.ts";
import { Credits } from "../ui/credits.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Page, Pending } from "../ui/page.tsx";

export function RulebookPage({ game }: { game: string }): ReactNode {
  const { value, error } = useLoaded(game, api.game);
  return value ? <Book game={value} /> : <Pending error={error} />;
}

function Book({ game }: { game: GameDetails }): ReactNode {
  const [search, setSearch] = useState("");
  const found = game.rules.filter((rule) => mentions(rule, search));
  const sections = bySection(found);
  const notes = search
    ? []
    : ([
        ["Stand-ins", game.standIns],
        ["Credits", game.credits],
      ] as const);
  // The browser looked for the anchor before the rules had come.
  useEffect(() => {
    if (location.hash) location.replace(location.hash);
  }, []);

  return (
    <Page title={`${game.name} rulebook`}>
      <div className="hero">
        <h1>{game.name} rulebook</h1>
        <p className="muted">
          These are the rules that the table enforces, in our own words. Where no source confirms one, it is
          marked as our reading.
        </p>
      </div>
      <div className="book">
        <nav aria-label="Contents" className="stack tight">
          <input
            type="search"
            aria-label="Search the rules"
            placeholder="Search the rules"
            value={search}
            onChange={(event) => setSearch(event.target.value)}
          />
          <p className="muted" role="status">
            {counted(found.length, "rule")}
          </p>
          <ul>
            {[...sections, ...notes].map(([title]) => (
              <li key={title}>
                <a href={`#section-${slug(title)}`}>{title}</a>
              </li>
            ))}
          </ul>
        </nav>
        <div className="stack">
          {sections.map(([title, rules]) => (
            <Section key={title} title={title}>
              {rules.map((rule) => (
                <Entry key={rule.id} rule={rule} all={game.rules} />
              ))}
            </Section>
          ))}
          {notes.map(([title, paragraphs]) => (
            <Section key={title} title={title}>
              {paragraphs.map((text) => (
                <p key={text}>{text}</p>
              ))}
            </Section>
          ))}
        </div>
      </div>
      <Credits />
    </Page>
  );
}

function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section id={`section-${slug(title)}`} className="stack tight">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

const KINDS: Record<RuleInfo["kind"], string> = { switch: "Switch", ability: "Can be banned", fixed: "" };

function Entry({ rule, all }: { rule: RuleInfo; all: readonly RuleInfo[] }): ReactNode {
  const related = (label: string, ids: readonly string[]): ReactNode =>
    ids.map((id) => (
      <p key={id}>
        <b>{label}</b> <a href={`#${id}`}>{all.find((other) => other.id === id)?.name ?? id}</a>
      </p>
    ));
  return (
    <article id={rule.id} className="card entry">
      <div className="row">
        <h3>{rule.name}</h3>
        {rule.house && <span className="badge house">House rule</span>}
        {KINDS[rule.kind] && <span className="badge">{KINDS[rule.kind]}</span>}
        <a href={`#${rule.id}`} className="anchor">
          #{rule.id}
        </a>
      </div>
      <p>{rule.summary}</p>
      {rule.rulings.map((ruling) => (
        <p key={ruling}>
          <b>Ruling</b> {ruling}
        </p>
      ))}
      {rule.unconfirmed && (
        <p className="unconfirmed">
          <b>Our reading</b> {rule.unconfirmed}
        </p>
      )}
      {Object.entries(rule.settings).map(([name, spec]) => (
        <p key={name}>
          <b>Setting</b> {spec.label} (<code>{name}</code>): {rangeOf(spec)}.
        </p>
      ))}
      {related("Needs", rule.needs)}
      {related("Not with", rule.conflicts)}
    </article>
  );
}

function rangeOf(spec: Setting): string {
  switch (spec.type) {
    case "flag":
      return `${spec.default ? "on" : "off"} unless changed`;
    case "number":
      return `${spec.min} to ${spec.max}, and ${spec.default} unless changed`;
    case "choice":
      return `${spec.choices.join(" or ")}, and ${spec.default} unless changed`;
    case "text":
      return `“${spec.default}” unless changed`;
  }
}
