import { type ReactNode, useState } from "react";
import { Link, useLocation } from "wouter";
import { must } from "../../../../engine/errors.ts";
import {
  amendRules,
  changesBetween,
  type RuleChange,
  type RuleChoices,
  todaysChoices,
} from "../../../../engine/rule-choices.ts";
import { CLASS_NAMES } from "../../../../games/brikwars/warbands/catalogue.ts";
import {
  budgetOf,
  type Finding,
  findingsIn,
  problemsAmong,
} from "../../../../games/brikwars/warbands/legality.ts";
import { modelCosts, warbandCost } from "../../../../games/brikwars/warbands/price.ts";
import {
  blankUnit,
  plainPiece,
  type UnitEntry,
  type Warband,
} from "../../../../games/brikwars/warbands/warband-file.ts";
import type { GameDetails } from "../../../../server/protocol.ts";
import { api, messageOf } from "../../../api.ts";
import { forceApi, type SavedForce } from "../../../content-api.ts";
import { LabLink } from "../../../forces/match.tsx";
import { RunningTotal } from "../../../forces/running-total.tsx";
import { RuleSwitches } from "../../../rules/rule-switches.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Select, TextField } from "../../../ui/fields.tsx";
import { useRemembered, useTableOpener } from "../../../ui/hooks.ts";
import { Alert, Page } from "../../../ui/page.tsx";
import { Findings, NameField } from "./controls.tsx";
import { FromCollection } from "./from-collection.tsx";
import { WarbandPrint } from "./print-view.tsx";
import { pieceName, profileUnder, StatCard, UnitIcon } from "./stat-card.tsx";
import { FIRST_CREATION, UnitEditor } from "./unit-editor.tsx";

const armed = (): UnitEntry["gear"] => [plainPiece("hand-weapon")];

/** What each button of "Add" starts from, given the name that it is to have. */
const TEMPLATES: Record<string, (name: string) => Partial<UnitEntry>> = {
  Squad: (name) => ({ count: 5, squad: name, gear: armed() }),
  Leet: () => ({ class: "leet", gear: armed() }),
  Champion: () => ({ class: "champion", gear: armed() }),
  Hero: () => ({ class: "hero", abilities: ["heroic-ego"], gear: armed() }),
  Horse: () => ({ class: "special", stock: "horse" }),
  Creation: () => ({ class: "special", creation: FIRST_CREATION }),
};

/** Changes that are not saved yet, which this browser keeps through a reload. */
type Draft = { revision: number; warband: Warband } | null;

export function WarbandEditor({ game, stored }: { game: GameDetails; stored: SavedForce }): ReactNode {
  const [, navigate] = useLocation();
  const [saved, setSaved] = useState(stored);
  const [draft, setDraft] = useRemembered<Draft>(`warband-draft/${stored.id}`, null);
  const [chosen, setRules] = useRemembered("warband-rules", must(game.ruleSets[0], "rule set").choices);
  const [open, setOpen] = useState<number | null>(null);
  const [error, setError] = useState<string>();
  const opener = useTableOpener();
  const rules = todaysChoices(game.rules, chosen);
  const warband = draft?.warband ?? (saved.force as Warband);
  const { units } = warband;
  const findings = findingsIn({ units, rules });
  const problems = problemsAmong(findings);
  const costs = modelCosts(warband, rules);
  const isOwn = saved.revision > 0;
  const isPlayable = !draft && units.length > 0;

  function set(changes: Partial<Warband>): void {
    setDraft({ revision: draft?.revision ?? saved.revision, warband: { ...warband, ...changes } });
  }

  function add(stem: string, make: (name: string) => Partial<UnitEntry>): void {
    let name = stem;
    for (let letter = 1; units.some((unit) => unit.name === name); letter++)
      name = `${stem} ${(letter + 10).toString(36).toUpperCase()}`;
    set({ units: [...units, { ...blankUnit(name), ...make(name), name }] });
    setOpen(units.length);
  }

  /** Its riders stay with it through a change of name, and dismount if it goes. */
  function replace(at: number, entry: UnitEntry | null): void {
    const was = units[at]?.name;
    const others = units.map((unit) => (unit.rides === was ? { ...unit, rides: entry?.name } : unit));
    set({ units: others.toSpliced(at, 1, ...(entry ? [entry] : [])) });
    if (!entry) setOpen(null);
  }

  async function save(asCopy: boolean): Promise<void> {
    try {
      const revision = draft?.revision ?? saved.revision;
      const next = await (asCopy
        ? forceApi.create(game.id, warband)
        : forceApi.update(game.id, { id: saved.id, revision, force: warband }));
      setDraft(null);
      setError(undefined);
      setSaved(next);
      if (asCopy) navigate(`/games/${game.id}/forces/${next.id}`, { replace: true });
    } catch (cause) {
      setError(messageOf(cause));
    }
  }

  return (
    <Page title="Warband builder">
      <div className="stack tight">
        <Link href={`/games/${game.id}/forces`}>← All warbands</Link>
        <h1>{warband.name}</h1>
        <div className="card fields wide">
          <NameField label="Warband's name" value={warband.name} onChange={(name) => name && set({ name })} />
          <NameField label="Type" value={warband.type} onChange={(type) => set({ type })} />
          <TextField label="Description" value={warband.summary} onChange={(summary) => set({ summary })} />
        </div>
        <div className="row">
          <RulesButton game={game} rules={rules} onChange={setRules} />
          <WarbandPrint warband={warband} rules={rules} />
          {isPlayable && (
            <a className="button" href={forceApi.downloadAddress(game.id, saved.id)} download>
              Download as YAML
            </a>
          )}
          <LabLink game={game.id} force={isPlayable ? saved.id : undefined} />
          {isOwn && (
            <button type="button" className="button" onClick={() => save(true)}>
              Save a copy
            </button>
          )}
          {draft && (
            <button type="button" className="button quiet" onClick={() => setDraft(null)}>
              Discard changes
            </button>
          )}
        </div>
      </div>

      <ul className="stack tight" aria-label="Units">
        {[...units.entries()].map(([at, entry]) => (
          <Entry
            key={at}
            {...{ entry, rules, cost: costs[at] ?? 0, isOpen: open === at }}
            mounts={units
              .filter((unit) => unit !== entry && profileUnder(unit, rules).seats > 0)
              .map(({ name }) => name)}
            findings={findings.filter(({ unit }) => unit === at)}
            onToggle={() => setOpen(open === at ? null : at)}
            onChange={(next) => replace(at, next)}
            onCopy={() => add(entry.name.slice(0, 70), () => entry)}
          />
        ))}
      </ul>
      <div className="row">
        {Object.entries(TEMPLATES).map(([name, make]) => (
          <button
            key={name}
            type="button"
            className="button"
            aria-label={`Add a ${name}`}
            onClick={() => add(name, make)}
          >
            + {name}
          </button>
        ))}
        <FromCollection<UnitEntry> kind="figures" onAdd={(unit) => add(unit.name.slice(0, 70), () => unit)} />
      </div>
      <Findings findings={findings.filter(({ unit, warning }) => unit === undefined && warning)} />

      <div className="start-bar stack tight">
        <Findings findings={findings.filter(({ unit, warning }) => unit === undefined && !warning)} />
        <p className="finding broken out-of-sight" aria-hidden>
          {findings.find(({ unit, warning }) => unit === open && !warning)?.text}
        </p>
        <Alert>{error ?? opener.error}</Alert>
        <div className="row">
          <RunningTotal
            unit="CP"
            cost={warbandCost(warband, rules)}
            budget={budgetOf(rules)}
            broken={problems.length}
          />
          {isPlayable && (
            <button
              type="button"
              className="button large"
              disabled={opener.busy}
              onClick={() =>
                opener.open(() =>
                  api.create({
                    game: game.id,
                    forces: [saved.id],
                    changes: changesBetween(must(game.ruleSets[0], "rule set").choices, rules),
                  }),
                )
              }
            >
              Play
            </button>
          )}
          <button
            type="button"
            className="button primary large"
            disabled={units.length === 0 || (isOwn && !draft)}
            onClick={() => save(!isOwn)}
          >
            {isOwn && !draft ? "Saved" : problems.length > 0 ? "Save as a draft" : "Save"}
          </button>
        </div>
      </div>
    </Page>
  );
}

