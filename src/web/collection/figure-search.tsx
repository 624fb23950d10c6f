import "./collection.css";
import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { counted } from "../../engine/sentence.ts";
import { optionsFrom, Select } from "../ui/fields.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Alert } from "../ui/page.tsx";
import { collectionApi, type Listed } from "./api.ts";
import type { FigureLook } from "./contract.ts";
import { searcherOf } from "./search.ts";

const ROWS_AT_A_TIME = 40;
const WHOSE = { all: "All", own: "The club's own", shipped: "Ready-made" };
const ORDERS = { name: "Name", cheapest: "Cheapest", dearest: "Dearest" };
const collator = new Intl.Collator(undefined, { numeric: true });

interface FigureSearchProps {
  entries: readonly Listed[];
  lookOf(entry: Listed): FigureLook;
  /** The buttons at the end of its row. */
  actions(entry: Listed): ReactNode;
  typed: string;
  onType(typed: string): void;
}

/** A list that narrows as you type. Only the first rows are drawn, however many match. */
export function FigureSearch({ entries, typed, onType, ...row }: FigureSearchProps): ReactNode {
  const [whose, setWhose] = useState<keyof typeof WHOSE>("all");
  const [order, setOrder] = useState<keyof typeof ORDERS>("name");
  const [most, setMost] = useState("");
  const [more, setMore] = useState({ query: "", rows: 0 });
  const search = useMemo(
    () => searcherOf(entries.toSorted((a, b) => collator.compare(a.name, b.name))),
    [entries],
  );
  const query = useDeferredValue(typed);
  const found = useMemo(() => {
    const fitting = search(query).filter(
      ({ origin, points, costs = [points] }) =>
        (whose === "all" || (whose === "own") === (origin === "own")) &&
        (most === "" || Math.min(...costs) <= Number(most)),
    );
    return order === "name"
      ? fitting
      : fitting.sort((a, b) => (a.points - b.points) * (order === "cheapest" ? 1 : -1));
  }, [search, query, whose, most, order]);
  const rows = ROWS_AT_A_TIME + (more.query === query ? more.rows : 0);
  return (
    <div className="stack tight figure-search">
      <input
        type="search"
        aria-label="Search the collection"
        placeholder="Search by name, set, keyword or power"
        value={typed}
        onChange={({ target }) => onType(target.value)}
      />
      <div className="search-filters">
        <Select<typeof whose> label="Show" value={whose} options={optionsFrom(WHOSE)} onChange={setWhose} />
        <Select<typeof order> label="Order" value={order} options={optionsFrom(ORDERS)} onChange={setOrder} />
        <label className="field">
          <span>Cost up to</span>
          <input type="number" min={0} value={most} onChange={({ target }) => setMost(target.value)} />
        </label>
        <p className="muted" role="status">
          {found.length.toLocaleString()} of {entries.length.toLocaleString()}
        </p>
      </div>
      <ul className="figure-rows" aria-label="Figures found">
        {found.slice(0, rows).map((entry) => (
          <Row key={`${entry.game}/${entry.kind}/${entry.id}`} entry={entry} {...row} />
        ))}
      </ul>
      {found.length === 0 && (
        <p className="muted">{entries.length > 0 ? "Nothing fits that." : "There are none yet."}</p>
      )}
      {found.length > rows && (
        <button type="button" className="button" onClick={() => setMore({ query, rows })}>
          Show more
        </button>
      )}
    </div>
  );
}

function Row({
  entry,
  lookOf,
  actions,
}: { entry: Listed } & Pick<FigureSearchProps, "lookOf" | "actions">): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { name, set, tags, points, costs = [points], clicks, problem } = entry;
  const look = lookOf(entry);
  return (
    <li>
      <div className="figure-row">
        <button
          type="button"
          className="figure-words"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          <strong>{name}</strong>
          <span className="figure-cost">
            {problem ? "Needs mending" : `${costs.join(" / ")} ${look.unit}`}
            {look.health && clicks > 0 && <span className="muted"> · {counted(clicks, look.health)}</span>}
          </span>
          <span className="muted figure-about">{[tags.join(", "), set].filter(Boolean).join(" · ")}</span>
        </button>
        <div className="figure-actions">{actions(entry)}</div>
      </div>
      {isOpen && <Fetched entry={entry} Card={look.Card} />}
    </li>
  );
}

function Fetched({ entry, Card }: { entry: Listed; Card: FigureLook["Card"] }): ReactNode {
  const { value, error } = useLoaded(JSON.stringify(entry), () => collectionApi.figure(entry));
  return (
    <div className="figure-opened">{value ? <Card figure={value as never} /> : <Alert>{error}</Alert>}</div>
  );
}
