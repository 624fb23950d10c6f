/** What a club's member may do in a campaign: bring a force, and take the steps that concern it. */

import { memberNamed, type NewEntry } from "../../engine/campaign/ledger.ts";
import type { JoinStep } from "../../engine/campaign/record.ts";
import { matchName } from "../../engine/names.ts";
import { mayChange, ownerOf } from "../http/access.ts";
import type { Caller } from "../protocol.ts";
import { Refusal } from "../refusal.ts";
import type { OpenCampaign } from "./campaigns.ts";

/**
 * Refuses an entry that is not the caller's to make. A force that joins becomes theirs, and a result that
 * touches others says who reported it.
 */
export function entryBy(caller: Caller, { ledger, owners }: OpenCampaign, entry: NewEntry): NewEntry {
  const { step, note } = entry;
  if (step.type === "join") owners.set((step as JoinStep).force.name, ownerOf(caller));
  if (caller.role === "host" || step.type === "join") return entry;

  const { campaign } = ledger;
  const concerned = step.type === "rules" ? [] : campaign.takenBy(step);
  if (concerned.length === 0) throw new Refusal(403, "Only the host can do that.");
  const names = ledger.state().members.map(({ name }) => name);
  const isOwn = (typed: string): boolean =>
    mayChange(caller, owners.get(matchName(typed, names) ?? "") ?? null);
  if (caller.role === "visitor" || !concerned.some(isOwn)) {
    throw new Refusal(403, `That does not concern a ${campaign.words.member} of yours.`);
  }
  return concerned.every(isOwn)
    ? entry
    : { ...entry, note: `Reported by ${caller.name}. ${note ?? ""}`.trim() };
}

export function handOver({ ledger, owners }: OpenCampaign, typed: string, owner: string | null): void {
  owners.set(memberNamed(ledger.campaign, ledger.state(), typed).name, owner);
}
