import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { must } from "../../engine/errors.ts";
import type { RuleChange } from "../../engine/rule-choices.ts";
import type { GameDetails, Player } from "../../server/protocol.ts";
import { api } from "../api.ts";
import { RuleSwitches } from "../rules/rule-switches.tsx";
import { NumberField, optionsFrom, Select, Toggle } from "../ui/fields.tsx";
import { useLoaded, useTableOpener } from "../ui/hooks.ts";
import { Alert, Page, Pending } from "../ui/page.tsx";
import { PLAYER_NAMES, SeatMark } from "../ui/seats.tsx";
import { SaveRuleSet } from "../workshop/save-rule-set.tsx";

export function Customise({ game }: { game: string }): ReactNode {
  const { value, error } = useLoaded(game, api.game);
  return value ? <NewGame game={value} /> : <Pending error={error} />;
}

type Scenario = GameDetails["scenarios"][number];

/** The value of the force that a scenario writes in place. */
const OWN_FORCE = "";

function NewGame({ game }: { game: GameDetails }): ReactNode {
  const [scenario, setScenario] = useState(must(game.scenarios[0], "scenario"));
  const [map, setMap] = useState("");
  const [pickedForces, setForces] = useState<Record<number, string>>({});
  const [pickedPlayers, setPlayers] = useState<Record<number, Player>>({});
  const [pickedRuleSet, setRuleSet] = useState<string>();
  const [changes, setChanges] = useState<RuleChange[]>([]);
  const [ownDice, setOwnDice] = useState(false);
  const [lobby, setLobby] = useState(false);
  const [seatCount, setSeatCount] = useState(scenario.fewestSeats);
  const opener = useTableOpener();

  const ruleSetId = pickedRuleSet ?? scenario.ruleSet;
  const ruleSet = must(
    game.ruleSets.find(({ id }) => id === ruleSetId),
    "rule set",
  );
  const seats = scenario.forces.slice(0, seatCount).map((force, seat) => ({
    seat,
    force: pickedForces[seat] ?? force ?? OWN_FORCE,
    player: pickedPlayers[seat] ?? (seat === 0 ? "here" : "greedy"),
    offered: force === null ? [{ id: OWN_FORCE, name: "The scenario's own" }, ...game.forces] : game.forces,
  }));

  function pickScenario(next: Scenario): void {
    if (!pickedRuleSet && next.ruleSet !== scenario.ruleSet) setChanges([]);
    setScenario(next);
    setForces({});
    setSeatCount(next.fewestSeats);
  }

  function start(): void {
    opener.open(() =>
      api.create({
        game: game.id,
        scenario: scenario.id,
        map: map || undefined,
        forces: seats.map(({ seat }) => pickedForces[seat] || null),
        players: seats.map(({ player }) => player),
        ruleSet: ruleSet.id,
        changes,
        ownDice,
        lobby,
      }),
    );
  }

  return (
    <Page title={`New game of ${game.name}`}>
      <h1>Customise {game.name}</h1>
      <fieldset className="stack tight">
        <legend>
          <h2>Scenario</h2>
        </legend>
        <div className="tiles">
          {game.scenarios.map((option) => (
            <label key={option.id} className="card scenario">
              <input
                type="radio"
                name="scenario"
                checked={option === scenario}
                onChange={() => pickScenario(option)}
              />
              <strong>{option.name}</strong>
              <span className="badge">
                {option.fewestSeats < option.seats && `${option.fewestSeats} to `}
                {option.seats} seats
              </span>
              <span className="muted">{option.summary}</span>
            </label>
          ))}
        </div>
        <div className="row">
          <Select
            label="Map"
            value={map}
            options={[{ id: "", name: "The scenario's own" }, ...game.maps]}
            onChange={setMap}
          />
        </div>
      </fieldset>

      <section className="stack tight">
        <h2>Who sits where</h2>
        {scenario.fewestSeats < scenario.seats && (
          <div className="row">
            <NumberField
              label="Players"
              value={seatCount}
              min={scenario.fewestSeats}
              max={scenario.seats}
              onChange={setSeatCount}
            />
          </div>
        )}
        <div className="tiles">
          {seats.map(({ seat, force, player, offered }) => (
            <fieldset key={seat} className="card stack tight" aria-label={`Seat ${seat + 1}`}>
              <strong>
                <SeatMark seat={seat} /> Seat {seat + 1}
              </strong>
              <Select
                label="Player"
                value={player}
                options={optionsFrom(PLAYER_NAMES)}
                onChange={(next) => setPlayers({ ...pickedPlayers, [seat]: next })}
              />
              <Select
                label="Force"
                value={force}
                options={offered}
                onChange={(next) => setForces({ ...pickedForces, [seat]: next })}
              />
              <p className="muted">{game.forces.find(({ id }) => id === force)?.summary}</p>
            </fieldset>
          ))}
        </div>
        {seats.some(({ player }) => player === "invited") && (
          <Toggle
            label="Club night: wait for those invited, who choose their own forces"
            value={lobby}
            onChange={setLobby}
          />
        )}
        <Toggle label="Our own dice: enter the faces that we roll" value={ownDice} onChange={setOwnDice} />
      </section>

      <section className="stack tight">
        <h2>Rules</h2>
        <div className="card stack">
          <div className="row">
            <Select
              label="Start from"
              value={ruleSet.id}
              options={game.ruleSets}
              onChange={(id) => {
                setRuleSet(id);
                setChanges([]);
              }}
            />
            <p className="muted">{ruleSet.summary}</p>
          </div>
          <RuleSwitches rules={game.rules} base={ruleSet.choices} changes={changes} onChange={setChanges} />
          <SaveRuleSet game={game} base={ruleSet.choices} changes={changes} />
        </div>
      </section>

      <div className="start-bar row">
        <Link href={`/games/${game.id}/rules`} className="push">
          Rulebook
        </Link>
        <Alert>{opener.error}</Alert>
        <button type="button" className="button primary large" disabled={opener.busy} onClick={start}>
          Start the game
        </button>
      </div>
    </Page>
  );
}
