import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { must } from "../../engine/errors.ts";
import { clamp, numbersFrom } from "../../engine/numbers.ts";
import { changeText, type RuleChange } from "../../engine/rule-choices.ts";
import type { GameDetails, Player } from "../../server/protocol.ts";
import { forceApi } from "../content-api.ts";
import { RuleSwitches } from "../rules/rule-switches.tsx";
import { DiceEntry } from "../table/dice-entry.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { optionsFrom, Select, TextField } from "../ui/fields.tsx";
import { PLAYER_NAMES, SeatMark } from "../ui/seats.tsx";
import { campaignApi } from "./api.ts";
import type { CampaignPage } from "./contract.ts";
import { useDesk } from "./desk.ts";
import { FormDialog } from "./form-dialog.tsx";

export interface DialogProps {
  game: GameDetails;
  page: CampaignPage;
  onClose(): void;
}

export function JoinDialog({ game, onClose }: DialogProps): ReactNode {
  const desk = useDesk();
  const { words, members } = desk.campaign;
  const forces = game.forces.toSorted((a, b) => Number(!a.saved) - Number(!b.saved));
  const fresh = forces.find((force) => members.every((member) => member.name !== force.name));
  const [force, setForce] = useState(must(fresh ?? forces[0], "force"));
  const [name, setName] = useState(force.name);

  async function join(): Promise<boolean> {
    let step: unknown;
    const isRead = await desk.attempt(async () => {
      step = { type: "join", force: { ...(await forceApi.read(game.id, force.id)).force, name } };
    });
    return isRead && desk.add({ step });
  }

  function pick(id: string): void {
    const picked = forces.find((each) => each.id === id) ?? force;
    setForce(picked);
    setName(picked.name);
  }

  return (
    <FormDialog title={`Add a ${words.member}`} action="Join" onSubmit={join} onClose={onClose}>
      <Select label="Start from" value={force.id} options={forces} onChange={pick} />
      {force.summary && <p className="muted">{force.summary}</p>}
      <TextField label="Name" value={name} onChange={setName} />
    </FormDialog>
  );
}

/** The value of a seat that keeps the scenario's own force. */
const GUEST = "";

export function PlayDialog({ game, page, onClose }: DialogProps): ReactNode {
  const desk = useDesk();
  const { id, words, members } = desk.campaign;
  const [, navigate] = useLocation();
  const [scenario, setScenario] = useState(must(game.scenarios[0], "scenario"));
  const [count, setCount] = useState<number>();
  const [picked, setPicked] = useState<Record<number, { name?: string; player?: Player }>>({});
  const { fewest, most } = page.seats ?? { fewest: scenario.seats, most: scenario.seats };
  const seats = Array.from({ length: clamp(count ?? scenario.seats, fewest, most) }, (_, seat) => {
    const name = picked[seat]?.name ?? members[seat]?.name ?? GUEST;
    return { seat, name, player: picked[seat]?.player ?? (name === GUEST ? "greedy" : "here") };
  });
  const names = [
    ...members.map(({ name }) => ({ id: name, name })),
    { id: GUEST, name: "The scenario's own" },
  ];
  const counts = numbersFrom(fewest, most).map(String);

  async function start(): Promise<void> {
    const table = await campaignApi.play(id, {
      scenario: scenario.id,
      seats: seats.map(({ name }) => name || null),
      players: seats.map(({ player }) => player),
      ownDice: desk.ownDice,
    });
    navigate(`/tables/${table.id}`);
  }

  return (
    <FormDialog
      title={`Play a ${words.game}`}
      action="Start"
      onSubmit={() => desk.attempt(start)}
      onClose={onClose}
    >
      <Select
        label="Scenario"
        value={scenario.id}
        options={game.scenarios}
        onChange={(next) => setScenario(game.scenarios.find((each) => each.id === next) ?? scenario)}
      />
      <p className="muted">{scenario.summary}</p>
      {most > fewest && (
        <Select
          label="Seats"
          value={String(seats.length)}
          options={counts.map((each) => ({ id: each, name: each }))}
          onChange={(next) => setCount(Number(next))}
        />
      )}
      {seats.map(({ seat, name, player }) => (
        <fieldset key={seat} className="card stack tight" aria-label={`Seat ${seat + 1}`}>
          <Select
            label={
              <>
                <SeatMark seat={seat} /> Force
              </>
            }
            value={name}
            options={names}
            onChange={(next) => setPicked({ ...picked, [seat]: { ...picked[seat], name: next } })}
          />
          <Select
            label="Player"
            value={player}
            options={optionsFrom(PLAYER_NAMES)}
            onChange={(next) => setPicked({ ...picked, [seat]: { ...picked[seat], player: next } })}
          />
        </fieldset>
      ))}
    </FormDialog>
  );
}

export function ResultDialog({ page, onClose }: DialogProps): ReactNode {
  const desk = useDesk();
  const { members, rules } = desk.campaign;
  const { blank, Form } = must(page.result, "result form");
  const [step, setStep] = useState(() => blank(members));
  const [note, setNote] = useState("");
  return (
    <FormDialog
      title="Type in a result"
      action="Record the result"
      wide
      onSubmit={() => desk.add({ step, note })}
      onClose={onClose}
    >
      <Form members={members} rules={rules} step={step} onChange={setStep} />
      <TextField label="Note" value={note} onChange={setNote} />
    </FormDialog>
  );
}

export function RulesDialog({ game, onClose }: DialogProps): ReactNode {
  const desk = useDesk();
  const [changes, setChanges] = useState<RuleChange[]>([]);
  return (
    <FormDialog
      title="The campaign's rules"
      action="Change from now on"
      wide
      disabled={changes.length === 0}
      onSubmit={() => desk.add({ step: { type: "rules", set: changes.map(changeText) } })}
      onClose={onClose}
    >
      <RuleSwitches rules={game.rules} base={desk.campaign.rules} changes={changes} onChange={setChanges} />
    </FormDialog>
  );
}

export function DiceDialog(): ReactNode {
  const { wanted } = useDesk();
  if (!wanted) return null;
  const { roll, nth, answer } = wanted;
  const footer = (
    <button type="button" className="button" onClick={() => answer("roll")}>
      Roll the rest for us
    </button>
  );
  return (
    <Dialog
      title={`Roll ${roll.count}d${roll.sides}`}
      holdsWork
      onClose={() => answer("cancel")}
      footer={footer}
    >
      <p aria-live="polite">{roll.for}</p>
      <DiceEntry key={nth} roll={{ ...roll, purpose: roll.for }} onRoll={answer} />
    </Dialog>
  );
}
