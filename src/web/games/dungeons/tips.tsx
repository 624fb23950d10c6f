import type { ReactNode } from "react";
import { counted, listed } from "../../../engine/sentence.ts";
import { chanceOfAtLeast } from "../../../games/clix/attack-roll.ts";
import type { Trap } from "../../../games/dungeons/files/chest-file.ts";
import type { Prospect } from "../../../games/dungeons/model/action.ts";
import { trapOn } from "../../../games/dungeons/model/chests.ts";
import type { Chest, Scene } from "../../../games/dungeons/model/state.ts";
import { Value } from "../clix/strike-tip.tsx";
import { actionDataOf, type Offer, prospectOf } from "./offers.ts";

function percent({ needs }: Prospect): string {
  return `${Math.round(chanceOfAtLeast(needs) * 100)}%`;
}

function costInWords({ action }: Offer): string | undefined {
  const cost = actionDataOf(action)?.cost;
  return cost === undefined ? undefined : counted(cost, "speed point");
}

export function offerInBrief(offer: Offer): string {
  const prospect = prospectOf(offer);
  return [prospect && `${percent(prospect)}, needs ${prospect.needs}+`, prospect?.effect, costInWords(offer)]
    .filter(Boolean)
    .join(" · ");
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
      {prospect && (
        <p className="muted">
          <span className="needs">{percent(prospect)}</span> needs {prospect.needs}+
        </p>
      )}
      <p className="muted">{[prospect?.effect, costInWords(first)].filter(Boolean).join(" · ")}</p>
      {prospect && (
        <dl>
          <Value name={isTrap ? "Bonus" : "Attack"} value={prospect.attack} />
          <Value name={isTrap ? "Disarming number" : "Defence"} value={prospect.defense} />
          {prospect.damage && <Value name="Damage" value={prospect.damage} />}
        </dl>
      )}
      {others.length > 0 && (
        <p className="alternatives">
          Also on offer: {listed(others.map(({ action, option }) => (action ?? option).label))}.
        </p>
      )}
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
