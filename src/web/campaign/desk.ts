import { createContext, useContext, useRef, useState } from "react";
import type { WantedRoll } from "../../engine/campaign/dice.ts";
import { must } from "../../engine/errors.ts";
import type { CampaignView, CorrectionRequest, EntryRequest } from "../../server/campaigns/protocol.ts";
import { messageOf, Refusal } from "../api.ts";
import { useRemembered } from "../ui/hooks.ts";
import { campaignApi } from "./api.ts";

/** Faces, or the wish to have the rest rolled or to give up. */
type DiceAnswer = number[] | "roll" | "cancel";

/** An open campaign, and the ways to change it. Each gives false if it was refused, and sets `error`. */
export interface Desk {
  campaign: CampaignView;
  error: string | null;
  clearError(): void;
  busy: boolean;
  /** The entries that the last change added or altered, that one first. */
  touched: number[];
  ownDice: boolean;
  setOwnDice(ownDice: boolean): void;
  wanted: { roll: WantedRoll; nth: number; answer(answer: DiceAnswer): void } | null;
  add(entry: Pick<EntryRequest, "step" | "table" | "note">): Promise<boolean>;
  correct(number: number, correction: Omit<CorrectionRequest, "revision">): Promise<boolean>;
  handOver(member: string, owner: string | null): Promise<boolean>;
  /** Runs any other request in the same way. */
  attempt(work: () => Promise<unknown>): Promise<boolean>;
}

export const DeskContext = createContext<Desk | null>(null);

export function useDesk(): Desk {
  return must(useContext(DeskContext), "campaign");
}

const STALE = 409;

export function useNewDesk(first: CampaignView): Desk {
  const [campaign, setCampaign] = useState(first);
  const [error, setError] = useState<string | null>(null);
  const [busy, setBusy] = useState(false);
  const [touched, setTouched] = useState<number[]>([]);
  const [wanted, setWanted] = useState<Desk["wanted"]>(null);
  const [ownDice, setOwnDice] = useRemembered(`own-dice/${first.id}`, false);
  const isUnderWay = useRef(false);
  const { id, revision } = campaign;

  async function attempt(work: () => Promise<unknown>): Promise<boolean> {
    if (isUnderWay.current) return false;
    isUnderWay.current = true;
    setBusy(true);
    setError(null);
    try {
      return (await work()) !== false;
    } catch (cause) {
      setError(messageOf(cause));
      if (cause instanceof Refusal && cause.status === STALE)
        await campaignApi.read(id).then(setCampaign, () => {});
      return false;
    } finally {
      isUnderWay.current = false;
      setBusy(false);
      setWanted(null);
    }
  }

  async function add(entry: Parameters<Desk["add"]>[0]): Promise<boolean> {
    const request = { ...entry, revision, ownDice, dice: [] as number[] };
    for (;;) {
      const reply = await campaignApi.add(id, request);
      if ("campaign" in reply) {
        setCampaign(reply.campaign);
        setTouched([reply.campaign.entries.length]);
        return true;
      }
      const given = await new Promise<DiceAnswer>((answer) =>
        setWanted({ roll: reply.wanted, nth: request.dice.length, answer }),
      );
      if (given === "cancel") return false;
      if (given === "roll") request.ownDice = false;
      else request.dice.push(...given);
    }
  }

  return {
    campaign,
    error,
    clearError: () => setError(null),
    busy,
    touched,
    ownDice,
    setOwnDice,
    wanted,
    attempt,
    add: (entry) => attempt(() => add(entry)),
    handOver: (member, owner) =>
      attempt(() => campaignApi.handOver(id, { revision, member, owner }).then(setCampaign)),
    correct: (number, correction) =>
      attempt(async () => {
        const reply = await campaignApi.correct(id, number, { ...correction, revision });
        setCampaign(reply.campaign);
        setTouched([number, ...reply.changed]);
      }),
  };
}
