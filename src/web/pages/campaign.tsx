import "../campaign/campaign.css";
import { type ComponentType, type ReactNode, useState } from "react";
import { Link, useLocation } from "wouter";
import { counted, listed } from "../../engine/sentence.ts";
import type { CampaignView } from "../../server/campaigns/protocol.ts";
import type { GameDetails, TableSummary } from "../../server/protocol.ts";
import { api } from "../api.ts";
import { campaignApi } from "../campaign/api.ts";
import type { CampaignPage } from "../campaign/contract.ts";
import { DeskContext, useDesk, useNewDesk } from "../campaign/desk.ts";
import {
  type DialogProps,
  DiceDialog,
  JoinDialog,
  PlayDialog,
  ResultDialog,
  RulesDialog,
} from "../campaign/dialogs.tsx";
import { Ledger } from "../campaign/ledger.tsx";
import { Owned } from "../campaign/owner.tsx";
import { useIsHost } from "../club/caller.ts";
import { WEB_GAMES } from "../games/index.ts";
import { Confirm } from "../ui/dialog.tsx";
import { Toggle } from "../ui/fields.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Page, Pending } from "../ui/page.tsx";
import { GameContext } from "../ui/rule-link.tsx";
import { verdictOf } from "../ui/seats.tsx";

interface Opened {
  campaign: CampaignView;
  game: GameDetails;
  page: CampaignPage;
  tables: TableSummary[];
}

async function open(id: string): Promise<Opened> {
  const campaign = await campaignApi.read(id);
  const load = WEB_GAMES.find((game) => game.id === campaign.game)?.campaign;
  if (!load) throw new Error(`The browser has no campaign pages for ${campaign.game}.`);
  const [game, page, tables] = await Promise.all([api.game(campaign.game), load(), campaignApi.tables(id)]);
  return { campaign, game, page, tables };
}

/** `member` counts from 1, in the order of joining. */
export function CampaignPages({ id, member }: { id: string; member?: string }): ReactNode {
  const { value, error } = useLoaded(id, open);
  return value ? <OpenCampaign {...value} member={member} /> : <Pending error={error} />;
}

function OpenCampaign({ campaign: first, member: nth, ...opened }: Opened & { member?: string }): ReactNode {
  const desk = useNewDesk(first);
  const { id, name, members, rules } = desk.campaign;
  const { page } = opened;
  const member = members[Number(nth) - 1];
  return (
    <GameContext value={opened.game}>
      <DeskContext value={desk}>
        <Page title={`${opened.game.name} campaign`}>
          {member ? (
            <>
              <div className="stack tight">
                <Link href={`/campaigns/${id}`}>← {name}</Link>
                <h1>{member.name}</h1>
              </div>
              <Owned nth={members.indexOf(member)}>
                <page.Member
                  {...{ member, members, rules }}
                  advance={(step, note) => desk.add({ step, note })}
                />
              </Owned>
              <section className="stack tight">
                <h2>History</h2>
                <Ledger page={page} member={member.name} />
              </section>
            </>
          ) : (
            <Overview {...opened} />
          )}
          {desk.error && (
            <div className="alert toast row" role="alert">
              <span className="push">{desk.error}</span>
              <button type="button" className="button" onClick={desk.clearError}>
                Dismiss
              </button>
            </div>
          )}
          <DiceDialog />
        </Page>
      </DeskContext>
    </GameContext>
  );
}

