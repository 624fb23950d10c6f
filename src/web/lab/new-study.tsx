import { type ReactNode, useState } from "react";
import { useSearchParams } from "wouter";
import type { BotId } from "../../bots/bots.ts";
import { must } from "../../engine/errors.ts";
import { amendRules, type RuleChange } from "../../engine/rule-choices.ts";
import { counted } from "../../engine/sentence.ts";
import type { GameDetails } from "../../server/protocol.ts";
import { RuleSwitches } from "../rules/rule-switches.tsx";
import { NumberField, optionsFrom, Select, Toggle } from "../ui/fields.tsx";
import { useOpener } from "../ui/hooks.ts";
import { Alert } from "../ui/page.tsx";
import { labApi } from "./api.ts";
import { type Draft, variationsOf } from "./drafts.ts";
import { Variations } from "./variations.tsx";

const BOTS = optionsFrom<BotId>({
  greedy: "Greedy: quick and sensible",
  search: "Search: strong and slow",
  random: "Random",
});

/** The value of the force that a scenario writes in place. */
const OWN_FORCE = "";

/** `?force=ID&seat=N` and `?rules=ID` open the form with those to be tried. */
function draftsIn(address: URLSearchParams, game: GameDetails, seats: number): Draft[] {
  const force = game.forces.find(({ id }) => id === address.get("force"));
  const set = game.ruleSets.find(({ id }) => id === address.get("rules"));
  const seat = Number(address.get("seat"));
  return [
    ...(force
      ? [
          {
            key: 1,
            kind: "force" as const,
            id: force.id,
            seat: seat > 0 && seat < seats ? Math.floor(seat) : 0,
          },
        ]
      : []),
    ...(set ? [{ key: 2, kind: "rule-set" as const, id: set.id, seat: 0 }] : []),
  ];
}