interface EntryProps {
  entry: UnitEntry;
  rules: RuleChoices;
  cost: number;
  mounts: string[];
  findings: Finding[];
  isOpen: boolean;
  onToggle(): void;
  onChange(entry: UnitEntry | null): void;
  onCopy(): void;
}

function Entry({ cost, isOpen, onToggle, onCopy, ...editor }: EntryProps): ReactNode {
  const { entry, rules, findings, onChange } = editor;
  const profile = profileUnder(entry, rules);
  return (
    <li className="card stack tight">
      <button type="button" className="unit-line" aria-expanded={isOpen} onClick={onToggle}>
        <UnitIcon profile={profile} />
        <span className="push">
          <strong>
            {entry.name}
            {entry.count > 1 && ` ×${entry.count}`}
          </strong>{" "}
          <span className="badge">{CLASS_NAMES[profile.class]}</span>{" "}
          <span className="muted">{entry.gear.map(pieceName).join(", ")}</span>
        </span>
        <b className="price">{entry.count * cost} CP</b>
      </button>
      {!isOpen && <Findings findings={findings} />}
      {isOpen && (
        <div className="unit-body">
          <UnitEditor {...editor} />
          <div className="stack tight unit-preview">
            <StatCard entry={entry} rules={rules} cost={cost} />
            <Findings findings={findings.filter(({ gear }) => gear === undefined)} />
            <div className="row">
              <button type="button" className="button" onClick={onCopy}>
                Duplicate
              </button>
              <button type="button" className="button quiet" onClick={() => onChange(null)}>
                Remove this unit
              </button>
            </div>
          </div>
        </div>
      )}
    </li>
  );
}

interface RulesProps {
  game: GameDetails;
  rules: RuleChoices;
  onChange(rules: RuleChoices): void;
}

function RulesButton({ game, rules, onChange }: RulesProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const sets = [...game.ruleSets, { id: "", name: "Our own", choices: rules }];
  const current = must(
    sets.find(({ choices }) => changesBetween(choices, rules).length === 0),
    "rule set",
  );
  const change = (changes: RuleChange[]): void => onChange(amendRules(game.rules, rules, changes).choices);
  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        Rules: {current.name}
      </button>
      {isOpen && (
        <Dialog title="Build under these rules" wide onClose={() => setOpen(false)}>
          <Select
            label="Rule set"
            value={current.id}
            options={sets}
            onChange={(id) => onChange(sets.find((set) => set.id === id)?.choices ?? rules)}
          />
          <RuleSwitches rules={game.rules} base={rules} changes={[]} onChange={change} />
        </Dialog>
      )}
    </>
  );
}
