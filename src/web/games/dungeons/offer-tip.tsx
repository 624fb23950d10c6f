import type { ReactNode } from "react";
import { counted, listed } from "../../../engine/sentence.ts";
import type { Trap } from "../../../games/dungeons/files/chest-file.ts";
import { trapOn } from "../../../games/dungeons/model/chests.ts";
import type { Chest, Scene } from "../../../games/dungeons/model/state.ts";
import { OddsInBrief, OddsPanel } from "../../advice/odds.tsx";
import { Value } from "../clix/strike-tip.tsx";
import { actionDataOf, type Offer, prospectOf } from "./offers.ts";

function costInWords({ action }: Offer): string | undefined {
  const cost = actionDataOf(action)?.cost;
  if (cost === undefined) return undefined;
  return cost === 0 ? "free" : counted(cost, "speed point");
}

export function offerInBrief(offer: Offer): string {
  const prospect = prospectOf(offer);
  return [prospect && `needs ${prospect.needs}+`, prospect?.effect, costInWords(offer)]
    .filter(Boolean)
    .join(" · ");
}

export function OfferOdds({ offer, before }: { offer: Offer; before: string }): ReactNode {
  return prospectOf(offer) && <OddsInBrief of={offer} before={before} />;
}

/** What picking a piece would do: the first offer in full, and the names of the rest. */
export function OfferTip({ name, offers }: { name: string; offers: readonly Offer[] }): ReactNode {
  const [first, ...others] = offers;
  if (!first) return null;
  const prospect = prospectOf(first);
  const isTrap = first.option.kind === "chest";
  return (
    <div className="strike-tip">
      <strong>{first.action ? `${first.action.label}: ${name}` : name}</strong>
      <p className="muted sentence">{offerInBrief(first)}</p>
      {prospect && <OddsPanel of={first} />}
      {prospect && (
        <dl>
          <Value name={isTrap ? "Bonus" : "Attack"} value={prospect.attack} />
          <Value name={isTrap ? "Disarming number" : "Defence"} value={prospect.defense} />
          {prospect.damage && <Value name="Damage" value={prospect.damage} />}
        </dl>
      )}
      {others.map((offer) => (
        <p key={offer.keys.join()} className="alternatives">
          Or: {(offer.action ?? offer.option).label}
          <OfferOdds offer={offer} before=", " />
        </p>
      ))}
    </div>
  );
}

function threatOf({ attack, spawn }: Trap): string {
  const reach =
    attack && { H: "the Hero", T: "everyone on the tile", R: `everyone within ${attack.range}` }[attack.type];
  return listed([
    ...(spawn ? [`brings out ${spawn.count} Spawn worth up to ${spawn.cap} points`] : []),
    ...(attack ? [`attacks ${reach} at ${attack.value}, for ${counted(attack.damage, "click")}`] : []),
  ]);
}

export function chestInWords(scene: Scene, chest: Chest): string {
  const trap = trapOn(scene, chest);
  if (chest.trap === "hidden") return "Nobody has looked for its trap.";
  if (chest.trap === "safe" || !trap) return "It is safe to open.";
  return `${trap.name}, disarmed on ${trap.disarm}. If sprung, it ${threatOf(trap) || "does nothing"}.`;
}
