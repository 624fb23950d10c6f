import { type ReactNode, useRef } from "react";
import { must } from "../../engine/errors.ts";
import type { GameDetails, Player } from "../../server/protocol.ts";
import { api } from "../api.ts";
import { RuleSwitches } from "../rules/rule-switches.tsx";
import { NumberField, optionsFrom, Select, Toggle } from "../ui/fields.tsx";
import { useLoaded, useTableOpener } from "../ui/hooks.ts";
import { Alert, Page, Pending } from "../ui/page.tsx";
import { PLAYER_NAMES, SeatMark } from "../ui/seats.tsx";
import { SaveRuleSet } from "../workshop/save-rule-set.tsx";
import "./customise.css";
import { useSearchParams } from "wouter";
import { counted } from "../../engine/sentence.ts";
import { useChoices } from "./customise-choices.ts";

export function CustomisePage({ game }: { game: string }): ReactNode {
  const { value, error } = useLoaded(game, api.game);
  return value ? <NewGame game={value} /> : <Pending error={error} />;
}

type Scenario = GameDetails["scenarios"][number];

/** The value of the force that a scenario writes in place. */
const OWN_FORCE = "";

function NewGame({ game }: { game: GameDetails }): ReactNode {
  const [choices, choose] = useChoices();
  const opener = useTableOpener();
  const startButton = useRef<HTMLButtonElement>(null);
  const others: Player = useSearchParams()[0].has("invite") ? "invited" : "greedy";

  const scenario = must(
    game.scenarios.find(({ id }) => id === choices.scenario) ?? game.scenarios[0],
    "scenario",
  );
  const ruleSet = must(
    game.ruleSets.find(({ id }) => id === choices.ruleSet) ??
      game.ruleSets.find(({ id }) => id === scenario.ruleSet),
    "rule set",
  );
  const {
    map = "",
    seatCount = scenario.fewestSeats,
    changes = [],
    ownDice = false,
    lobby = false,
  } = choices;
  const { forces: pickedForces = {}, players: pickedPlayers = {} } = choices;
  const seats = scenario.forces.slice(0, seatCount).map((force, seat) => ({
    seat,
    force: pickedForces[seat] ?? force ?? OWN_FORCE,
    player: pickedPlayers[seat] ?? (seat === 0 ? "here" : others),
    offered: force === null ? [{ id: OWN_FORCE, name: "The scenario's own" }, ...game.forces] : game.forces,
  }));

  function pickScenario(next: Scenario): void {
    const keepsRules = choices.ruleSet !== undefined || next.ruleSet === scenario.ruleSet;
    choose({
      scenario: next.id,
      forces: {},
      seatCount: next.fewestSeats,
      changes: keepsRules ? changes : [],
    });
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
            <label key={option.id} className="card scenario-tile">
              <input
                type="radio"
                name="scenario"
                checked={option === scenario}
                onChange={() => pickScenario(option)}
              />
              <strong>{option.name}</strong>
              <span className="badge">
                {option.fewestSeats < option.seats && `${option.fewestSeats} to `}
                {counted(option.seats, "seat")}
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
            onChange={(map) => choose({ map })}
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
              onChange={(seatCount) => choose({ seatCount })}
            />
          </div>
        )}
        <div className="tiles">
          {seats.map(({ seat, force, player, offered }) => (
            <fieldset key={seat} className="card stack tight seat-tile" aria-label={`Seat ${seat + 1}`}>
              <strong>
                <SeatMark seat={seat} /> Seat {seat + 1}
              </strong>
              <Select
                label="Player"
                value={player}
                options={optionsFrom(PLAYER_NAMES)}
                onChange={(next) => choose({ players: { ...pickedPlayers, [seat]: next } })}
              />
              <Select
                label="Force"
                value={force}
                options={offered}
                onChange={(next) => choose({ forces: { ...pickedForces, [seat]: next } })}
              />
              <p className="muted">{game.forces.find(({ id }) => id === force)?.summary}</p>
            </fieldset>
          ))}
        </div>
        {seats.some(({ player }) => player === "invited") && (
          <Toggle
            label="Club night: wait for those invited, who choose their own forces"
            value={lobby}
            onChange={(lobby) => choose({ lobby })}
          />
        )}
        <Toggle
          label="Our own dice: enter the faces that we roll"
          value={ownDice}
          onChange={(ownDice) => choose({ ownDice })}
        />
      </section>

      <section className="stack tight">
        <div className="row">
          <h2>Rules</h2>
          <button type="button" className="button skip" onClick={() => startButton.current?.focus()}>
            Skip to the end
          </button>
        </div>
        <div className="card stack">
          <div className="row">
            <Select
              label="Start from"
              value={ruleSet.id}
              options={game.ruleSets}
              onChange={(id) => choose({ ruleSet: id, changes: [] })}
            />
            <p className="muted">{ruleSet.summary}</p>
          </div>
          <RuleSwitches
            rules={game.rules}
            base={ruleSet.choices}
            changes={changes}
            onChange={(changes) => choose({ changes })}
          />
          <SaveRuleSet game={game} base={ruleSet.choices} changes={changes} />
        </div>
      </section>

      <div className="start-bar stack tight">
        <Alert>{opener.error}</Alert>
        <div className="row">
          <p className="muted start-summary">
            {scenario.name} · {ruleSet.name}
            {changes.length > 0 && `, with ${counted(changes.length, "change")}`}
          </p>
          <button
            ref={startButton}
            type="button"
            className="button primary large"
            disabled={opener.busy}
            onClick={start}
          >
            Start the game
          </button>
        </div>
      </div>
    </Page>
  );
}
