import { type ReactNode, use, useState } from "react";
import { Link } from "wouter";
import { must } from "../../../../engine/errors.ts";
import { gearCost, modelCosts } from "../../../../games/brikwars/warbands/price.ts";
import type { Gear, UnitEntry } from "../../../../games/brikwars/warbands/warband-file.ts";
import { messageOf } from "../../../api.ts";
import { collectionApi, type Listed } from "../../../collection/api.ts";
import type { FigureLook } from "../../../collection/contract.ts";
import { FigureSearch } from "../../../collection/figure-search.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { useLoaded } from "../../../ui/hooks.ts";
import { UnenforcedNotes } from "../../../ui/not-enforced.tsx";
import { Alert } from "../../../ui/page.tsx";
import { GameContext } from "../../../ui/rule-link.tsx";
import { figuresText } from "./gear-editor.tsx";
import { StatCard } from "./stat-card.tsx";

export const UNIT_LOOK: FigureLook = {
  unit: "CP",
  Card: ({ figure }: { figure: UnitEntry }) => (
    <StatCard entry={figure} rules={{}} cost={modelCosts({ units: [figure] }, {})[0] ?? 0} />
  ),
};

export const WEAPON_LOOK: FigureLook = {
  unit: "CP",
  Card: ({ figure }: { figure: Gear }) => (
    <div className="card">
      <p>
        {figuresText(figure, {})} · {gearCost(figure, {})} CP
      </p>
      <UnenforcedNotes notes={figure.note ? [figure.note] : []} />
    </div>
  ),
};

const KINDS = { figures: { noun: "unit", look: UNIT_LOOK }, weapons: { noun: "weapon", look: WEAPON_LOOK } };

interface FromCollectionProps<Item> {
  kind: keyof typeof KINDS;
  onAdd(item: Item): void;
}

/** A button that opens the collection, to copy one unit or weapon from it. */
export function FromCollection<Item>(props: FromCollectionProps<Item>): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { noun } = KINDS[props.kind];
  return (
    <>
      <button
        type="button"
        className="button"
        aria-label={`Add a ${noun} from the collection`}
        onClick={() => setOpen(true)}
      >
        + From the collection
      </button>
      {isOpen && <Picker {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function Picker<Item>({ kind, onAdd, onClose }: FromCollectionProps<Item> & { onClose(): void }): ReactNode {
  const game = must(use(GameContext), "game").id;
  const [typed, setTyped] = useState("");
  const [failure, setFailure] = useState<string>();
  const { value: entries, error } = useLoaded(kind, async () =>
    (await collectionApi.list(game)).filter((entry) => entry.kind === kind),
  );
  const add = (entry: Listed): unknown =>
    collectionApi.figure(entry).then(
      (item) => {
        onAdd(item as Item);
        onClose();
      },
      (cause: unknown) => setFailure(messageOf(cause)),
    );
  const actions = (entry: Listed): ReactNode => (
    <button type="button" className="button" aria-label={`Add: ${entry.name}`} onClick={() => add(entry)}>
      Add
    </button>
  );
  return (
    <Dialog title={`Add a ${KINDS[kind].noun}`} wide onClose={onClose}>
      <Alert>{failure ?? error}</Alert>
      {entries && (
        <FigureSearch {...{ entries, typed, actions }} lookOf={() => KINDS[kind].look} onType={setTyped} />
      )}
      <Link href={`/games/${game}/workshop/${kind}`}>Import more, in the workshop</Link>
    </Dialog>
  );
}
