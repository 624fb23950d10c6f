import type { ReactNode } from "react";

interface RowsProps<Item> {
  /** One of them: "condition". */
  noun: string;
  items: readonly Item[];
  fewest?: number;
  most: number;
  fresh(): Item[];
  onChange(items: Item[]): void;
  children(item: Item, onChange: (item: Item) => void): ReactNode;
}

/** A list of small forms, which can be added to and taken from. */
export function Rows<Item>({
  noun,
  items,
  fewest = 0,
  most,
  fresh,
  onChange,
  children,
}: RowsProps<Item>): ReactNode {
  return (
    <>
      {[...items.entries()].map(([at, item]) => (
        <fieldset key={at} className="own-row" aria-label={`${noun} ${at + 1}`}>
          <div className="row">{children(item, (changed) => onChange(items.with(at, changed)))}</div>
          {items.length > fewest && (
            <button
              type="button"
              className="button quiet"
              aria-label={`Remove ${noun} ${at + 1}`}
              onClick={() => onChange(items.toSpliced(at, 1))}
            >
              ×
            </button>
          )}
        </fieldset>
      ))}
      {items.length < most && (
        <button type="button" className="button own-add" onClick={() => onChange([...items, ...fresh()])}>
          Add {/^[aeiou]/.test(noun) ? "an" : "a"} {noun}
        </button>
      )}
    </>
  );
}
