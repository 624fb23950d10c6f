import { type ReactNode, useCallback, useEffect, useRef, useState } from "react";
import { OddsInBrief } from "../../advice/odds.tsx";
import { SpotMenu } from "../../board/spot-menu.tsx";
import type { Decision, TableProps } from "../../table/contract.ts";
import type { Offer, Offers } from "./offers.ts";
import { strikeInBrief } from "./strike-tip.tsx";

export interface Picking {
  pickPlace(place: string): void;
  pickFigure(id: string, name: string, anchor: Element): void;
  /** Takes the only way, or opens a menu of several. */
  pickAmong(ways: Offer[], label: string, anchor: Element): void;
  pointAt(id: string, pointed: boolean): void;
  menu: ReactNode;
}

/** What clicks on a square map do. */
export function usePicking(
  offers: Offers,
  { decision, select, refereeing }: Pick<TableProps, "decision" | "select" | "refereeing">,
): Picking {
  const [menu, setMenu] = useState<{ label: string; anchor: Element; ways: Offer[]; from: Decision }>();
  const actor = decision?.prompt.subject ?? null;

  // Pointing at a figure shows its card for the moment; clicking one that is not on offer keeps it there.
  const pinned = useRef<string | null>(null);
  const pin = useCallback(
    (id: string | null): void => {
      pinned.current = id;
      select(id);
    },
    [select],
  );
  useEffect(() => pin(actor), [pin, actor]);

  const pickPlace = useCallback(
    (place: string): void => {
      const offer = offers.places.get(place);
      if (offer) decision?.choose(...offer.keys);
      else if (refereeing) pin(place);
    },
    [offers, decision, refereeing, pin],
  );

  function pickAmong(ways: Offer[], label: string, anchor: Element): void {
    if (decision && ways.length > 1) setMenu({ label, anchor, ways, from: decision });
    else if (ways[0]) decision?.choose(...ways[0].keys);
  }

  function pickFigure(id: string, name: string, anchor: Element): void {
    const ways = offers.pieces.get(id);
    const opening = decision?.trail[0];
    const other = opening?.prompt.id === "figure" && opening.prompt.options.find(({ piece }) => piece === id);
    if (ways) pickAmong(ways, `Ways to attack ${name}`, anchor);
    else if (other) decision?.chooseFrom(0, ...(id === actor ? [] : [other.key]));
    else pin(id);
  }

  return {
    pickPlace,
    pickFigure,
    pickAmong,
    pointAt: (id, pointed) => !refereeing && select(pointed ? id : pinned.current),
    menu: menu?.from === decision && (
      <SpotMenu
        label={menu.label}
        anchor={menu.anchor}
        entries={menu.ways.map(({ label, strike, keys }) => ({
          label,
          detail: (
            <>
              {strike && strikeInBrief(strike)}
              <OddsInBrief of={{ keys }} before={strike && " · "} />
            </>
          ),
          onPick: () => decision.choose(...keys),
        }))}
        onClose={() => setMenu(undefined)}
      />
    ),
  };
}