export function NewStudy({ game }: { game: GameDetails }): ReactNode {
  const [address] = useSearchParams();
  const scenarioWith = (id: string | null): GameDetails["scenarios"][number] =>
    must(game.scenarios.find((each) => each.id === id) ?? game.scenarios[0], "scenario");
  const [scenario, setScenario] = useState(scenarioWith(address.get("scenario")));
  const [seatCount, setSeatCount] = useState(scenario.fewestSeats);
  const [pickedForces, setForces] = useState<Record<number, string>>({});
  const [ruleSetId, setRuleSet] = useState(scenario.ruleSet);
  const [changes, setChanges] = useState<RuleChange[]>([]);
  const [drafts, setDrafts] = useState(draftsIn(address, game, seatCount));
  const [eachOff, setEachOff] = useState(false);
  const [rotate, setRotate] = useState(false);
  const [bot, setBot] = useState<BotId>("greedy");
  const [rival, setRival] = useState<BotId | "">("");
  const [games, setGames] = useState(200);
  const [iterations, setIterations] = useState(48);
  const [seed, setSeed] = useState(() => Math.floor(Math.random() * 1_000_000));
  const opener = useOpener("/studies");

  const ruleSet = must(
    game.ruleSets.find(({ id }) => id === ruleSetId),
    "rule set",
  );
  const { choices } = amendRules(game.rules, ruleSet.choices, changes);
  const forces = scenario.forces
    .slice(0, seatCount)
    .map((own, seat) => pickedForces[seat] ?? own ?? OWN_FORCE);
  const bots = rival && seatCount > 1 ? [bot, rival] : [bot];
  const variations = drafts.flatMap((draft) => variationsOf(draft, game, choices));
  const houseRules = game.rules.filter(
    ({ id, house, kind }) => house && kind !== "fixed" && choices[id]?.on,
  ).length;
  const arms = 1 + variations.length + (eachOff ? houseRules : 0);

  function pickSeats(count: number): void {
    setSeatCount(count);
    setDrafts(drafts.map((draft) => ({ ...draft, seat: draft.seat < count ? draft.seat : 0 })));
  }

  function pickRuleSet(id: string): void {
    if (id !== ruleSetId) setChanges([]);
    setRuleSet(id);
  }

  function pickScenario(id: string): void {
    const next = scenarioWith(id);
    setScenario(next);
    setForces({});
    pickSeats(next.fewestSeats);
    if (next.ruleSet !== scenario.ruleSet) pickRuleSet(next.ruleSet);
  }

  function start(): void {
    const table = { game: game.id, scenario: scenario.id, seats: seatCount, ruleSet: ruleSetId, changes };
    const picked = forces.map((_, seat) => pickedForces[seat] || null);
    opener.open(() =>
      labApi.start({ ...table, forces: picked, variations, eachOff, rotate, bots, games, iterations, seed }),
    );
  }

  return (
    <div className="stack lab-form">
      <section className="stack tight">
        <h2>The table, as the baseline</h2>
        <div className="card stack tight">
          <div className="row lab-fields">
            <Select label="Scenario" value={scenario.id} options={game.scenarios} onChange={pickScenario} />
            {scenario.fewestSeats < scenario.seats && (
              <NumberField
                label="Players"
                value={seatCount}
                min={scenario.fewestSeats}
                max={scenario.seats}
                onChange={pickSeats}
              />
            )}
            {[...forces.entries()].map(([seat, force]) => (
              <Select
                key={seat}
                label={`Seat ${seat + 1}`}
                value={force}
                options={
                  scenario.forces[seat]
                    ? game.forces
                    : [{ id: OWN_FORCE, name: "The scenario's own" }, ...game.forces]
                }
                onChange={(next) => setForces({ ...pickedForces, [seat]: next })}
              />
            ))}
            <Select label="Rules" value={ruleSetId} options={game.ruleSets} onChange={pickRuleSet} />
          </div>
          <p className="muted">{scenario.summary}</p>
          <details>
            <summary>
              Change the baseline's rules{changes.length > 0 && ` (${counted(changes.length, "change")})`}
            </summary>
            <RuleSwitches rules={game.rules} base={ruleSet.choices} changes={changes} onChange={setChanges} />
          </details>
        </div>
      </section>

      <section className="stack tight">
        <h2>What to vary</h2>
        <p className="muted">
          Each variation changes one thing, and is compared with the baseline on the same dice.
        </p>
        <Variations
          {...{ game, drafts }}
          baseline={choices}
          inBaseline={[ruleSetId, ...forces]}
          seats={forces.map((force, seat) => ({
            id: String(seat),
            name: `Seat ${seat + 1}: ${game.forces.find(({ id }) => id === force)?.name ?? "the scenario's own"}`,
          }))}
          onChange={setDrafts}
        />
        <Toggle
          label={`Turn off each house rule in turn (${houseRules})`}
          value={eachOff}
          onChange={setEachOff}
        />
      </section>

      <section className="stack tight">
        <h2>Who plays, and how much</h2>
        <div className="card stack tight">
          <div className="row lab-fields">
            <Select<BotId> label="Bots" value={bot} options={BOTS} onChange={setBot} />
            {seatCount > 1 && (
              <Select<BotId | "">
                label="Against"
                value={rival}
                options={[{ id: "", name: "Their own kind" }, ...BOTS]}
                onChange={setRival}
              />
            )}
            {bots.includes("search") && (
              <NumberField
                label="Iterations a decision"
                value={iterations}
                min={1}
                max={1_000_000}
                onChange={setIterations}
              />
            )}
            <NumberField label="Games for each" value={games} min={1} max={1_000_000} onChange={setGames} />
            <NumberField label="Seed" value={seed} min={0} max={999_999_999} onChange={setSeed} />
          </div>
          {seatCount > 1 && (
            <Toggle
              label="Move the forces through the seats, to tell the two apart"
              value={rotate}
              onChange={setRotate}
            />
          )}
        </div>
      </section>

      <div className="start-bar row">
        <span className="push muted">{counted(arms * games, "game")} in all</span>
        <Alert>{opener.error}</Alert>
        <button type="button" className="button primary large" disabled={opener.busy} onClick={start}>
          Run the study
        </button>
      </div>
    </div>
  );
}