function Overview({ game, page, tables }: Omit<Opened, "campaign">): ReactNode {
  const desk = useDesk();
  const isHost = useIsHost();
  const { id, name, words, members, entries } = desk.campaign;
  const [shown, setShown] = useState<{ Dialog: ComponentType<DialogProps> } | null>(null);
  const opener = (label: string, Dialog: ComponentType<DialogProps>, look = "", needs = 0): ReactNode => (
    <button
      type="button"
      className={`button ${look}`}
      disabled={members.length < needs}
      onClick={() => setShown({ Dialog })}
    >
      {label}
    </button>
  );
  const misfits = entries.filter(({ problems }) => problems.length > 0).map(({ number }) => String(number));
  const [corrected, ...changed] = desk.touched;
  return (
    <>
      <div className="stack">
        <h1>{name}</h1>
        <div className="row">
          {isHost && opener(`Play a ${words.game}`, PlayDialog, "primary", 1)}
          {page.result && opener("Type in a result", ResultDialog, "", 1)}
          {opener(`Add a ${words.member}`, JoinDialog, members.length === 0 ? "primary" : "")}
          {isHost && opener("Rules", RulesDialog)}
          <span className="push" />
          <Toggle label="Our own dice" value={desk.ownDice} onChange={desk.setOwnDice} />
        </div>
      </div>
      <OpenGames tables={tables} />
      <section className="stack tight">
        <h2>Standings</h2>
        {members.length > 0 ? (
          <Standings />
        ) : (
          <p className="muted">
            Nobody has joined yet. Add a {words.member} for each player, then play a {words.game}. What each
            gains and loses is kept here.
          </p>
        )}
      </section>
      {entries.length > 0 && (
        <section className="stack tight">
          <h2>Ledger</h2>
          {changed.length > 0 && (
            <p className="card" role="status">
              Correcting entry {corrected} changed {counted(changed.length, "later entry", "later entries")}:{" "}
              {listed(changed.map(String))}.
            </p>
          )}
          {misfits.length > 0 && (
            <p className="alert">
              Since a correction, not everything fits in {misfits.length > 1 ? "entries" : "entry"}{" "}
              {listed(misfits)}.
            </p>
          )}
          <Ledger page={page} />
        </section>
      )}
      {isHost && (
        <div className="row">
          <a href={campaignApi.downloadAddress(id)} download className="button">
            Export the campaign
          </a>
          {opener("Delete", DeleteDialog, "quiet")}
        </div>
      )}
      {shown && <shown.Dialog game={game} page={page} onClose={() => setShown(null)} />}
    </>
  );
}

function OpenGames({ tables }: { tables: readonly TableSummary[] }): ReactNode {
  const desk = useDesk();
  const open = tables.filter(({ id }) => desk.campaign.open.some(({ table }) => table === id));
  return open.map(({ id, scenario, seats, outcome }) => (
    <div key={id} className="card row open-game">
      <p className="push">
        <strong>{scenario}</strong>: {listed(seats.map(({ name }) => name))}.{" "}
        <span className="muted">{outcome ? verdictOf(seats, outcome) : "Under way"}</span>
      </p>
      <Link href={`/tables/${id}`} className="button">
        {outcome ? "Look back" : "Continue"}
      </Link>
      {outcome && (
        <button
          type="button"
          className="button primary"
          disabled={desk.busy}
          onClick={() => desk.add({ table: id })}
        >
          Take the result
        </button>
      )}
    </div>
  ));
}

function Standings(): ReactNode {
  const { id, members, standings } = useDesk().campaign;
  const [first, ...others] = standings.columns;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls, so the keyboard must reach it
    <section className="card scroller" tabIndex={0} aria-label="Table of standings">
      <table className="standings">
        <thead>
          <tr>
            {[first, ...others].map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {standings.rows.map(([name, ...cells]) => (
            <tr key={name}>
              <th scope="row">
                <Link href={`/campaigns/${id}/${members.findIndex((each) => each.name === name) + 1}`}>
                  {name}
                </Link>
              </th>
              {others.map((column, at) => (
                <td key={column}>{cells[at]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function DeleteDialog({ onClose }: DialogProps): ReactNode {
  const desk = useDesk();
  const { id, name } = desk.campaign;
  const [, navigate] = useLocation();
  const remove = async (): Promise<unknown> =>
    (await desk.attempt(() => campaignApi.remove(id))) && navigate("/");
  return (
    <Confirm title={`Delete ${name}?`} action="Delete for good" onConfirm={remove} onClose={onClose}>
      <p>Its whole ledger goes with it. Export it first to keep a copy.</p>
    </Confirm>
  );
}
