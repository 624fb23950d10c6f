import "./handout.css";
import { type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { Link } from "wouter";
import type { RuleInfo } from "../../engine/rule.ts";
import { type RuleChoices, rulesKnownTo } from "../../engine/rule-choices.ts";
import type { GameDetails } from "../../server/protocol.ts";
import { api } from "../api.ts";
import { useLoaded } from "../ui/hooks.ts";
import { Pending, Trouble } from "../ui/page.tsx";
import { bySection } from "./sections.ts";

export function HandoutPage({ game, id }: { game: string; id: string }): ReactNode {
  const { value, error } = useLoaded(game, async () => {
    // Until the typeface has come, the text cannot be measured.
    const [details] = await Promise.all([api.game(game), document.fonts.load('1em "Inter Variable"')]);
    return details;
  });
  if (!value) return <Pending error={error} />;
  const set = value.ruleSets.find((each) => each.id === id);
  return set ? <Handout game={value} set={set} /> : <Trouble message="There is no such rule set here." />;
}

/** Which rules are spelled out, from every house rule with its abilities down to none. */
type Spelled = "abilities" | "house" | "own" | "none";

const SIZES = [11, 10, 9, 8.5, 8, 7.5, 7, 6.5];

/** The first of these that fits the page is used. Abilities are not worth small type. */
const LAYOUTS: Array<{ spelled: Spelled; points: number }> = [
  ...SIZES.slice(0, 3).map((points) => ({ spelled: "abilities" as const, points })),
  ...(["house", "own", "none"] as const).flatMap((spelled) => SIZES.map((points) => ({ spelled, points }))),
];

function Handout({ game, set }: { game: GameDetails; set: GameDetails["ruleSets"][number] }): ReactNode {
  const [tried, setTried] = useState(0);
  const columns = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { scrollWidth = 0, clientWidth = 0 } = columns.current ?? {};
    if (scrollWidth > clientWidth && tried < LAYOUTS.length - 1) setTried(tried + 1);
  }, [tried]);
  const { spelled = "none", points } = LAYOUTS[tried] ?? {};

  const { choices } = set;
  const rules = rulesKnownTo(game.rules, choices);
  const [on, off] = [true, false].map((wanted) => rules.filter(({ id }) => choices[id]?.on === wanted));
  const isFeatured = (rule: RuleInfo): boolean =>
    rule.house && (rule.kind !== "ability" || spelled === "abilities");
  const altered = on?.filter((rule) => !isFeatured(rule) && settingsText(rule, choices, true));
  return (
    <main className="handout-page">
      <title>{`${set.name} · Houserules`}</title>
      <div className="row handout-tools">
        <Link className="push" href={`/games/${game.id}/workshop/rule-sets/${set.id}`}>
          ← {set.name}
        </Link>
        <button type="button" className="button primary" onClick={() => print()}>
          Print
        </button>
      </div>
      <div className="handout-frame">
        <article className="handout" style={{ fontSize: `${points}pt` }}>
          <header>
            <h1>{set.name}</h1>
            <p>
              <strong>House rules for {game.name}.</strong> {set.summary}
            </p>
          </header>
          <div ref={columns} className="handout-columns">
            {bySection(on?.filter(isFeatured) ?? []).map(([section, members]) => (
              <Part key={section} title={section}>
                {members.map((rule) => entry(rule, choices, spelled))}
              </Part>
            ))}
            <Part title="Other settings">{altered?.map((rule) => entry(rule, choices, "none"))}</Part>
            <Part title="Not in play">
              {namesOf(off?.filter(({ kind, own }) => kind === "switch" && !own))}
            </Part>
            <Part title="Banned">{namesOf(off?.filter(({ kind }) => kind === "ability"))}</Part>
          </div>
          <footer>
            Settings in bold are not the usual ones. The rulebook in Houserules has every rule in full.
          </footer>
        </article>
      </div>
    </main>
  );
}

function Part({ title, children }: { title: string; children: ReactNode[] | undefined }): ReactNode {
  if (!children?.length) return null;
  return (
    <section>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function namesOf(rules: readonly RuleInfo[] = []): ReactNode[] {
  return rules.length === 0 ? [] : [<p key="names">{rules.map(({ name }) => name).join(", ")}.</p>];
}

function entry(rule: RuleInfo, choices: RuleChoices, spelled: Spelled): ReactNode {
  const isSpelled = spelled === "own" ? rule.own : spelled !== "none";
  return (
    <p key={rule.id}>
      <strong>{rule.name}.</strong> {isSpelled && rule.summary} <b>{settingsText(rule, choices, true)}</b>{" "}
      {isSpelled && <i>{settingsText(rule, choices, false)}</i>}
    </p>
  );
}

function settingsText({ id, settings }: RuleInfo, choices: RuleChoices, areChanged: boolean): string {
  return Object.entries(settings)
    .flatMap(([name, { label, default: usual }]) => {
      const value = choices[id]?.settings[name] ?? usual;
      if ((value !== usual) !== areChanged) return [];
      return `${label}: ${typeof value === "boolean" ? (value ? "yes" : "no") : value}.`;
    })
    .join(" ");
}
